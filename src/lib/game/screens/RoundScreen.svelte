<script lang="ts">
  import { LOCALE } from '../../language/locale';
  import type { Snippet } from 'svelte';
  import { keyRows } from '../../engine/alphabets';
  import { boardOf } from '../../engine/board';
  import { isFinished, type GameRound } from '../../engine/game-round';
  import { cluesTaken, revealedBy } from '../../engine/round';
  import { loadPart } from '../../platform/parts';
  import { nameOnStage } from '../../settings/game-name';
  import { pictureFor, type Picture, type Settings } from '../../settings/settings';
  import { settings } from '../../settings/store';
  import Title from '../../shell/Title.svelte';
  import { announcementOf, missesLeftMessage, spokenPuzzle } from '../../ui/announcements';
  import { takeLostFocus } from '../../ui/focus';
  import Marquee from '../../ui/Marquee.svelte';
  import type { Game } from '../game';
  import { sceneOf, type Billing, type Scene } from '../picture/scene';
  import Stage from '../picture/Stage.svelte';
  import type { LoadRoundPart } from '../round-news';
  import Controls from './Controls.svelte';
  import Message from './Message.svelte';
  import { m } from './messages';
  import RoundLayout from './RoundLayout.svelte';
  import type { SolvingView, Stroke } from '../solving/view';
  import Lazy from '../../ui/Lazy.svelte';
  import Standing from './Standing.svelte';

  interface Props {
    title: string;
    game: Game;
    /** Undefined while the round is on its way. */
    round: GameRound | undefined;
    header: Snippet;
    /** What the stage shows until the first piece is drawn. The game's name unless given. */
    billing?: Billing;
    /** Lets a mode draw something other than the round's own scene. */
    stageScene?: (scene: Scene) => Scene;
    /** Stands on the stage all round long, in place of the billing. */
    exhibit?: Snippet;
    /** These two overrule the player's settings. */
    picture?: Picture;
    keyLayout?: Settings['layout'];
    /** Stands under the misses left. */
    scoreboard?: Snippet;
    /** False for a mode that keeps score in its own way. */
    scored?: boolean;
    /** What such a mode charges for a clue. */
    cluePrice?: number;
    /** Set while the player is solving. */
    strokes?: readonly Stroke[];
    /** Extra lines for the end of the round. */
    afterword?: Snippet;
    loadShare: LoadRoundPart;
    /** "Play again" unless given. */
    nextLabel?: string;
    onnext: () => unknown;
    /** Leaves a round before its first guess, where the mode allows that. */
    onskip?: () => unknown;
  }

  let {
    title,
    game,
    round,
    header,
    billing,
    stageScene,
    exhibit,
    picture,
    keyLayout,
    scoreboard,
    scored = true,
    cluePrice,
    strokes = $bindable(),
    afterword,
    loadShare,
    nextLabel,
    onnext,
    onskip
  }: Props = $props();

  const turn = $derived($game.turn);
  const scene = $derived(round && sceneOf(round));
  const board = $derived(round && boardOf(round));
  const ended = $derived(round && isFinished(round) ? round : undefined);
  let view = $state.raw<SolvingView>();
  const solving = $derived(strokes && !ended ? view : undefined);
  const clues = $derived(round ? cluesTaken(round).filter((clue) => !revealedBy(clue)) : []);
  const pictureOnShow = $derived(picture ?? pictureFor($settings, round?.selection));
  const rows = $derived(keyRows(round?.alphabet ?? 'latin', keyLayout ?? $settings.layout, LOCALE));

  // An answer meant for one round is never sent to the next.
  const roundId = $derived(round?.id);
  $effect(() => {
    if (roundId) strokes = view = undefined;
  });

  $effect(() => {
    if (!turn) return;
    const latest = turn;
    // A sound that is held up plays for the latest move alone.
    void loadPart(async () => {
      if (latest === turn)
        (await import('../../platform/feedback')).giveFeedback(latest, $settings);
    });
  });

  // A button that brings a new round or starts or ends solving vanishes, so the puzzle takes its
  // focus.
  let marquee: HTMLElement;
  const phase = $derived(roundId && `${roundId} ${!strokes}`);
  $effect(() => {
    if (phase) takeLostFocus(marquee.querySelector('[role=group]'));
  });
</script>

<Title text={title} picture={pictureOnShow} />
<RoundLayout rows={rows.length} isOver={!!ended}>
  <header>
    <h1 class="visually-hidden">{title}</h1>
    {@render header()}
  </header>
  <div class="round-stage">
    <Stage
      scene={scene && (stageScene?.(scene) ?? scene)}
      picture={pictureOnShow}
      {exhibit}
      billing={billing ?? { title: nameOnStage(pictureOnShow) }}
    />
  </div>
  <div class="round-marquee" bind:this={marquee}>
    <Marquee
      {board}
      alphabet={round?.alphabet}
      pencilled={solving?.board}
      cursor={solving?.cursor}
      onpick={(place) => (strokes &&= [...strokes, place])}
      celebrating={scene?.outcome === 'won'}
      testid="puzzle"
    />
  </div>
  <div class="round-standing"><Standing {round} {scene} />{@render scoreboard?.()}</div>
  <div class="round-talk">
    <Message
      announcement={solving?.announcement ?? (round && announcementOf(round, turn))}
      reading={() =>
        round && board
          ? `${missesLeftMessage(round)} ${spokenPuzzle(solving?.board ?? board, round.alphabet)}`
          : ''}
    />
    {#if (round?.shownClue || clues.length) && !ended}
      <ul aria-label={m.clues()}>
        {#if round?.shownClue}<li>{round.shownClue}</li>{/if}
        {#each clues as { clue }, index (index)}<li>{clue}</li>{/each}
      </ul>
    {/if}
  </div>
  <div class="round-deck">
    {#if ended}
      <Lazy
        load={() => import('../result/Result.svelte')}
        props={{
          round: ended,
          justEnded: turn !== undefined,
          scored,
          afterword,
          loadShare,
          nextLabel,
          onnext
        }}
      />
    {:else}
      <Controls {game} {round} {rows} {scored} {cluePrice} bind:strokes bind:view {onskip} />
    {/if}
  </div>
</RoundLayout>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 1em;
    padding: 0;
    color: var(--accent);
    font-size: var(--clue-size);
    font-weight: 500;
    line-height: 1.2;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
