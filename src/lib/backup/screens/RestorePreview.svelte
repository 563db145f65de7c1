<script lang="ts">
  import { localDate } from '../../engine/calendar';
  import { formatDate, formatItems } from '../../language/formats';
  import type { CheckedBackup } from '../store';
  import Icon from '../../ui/Icon.svelte';
  import { m } from './messages';

  let { backup, additions }: CheckedBackup = $props();

  const LISTS_NAMED = 3;

  const counted = (count: number, message: (values: { count: number }) => string) =>
    count ? [message({ count })] : [];

  const lines = $derived.by(() => {
    const { rounds, roundsUnderWay, lists, addedByModes, settings, damaged } = additions;
    const namedLists = ({ count }: { count: number }) =>
      m.namedLists({ count, names: formatItems(lists) });
    return [
      ...counted(rounds, m.rounds),
      ...counted(roundsUnderWay, m.roundsUnderWay),
      ...counted(lists.length, lists.length > LISTS_NAMED ? m.lists : namedLists),
      ...addedByModes,
      ...counted(settings, m.settings),
      ...counted(damaged, m.damaged)
    ];
  });
</script>

<p>
  {m.savedOn({ date: formatDate(localDate(backup.savedAt)) })}
  {#if lines.length}{m.willAdd()}
  {:else if additions.changesAnything}{m.addsDetails()}
  {:else}{m.addsNothing()}{/if}
</p>
{#if lines.length}
  <ul>
    {#each lines as line (line)}<li><Icon name="tick" /><span>{line}</span></li>{/each}
  </ul>
{/if}
<p class="hint">
  {m.nothingLost()}
  {#if additions.roundsLeftOut}
    {m.leftOut({ count: additions.roundsLeftOut })}
  {/if}
  {additions.leftOutByModes.join(' ')}
</p>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
    gap: 0.5rem;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--page);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  li {
    --icon: 1.4em;
    display: flex;
    gap: 0.5rem;
    color: var(--accent);
  }
  span {
    color: var(--text);
  }
</style>
