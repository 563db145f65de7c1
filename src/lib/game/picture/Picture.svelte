<script lang="ts">
  import type { Picture } from '../../settings/settings';
  import Confetti from './Confetti.svelte';
  import Gallows from './Gallows.svelte';
  import { m } from './messages';
  import Monster from './Monster.svelte';
  import type { Scene } from './scene';

  let { scene, picture }: { scene: Scene; picture: Picture } = $props();

  let svg: SVGElement;

  /** Each frame of the drawing would hold up the next guess, so a quick player skips to its end. */
  function catchUp() {
    if (scene.outcome !== 'playing') return;
    for (const animation of svg.getAnimations({ subtree: true })) animation.finish();
  }
</script>

<svelte:window onpointerdown={catchUp} onkeydown={catchUp} />

<svg
  bind:this={svg}
  preserveAspectRatio="xMidYMax"
  viewBox="0 0 220 196"
  role="img"
  aria-label={m[picture](scene)}
>
  {#if picture === 'gallows'}<Gallows {scene} />{:else}<Monster {scene} />{/if}
  {#if scene.mood === 'won'}<Confetti />{/if}
</svg>

<style>
  svg {
    position: absolute;
    top: 11%;
    left: 13%;
    width: 74%;
    height: 85%;
    overflow: visible;
    fill: none;
    stroke: currentColor;
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    /* On a layer of its own, a stroke is drawn without repainting the stage. */
    will-change: transform;
  }
</style>
