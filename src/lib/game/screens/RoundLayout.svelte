<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Places a round's parts. The keys stay put: when clues need room, the stage gives it up. */
  let { rows, isOver, children }: { rows: number; isOver: boolean; children: Snippet } = $props();
</script>

<div class={['round', { over: isOver }]} style="--rows:{rows}">{@render children()}</div>

<style>
  .round {
    --key-height: clamp(44px, 20dvh / var(--rows), 6em);
    --action-height: max(2.25rem, 5.4dvh);
    --clue-size: clamp(0.75rem, 1.75dvh, 1em);
    --result-height: max(13em, var(--result-share, 38dvh));
    /* Stated outright, because a size container would cost every guess a frame. */
    --marquee-width: calc(min(100vw, 80dvh) - 2 * var(--gutter));
    --marquee-height: min(var(--marquee-share, 22dvh), 100dvh - var(--rows) * 44px - 290px);
    display: grid;
    flex: 1;
    grid-template: 'header' auto 'stage' 1fr 'marquee' auto 'standing' auto 'talk' auto 'deck' auto / 100%;
    width: min(100%, 80dvh);
    margin: 0 auto;
    padding-bottom: 0.5dvh;
    font-size: max(0.875rem, min(4.1vw, 1.9dvh));
  }
  .round :global {
    > header {
      display: flex;
      flex-wrap: wrap;
      grid-area: header;
      align-items: center;
      justify-content: space-between;
      gap: 0 0.5em;
      min-height: max(2.5rem, 6.4dvh);
      padding: 0 var(--gutter);
    }
    .round-stage {
      display: grid;
      grid-area: stage;
    }
    .round-marquee {
      grid-area: marquee;
      height: var(--marquee-height);
      margin: 0 var(--gutter);
    }
    .round-standing,
    .round-talk {
      grid-area: standing;
      padding: 0 var(--gutter);
      text-align: center;
    }
    .round-talk {
      grid-area: talk;
      padding-bottom: 2px;
    }
    .round-deck {
      grid-area: deck;
    }
  }
  .over :global(.round-deck) {
    height: var(--result-height);
  }
  .round:not(.over) :global(.round-talk) {
    min-height: min(30dvh - 10rem, 6em);
  }
  /* Side by side, the talk stands above the deck in one column that spans every row. */
  @media (orientation: landscape) {
    .round {
      --side: min(46vw, 100vw - var(--nav-size) - 312px);
      --key-height: min(60px, (100dvh - 146px) / var(--rows));
      --result-height: calc(100dvh - 2.5em);
      --marquee-width: calc(var(--side) - 2 * var(--gutter));
      --marquee-height: 40dvh;
      grid-template:
        'header deck' auto 'stage deck' 1fr 'marquee deck' auto 'standing deck' auto / var(--side)
        minmax(0, 1fr);
      width: 100%;
    }
    .round :global(.round-talk) {
      grid-area: deck;
      align-self: start;
      padding-top: min(10dvh - 28px, 0.75em);
    }
    .round :global(.round-deck) {
      align-self: end;
    }
  }
  /* Laptops and projectors: large enough to read from the back of a class. */
  @media (orientation: landscape) and (min-height: 34.01rem) {
    .round {
      --side: 35vw;
      --key-height: calc(25dvh / var(--rows));
      --action-height: 6.5dvh;
      --clue-size: 1em;
      --result-height: 46dvh;
      --marquee-width: calc(100vw - var(--side) - 2 * var(--gutter));
      --marquee-height: 30dvh;
      grid-template:
        'stage header' auto 'stage marquee' auto 'stage talk' 1fr 'stage deck' auto 'standing deck' var(
          --standing-height,
          14dvh
        )
        / var(--side)
        minmax(0, 1fr);
      font-size: max(1rem, min(1.6vw, 2.6dvh));
    }
    .round :global(.round-talk) {
      grid-area: talk;
      align-self: center;
    }
    .round:not(.over) :global(.round-talk) {
      min-height: 0;
      font-size: 1.2em;
    }
    .round:not(.over) :global(.round-deck) {
      padding: 0 var(--gutter);
    }
    .round :global(.round-standing) {
      align-self: center;
      font-size: 1.3em;
    }
  }
</style>
