<script lang="ts">
  import type { FinishedRound } from '../../engine/game-round';
  import Rich from '../../ui/Rich.svelte';
  import RoundTicket from '../../ui/RoundTicket.svelte';
  import { openSheet } from '../../ui/sheets';
  import { advancedBy, isComplete } from '../set-progress';
  import { collection } from '../store';
  import Fitted from './Fitted.svelte';
  import { m } from './messages';
  import { setName } from './sets';
  import SetSheet from './SetSheet.svelte';

  /** A film round's ticket, whose stub shows the set that the round advanced. */
  let { round }: { round: FinishedRound } = $props();

  const progress = $derived($collection && advancedBy(round, $collection));
</script>

{#snippet stub()}
  {#if progress}
    {const { set, solved, total } = $derived(progress)}
    <button data-testid="advanced-set" aria-haspopup="dialog" onclick={() => openSheet('advanced')}>
      <Fitted text={setName(set)} />
      <Rich text={m.stubCount({ solved, total })} />
      {#if isComplete(progress)}<strong>{m.complete()}</strong>{/if}
    </button>
  {/if}
{/snippet}

{#if $collection}
  <RoundTicket {round} stub={progress && stub} />
  {#if progress}
    {const { set } = $derived(progress)}
    <SetSheet
      name="advanced"
      {set}
      collection={$collection}
      offersPlay={set.id !== round.selection}
    />
  {/if}
{/if}

<style>
  button {
    display: grid;
    min-width: 44px;
    font-size: 0.85em;
    line-height: 1.1;
    outline-color: currentColor;
  }
  button :global(b),
  strong {
    color: var(--velvet);
  }
  button :global(b) {
    font-size: 2.1em;
    font-weight: 800;
  }
</style>
