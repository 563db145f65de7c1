<script lang="ts">
  import { resolve } from '$app/paths';
  import { CLUE_PRICES, MISS, SOLVING_EARLY, STARS, WIN } from '../../engine/points';
  import { CHOOSABLE_RULES, RULES, type Rules } from '../../engine/rules';
  import { formatCount } from '../../language/formats';
  import Rich from '../../ui/Rich.svelte';
  import { rulesName } from '../../ui/rules-messages';
  import Stars from '../../ui/Stars.svelte';
  import { m } from './messages';

  const cost = (points: number) => `−${formatCount(points)}`;

  const pointRows = [
    [m.win(), formatCount(WIN)],
    [m.early(), m.upTo({ points: SOLVING_EARLY })],
    [m.miss(), cost(MISS)],
    [m.clues(), CLUE_PRICES.map(cost).join(' · ')]
  ];

  const RULE_ROWS: [name: () => string, describe: (rules: Rules) => string][] = [
    [m.missesToLose, ({ misses }) => formatCount(misses)],
    [m.wrongAnswer, ({ wrongAnswerLoses }) => (wrongAnswerLoses ? m.endsRound() : m.oneMiss())]
  ];
</script>

<section class="card">
  <h2>{m.pointsHeading()}</h2>
  <table class="points">
    <tbody>
      {#each pointRows as [name, points] (name)}
        <tr><th scope="row">{name}</th><td>{points}</td></tr>
      {/each}
    </tbody>
  </table>
  <ul>
    {#each STARS as points, index (points)}
      <li><span><Stars count={index + 1} /></span>{m.starsFrom({ points })}</li>
    {/each}
  </ul>
  <p class="hint">{m.noPoints()}</p>
</section>

<section class="card">
  <h2>{m.rulesHeading()}</h2>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each CHOOSABLE_RULES as id (id)}<th scope="col">{rulesName(id)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each RULE_ROWS as [name, describe] (name)}
        <tr>
          <th scope="row">{name()}</th>
          {#each CHOOSABLE_RULES as id (id)}<td>{describe(RULES[id])}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="hint"><Rich text={m.chooseRules()} href={resolve('/settings/')} /></p>
</section>

<style>
  section {
    container-type: inline-size;
  }
  /* Words stay whole unless the text is enlarged. */
  @container (width > 15rem) {
    table {
      overflow-wrap: normal;
    }
  }
  table {
    border-collapse: collapse;
    text-align: center;
  }
  thead,
  .points td {
    color: var(--accent);
    font-weight: 700;
  }
  .points td {
    padding-right: 0;
    text-align: right;
    overflow-wrap: normal;
  }
  tbody :is(th, td) {
    padding: 0.4rem max(0.125rem, 5cqi - 0.75rem);
    border-top: 1px solid var(--line);
  }
  tbody th {
    padding-left: 0;
    font-weight: 400;
    text-align: left;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    padding: 0;
  }
  li {
    display: grid;
    flex: 1 1 auto;
    justify-items: center;
    padding: 0.5rem 0.25rem;
    border-radius: 0.625rem;
    background: var(--page);
    font-weight: 600;
  }
  span {
    display: flex;
    font-size: 1.3em;
  }
</style>
