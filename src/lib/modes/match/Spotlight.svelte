<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RichText } from '../../language/define-messages';
  import Title from '../../shell/Title.svelte';
  import Rich from '../../ui/Rich.svelte';
  import Confetti from '../../game/picture/Confetti.svelte';
  import { m } from './screen-messages';

  /** A whole screen that calls out a name, which is the `<b>` of its heading. */
  let {
    heading,
    celebrating,
    children
  }: { heading: RichText; celebrating?: boolean; children: Snippet } = $props();
</script>

<Title text={m.title()} />
<div class="screen">
  <div class="spotlight">
    {#if celebrating}<svg
        viewBox="-40 0 300 170"
        preserveAspectRatio="xMidYMin slice"
        aria-hidden="true"
      >
        <Confetti />
      </svg>{/if}
    <h1 id="spotlight"><Rich text={heading} /></h1>
  </div>
  <div class="stack">{@render children()}</div>
</div>

<style>
  .screen {
    display: grid;
    flex: 1;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: var(--gutter);
    padding: var(--gutter);
    font-size: max(1rem, min(1.8vw, 3dvh));
  }
  .spotlight {
    position: relative;
    display: grid;
    place-items: center;
    overflow: hidden;
    padding: 1em;
    border-radius: var(--radius);
    background: radial-gradient(ellipse at 50% 45%, #8f1d1a, #3a0d0c 85%);
    color: #fcf1dc;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke-width: 1.5;
    stroke-linecap: round;
  }
  h1 {
    position: relative;
    font-size: max(1.25em, 4.5vmin);
    font-weight: 500;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  h1 :global(b) {
    display: block;
    color: var(--gold);
    font-size: clamp(1.4em, 11vmin, 2.75em);
    font-weight: 800;
    line-height: 1.1;
  }
  .stack :global(.button) {
    min-height: 3em;
  }
  @media (orientation: landscape) {
    .screen {
      grid-template: 1fr / minmax(0, 3fr) minmax(16rem, 2fr);
    }
    .stack {
      align-content: center;
    }
  }
</style>
