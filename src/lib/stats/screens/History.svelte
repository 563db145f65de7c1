<script lang="ts">
  import { modeNameOf, originOf } from '../origin';
  import { progressOf } from '../../engine/round';
  import type { FinishedRound } from '../../engine/game-round';
  import { searchIn } from '../../engine/search';
  import { selectionNameOf } from '../../catalogue/names';
  import { filmTitleOf, isFilmRound } from '../../catalogue/selection';
  import { titleIn } from '../../catalogue/titles';
  import { titles } from '../../settings/film-titles';
  import { pointsOf } from '../../engine/points';
  import Stars from '../../ui/Stars.svelte';
  import { historyCsv } from '../history-csv';
  import { m as stats } from '../messages';
  import { today } from '../../platform/clock';
  import { handOverCsv } from '../../ui/files';
  import Icon from '../../ui/Icon.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { openSheet } from '../../ui/sheets';
  import RoundReview from '../../coach/screens/RoundReview.svelte';
  import { formatDate } from '../../language/formats';
  import SearchBox from '../../ui/SearchBox.svelte';
  import { m } from './messages';

  /** Oldest first. */
  let { rounds }: { rounds: readonly FinishedRound[] } = $props();

  const PAGE_SIZE = 10;

  let query = $state('');
  let opened = $state.raw<FinishedRound>();

  /** A film goes by the player's title for it, whichever it was played under. */
  const nameOf = $derived.by(() => {
    const own = $titles;
    return (round: FinishedRound) =>
      own && isFilmRound(round) ? titleIn(own, filmTitleOf(round)) : round.secret;
  });
  const search = $derived.by(() => {
    const namings = [nameOf, filmTitleOf, selectionNameOf, modeNameOf];
    return searchIn(rounds, (round) => [round.secret, ...namings.map((name) => name(round) ?? '')]);
  });
  const found = $derived(search(query));
  // Turning the page overrides it, until other rounds are found.
  let end = $derived(found.length);
  const shown = $derived(found.slice(Math.max(0, end - PAGE_SIZE), end).reverse());
  const skipped = $derived(found.length - end);

  function open(round: FinishedRound) {
    opened = round;
    openSheet('round');
  }

  const exportCsv = () => handOverCsv(stats.csvFile({ date: $today }), historyCsv(found));
</script>

{#snippet turn(label: string, icon: 'left' | 'right', to: number)}
  {const isPossible = $derived(to > 0 && to <= found.length)}
  <button
    class="button"
    aria-label={label}
    aria-disabled={!isPossible}
    onclick={() => isPossible && (end = to)}
  >
    <Icon name={icon} />
  </button>
{/snippet}

<section class="card" aria-label={m.history()}>
  <SearchBox label={m.searchHistory()} placeholder={m.search()} bind:query />
  <div class="row">
    <p class="hint" aria-live="polite">
      {#if found.length > PAGE_SIZE}
        {m.page({ first: skipped + 1, last: skipped + shown.length, total: found.length })}
      {:else}
        {found.length
          ? m.roundCount({ rounds: found.length })
          : rounds.length
            ? m.noMatch()
            : m.noRounds()}
      {/if}
    </p>
    {#if found.length > PAGE_SIZE}
      {@render turn(m.newer(), 'left', end + PAGE_SIZE)}
      {@render turn(m.older(), 'right', end - PAGE_SIZE)}
    {/if}
  </div>
  <ul>
    {#each shown as round (round)}
      {const { misses } = $derived(progressOf(round))}
      {const { total, stars } = $derived(pointsOf(round))}
      <li>
        <button aria-haspopup="dialog" onclick={() => open(round)}>
          <span class="line">
            <b translate="no">{nameOf(round)}</b>
            {#if stars}<span><Stars count={stars} /></span>{:else}<b class="lost">
                {m.lost()}
              </b>{/if}
          </span><span class="line">
            <small>
              {formatDate(round.date, { dateStyle: 'medium' })} ·
              {originOf(round)}
            </small>
            <small>
              {stars ? m.pointsAndMisses({ points: total, misses }) : m.missCount({ misses })}
            </small>
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if found.length}<button class="button" onclick={exportCsv}>
      {m.exportCsv({ rounds: found.length })}
    </button>{/if}
</section>

{#if opened}
  <Sheet name="round" title={m.replay()}>
    <RoundReview round={opened} origin={originOf(opened)} />
  </Sheet>
{/if}

<style>
  .row p {
    flex: 1;
  }
  .row .button {
    width: 44px;
    padding: 0;
  }
  ul {
    columns: 26rem 2;
    column-gap: 2.5rem;
    padding: 0;
    list-style: none;
  }
  li {
    break-inside: avoid;
  }
  li button {
    display: block;
    width: 100%;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    font-size: 0.9375rem;
    text-align: left;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0.75rem;
  }
  .line > :last-child {
    text-align: right;
  }
  b {
    font-weight: 600;
  }
  small {
    color: var(--muted);
    font-size: 0.75rem;
  }
  .lost {
    color: var(--danger);
  }
</style>
