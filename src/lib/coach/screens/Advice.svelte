<script lang="ts">
  import type { FinishedRound } from '../../engine/game-round';
  import { say } from '../../language/define-messages';
  import { isCoached } from '../../language/locale';
  import { answerTo } from '../../platform/answer.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Rich from '../../ui/Rich.svelte';
  import { costliestHabit, ROUNDS_FOR_A_HABIT } from '../habits';
  import { m } from '../messages';
  import { latestScores } from '../store';

  /** The coach's one piece of advice. The rounds come oldest first. */
  let { rounds }: { rounds: readonly FinishedRound[] } = $props();

  const scores = answerTo((signal) => latestScores(rounds, signal));
  const habit = $derived(scores.answer && costliestHabit(scores.answer));
  const isDue = $derived(rounds.filter(isCoached).length >= ROUNDS_FOR_A_HABIT);
</script>

<!-- It takes its place before the coach has finished, so that the cards below stay put. -->
{#if isDue && !scores.trouble}
  <div role="note" aria-label={m.advice()} data-testid="advice">
    <Icon path="M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z" />
    <p><Rich text={habit ? say(m, habit) : scores.answer ? m.noHabit() : m.lookingBack()} /></p>
  </div>
{/if}

<style>
  div {
    --icon: 24px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.75rem;
    min-height: calc(3lh + 1.25rem + 2px);
    padding: 0.625rem 0.875rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: light-dark(#fbe3a9, #45331a);
    font-size: 0.875rem;
    line-height: 1.35;
  }
</style>
