<script lang="ts">
  import { isFinished, type GameRound } from '../../engine/game-round';
  import { progressOf } from '../../engine/round';
  import RoundScreen from '../../game/screens/RoundScreen.svelte';
  import Rich from '../../ui/Rich.svelte';
  import { lengthOf, openerOf, roundsUpTo, type Match } from './match';
  import MatchMenu from './MatchMenu.svelte';
  import { nameOf } from './player-name';
  import Scoreboard from './Scoreboard.svelte';
  import { CLUE_PRICE, tallyOf } from './scoring';
  import { m } from './screen-messages';
  import Spotlight from './Spotlight.svelte';
  import { dealNext, friendsGame } from './store';

  let { round, match }: { round: GameRound; match: Match } = $props();

  const index = $derived(roundsUpTo(match, round).length - 1);
  const isLast = $derived(index + 1 >= lengthOf(match));
  const { turn } = $derived(tallyOf(match, round, index));
  const player = $derived(nameOf(match, turn));
  const isWon = $derived(progressOf(round).outcome === 'won');

  /** The id of the round whose guesser has taken the phone. */
  let readyFor = $state<string>();

  const headline = $derived.by(() => {
    if (!isFinished(round)) return m.turn({ player });
    if (match.list) return isWon ? m.finishedBy({ player }) : '';
    return m.pointTo({ player: isWon ? player : nameOf(match, openerOf(match, index)) });
  });

  async function next() {
    if (!match.list || isLast || !(await dealNext())) await friendsGame.clear();
  }
</script>

{#if !match.list && !round.moves.length && readyFor !== round.id}
  <Spotlight heading={m.handOver({ guesser: player })}>
    <Scoreboard {match} lit={turn} />
    <button
      class="button primary"
      aria-describedby="spotlight"
      onclick={() => (readyFor = round.id)}
      onkeydown={(event) => event.repeat && event.preventDefault()}
      {@attach (button) => button.focus({ preventScroll: true })}
    >
      {m.ready()}
    </button>
  </Spotlight>
{:else}
  <div class="table">
    <RoundScreen
      title={m.title()}
      game={friendsGame}
      {round}
      scored={false}
      cluePrice={match.list ? CLUE_PRICE : undefined}
      loadShare={() => import('../challenge/ShareChallenge.svelte')}
      nextLabel={isLast ? m.seeWinner() : undefined}
      onnext={next}
    >
      {#snippet header()}
        <p class="turn" aria-live="polite" aria-atomic="true">
          <Rich text={headline} />
        </p>
        <MatchMenu {match} {round} />
      {/snippet}
      {#snippet scoreboard()}
        <div class="scores">
          <Scoreboard {match} {round} lit={isFinished(round) ? undefined : turn} />
        </div>
      {/snippet}
      {#snippet afterword()}
        {const player = $derived(nameOf(match, openerOf(match, index + 1)))}
        {#if !isLast}<p>{(match.list ? m.startsNext : m.setsNext)({ player })}</p>{/if}
      {/snippet}
    </RoundScreen>
  </div>
{/if}

<style>
  .table {
    --standing-height: 33dvh;
    --marquee-share: 18dvh;
    --result-share: 28dvh;
    display: contents;
  }
  .turn {
    flex: 1 1 0;
    font-weight: 500;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .turn :global(b) {
    color: var(--accent);
    font-size: 1.25em;
    font-weight: 800;
  }
  .scores {
    margin: 0.15em 0 0.4em;
  }
  @media (orientation: landscape) and (min-height: 34.01rem) {
    .turn {
      font-size: 1.3em;
    }
    .scores {
      margin-top: 0.5em;
    }
  }
</style>
