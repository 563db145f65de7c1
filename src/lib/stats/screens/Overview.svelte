<script lang="ts">
  import Advice from '../../coach/screens/Advice.svelte';
  import type { FinishedRound } from '../../engine/game-round';
  import { IS_ENGLISH } from '../../language/locale';
  import { countsFully, MODES } from '../../modes/registry';
  import Lazy from '../../ui/Lazy.svelte';
  import Achievements from '../achievements/Achievements.svelte';
  import type { Filter } from '../filter';
  import type { Summary } from '../summary';
  import Charts from './Charts.svelte';
  import Headline from './Headline.svelte';
  import Invitation from './Invitation.svelte';
  import { m } from './messages';
  import ModeFigures from './ModeFigures.svelte';
  import Pair from './Pair.svelte';
  import SkillCard from './SkillCard.svelte';
  import ThisWeek from './ThisWeek.svelte';

  interface Props {
    summary: Summary;
    /** Undefined until the history has been read. */
    rounds?: readonly FinishedRound[];
    isNewPlayer: boolean;
    filter: Filter;
    onfilter: (filter: Filter) => void;
    onplay: () => void;
  }

  let { summary, rounds, isNewPlayer, filter, onfilter, onplay }: Props = $props();

  const { total, apart, days, films } = $derived(summary);
  const counted = $derived(apart.size ? rounds?.filter(countsFully) : rounds);
</script>

{#if isNewPlayer}<Invitation {onplay} />{/if}
<Pair>
  <div class="stack">
    <Headline {summary} />
    {#if total.played}
      <ThisWeek {days} />
      {#if counted}<Advice rounds={counted} />{/if}
    {:else if apart.size}
      {#each MODES.filter(({ id }) => apart.has(id)) as { id, name, apartLabels } (id)}
        <div class="card">
          <p>{m.modeApart({ mode: name() })}</p>
          <button class="button" onclick={() => onfilter({ ...filter, mode: id })}>
            {apartLabels?.showRounds() ?? m.showMode({ mode: name() })}
          </button>
        </div>
      {/each}
    {:else if !isNewPlayer}
      <div class="card">
        <p>{m.noneFit()}</p>
        <button class="button" onclick={() => onfilter({})}>{m.showAll()}</button>
      </div>
    {/if}
  </div>
  <div class="stack">
    <ModeFigures {apart} />
    {#if !isNewPlayer}<Lazy
        load={() => import('../collection/NearestSet.svelte')}
        props={{}}
      />{/if}
  </div>
</Pair>
<!-- These lie below the first screen, which is drawn sooner without them. -->
{#if rounds}
  {#if total.played}<Charts {summary} />{/if}
  {#if films.size}<Lazy load={() => import('./Films.svelte')} props={{ byTitle: films }} />{/if}
  {#if IS_ENGLISH && counted?.length}<SkillCard rounds={counted} />{/if}
  <Achievements />
{/if}

<style>
  /* A card that is alone in its column is as tall as its neighbour. */
  .stack:has(> :global(:only-child)) {
    align-content: stretch;
  }
</style>
