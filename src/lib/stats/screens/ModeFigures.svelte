<script lang="ts">
  import { MODES } from '../../modes/registry';
  import Lazy from '../../ui/Lazy.svelte';
  import type { Score } from '../score';
  import { m } from './messages';

  let { apart }: { apart: Map<string, Score> } = $props();
</script>

<dl class="card">
  {#each MODES as { id, name, apartLabels, loadFigures } (id)}
    {const score = $derived(apart.get(id))}
    {#if loadFigures}<Lazy load={loadFigures} props={{}} />
    {:else if score}
      <div>
        <dt>{apartLabels?.score() ?? name()}</dt>
        <dd>{m.wonOf(score)}</dd>
      </div>
    {/if}
  {/each}
</dl>

<style>
  dl {
    align-content: center;
    gap: 0.25rem;
    padding-block: 0.75rem;
    font-size: 0.875rem;
  }
  dl :global(div) {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 0.5rem;
  }
  dl :global(dt) {
    color: var(--muted);
  }
  dl :global(:where(dd)) {
    font-weight: 700;
  }
</style>
