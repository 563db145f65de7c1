<script lang="ts">
  import { pointsOf } from '../../../engine/points';
  import { formatCount } from '../../../language/formats';
  import Stars from '../../../ui/Stars.svelte';
  import type { Rival } from '../exchange';
  import { sidesOf, totalOf, verdictOf, type Standing } from '../standing';
  import Banner from './Banner.svelte';
  import { m } from './messages';
  import { nameOf } from './rival-name';

  /** A played duel, film by film. It has no rival until somebody replies. */
  let { standing, rival }: { standing: Standing; rival?: Rival } = $props();

  const { ours, theirs } = $derived(sidesOf(standing, rival));
  const sides = $derived([
    { name: m.you(), rounds: ours },
    ...(rival ? [{ name: nameOf(rival), rounds: theirs }] : [])
  ]);
  const best = $derived(Math.max(totalOf(ours), totalOf(theirs)));
</script>

<div class="duel">
  <Banner
    heading={rival
      ? m.duelVerdict({ verdict: verdictOf(standing, rival), name: nameOf(rival) })
      : m.scoreToBeat()}
  >
    <div class="totals" data-testid="duel-totals">
      {#each sides as { name, rounds }, side (side)}
        <p>
          <b class={{ leads: totalOf(rounds) === best }}>{formatCount(totalOf(rounds))}</b>
          {#if rival}{name}{/if}
        </p>
      {/each}
    </div>
  </Banner>
  <table>
    <thead>
      <tr>
        <th scope="col">{m.film()}</th>
        {#each sides as { name }, side (side)}<th
            scope="col"
            class="side"
            translate={side ? 'no' : 'yes'}
          >
            {name}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ours as { secret }, index (index)}
        {const scores = $derived(
          sides.flatMap(({ rounds }) =>
            rounds.slice(index, index + 1).map((round) => pointsOf(round))
          )
        )}
        <tr>
          <th scope="row" translate="no">{secret}</th>
          {#each scores as { total, stars }, side (side)}
            <td class={{ leads: scores.some((other) => other.total < total) }}>
              <b>{formatCount(total)}</b><Stars count={stars} />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .duel {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: 0.75rem;
  }
  .totals {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.75rem;
    font-weight: 600;
  }
  b {
    display: block;
    line-height: 1.1;
  }
  .totals b {
    font-size: clamp(2rem, 6dvh, 3.5rem);
    font-weight: 800;
  }
  .totals .leads {
    color: var(--gold);
  }
  table {
    width: 100%;
    border-radius: var(--radius);
    border-spacing: 0;
    overflow: hidden;
    background: var(--surface);
    table-layout: fixed;
  }
  th,
  td {
    padding: max(0.4rem, 3dvh - 1.15rem) 0.75rem;
  }
  th {
    font-weight: 600;
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }
  thead th {
    color: var(--muted);
    font-size: 0.8125rem;
  }
  .side {
    width: 22%;
    padding-inline: 0.25rem;
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  tbody tr > * {
    border-top: 1px solid var(--line);
  }
  td {
    padding-inline: 0;
    font-size: 0.75rem;
    line-height: 1;
    text-align: center;
  }
  td b {
    font-size: 1.125rem;
  }
  td.leads {
    background: color-mix(in srgb, var(--gold) 18%, transparent);
  }
</style>
