<script lang="ts">
  import Face from './Face.svelte';
  import { hasPiece, type Scene } from './scene';
  import Stroke from './Stroke.svelte';

  let { scene }: { scene: Scene } = $props();

  const free = $derived(scene.outcome === 'won');
  const built = (ofSeven: number, ofTen: number) => hasPiece(scene, ofSeven, ofTen);
  const shown = (ofSeven: number, ofTen: number) => free || built(ofSeven, ofTen);
  // In a round of 7 the first miss builds the whole frame, a stroke at a time.
  const pause = $derived(scene.total === 7 ? 0.1 : 0);
</script>

<g class={scene.outcome}>
  <g class="frame">
    <Stroke d="M16 187h72" drawn={built(1, 1)} />
    <Stroke d="M52 186q-3-84 1-174M32 187l19-24 20 23" drawn={built(1, 2)} after={pause} />
    <Stroke d="M42 14q56-5 112 0M53 48l34-35" drawn={built(1, 3)} after={pause * 2} />
  </g>
  <g class="figure">
    {#if !free}
      <g class="rope">
        <Stroke d="M136 8l8 10m0-10-4 10v28" drawn={built(1, 4)} after={pause * 3} />
      </g>
    {/if}
    <Stroke d="M140 84q2 22 0 44" drawn={shown(3, 6)} />
    <Stroke d={free ? 'M140 100q-20-2-32-24' : 'M140 97q-16 8-23 27'} drawn={shown(4, 7)} />
    <Stroke d={free ? 'M141 100q20-2 32-24' : 'M141 97q16 8 23 27'} drawn={shown(5, 8)} />
    <Stroke d="M140 128q-9 15-13 34l-9 2" drawn={shown(6, 9)} />
    <Stroke d="M140 128q9 15 13 34l9 2" drawn={shown(7, 10)} />
    <g class="head"><Stroke d="M140 46a19 19 0 1 0 .01 0" drawn={shown(2, 5)} /></g>
    <g class={['trimming', { on: shown(2, 5) }]}><Face mood={scene.mood} x={140} y={66} /></g>
    <path class={['trimming bow-tie', { on: shown(3, 6) }]} d="M131 86v10l19-10v10z" />
    <path class={['hat', { worn: shown(2, 5) }]} d="M119 54l33-11M125 51c-7-20 15-27 21-7z" />
  </g>
</g>

<style>
  .frame {
    stroke: #d9b382;
    stroke-width: 6;
  }
  .rope {
    stroke: var(--gold);
    stroke-width: 3.5;
  }
  .head {
    fill: #30261c;
  }
  .trimming {
    opacity: 0;
    transition: var(--rub-out, none);
  }
  .on {
    opacity: 1;
    transition: 0.1s 0.1s;
  }
  .hat,
  .bow-tie {
    fill: #d0392f;
    stroke: #d0392f;
  }
  /* It waits on the floor until there is a head to wear it. */
  .hat {
    transform-origin: 136px 46px;
    translate: -25px 132px;
    rotate: 18deg;
    transition: var(--rub-out, none);
  }
  .worn {
    translate: 0;
    rotate: 0deg;
    transition: 0.2s;
  }
  .bow-tie {
    stroke-width: 2;
  }
  .lost .figure {
    transform-origin: 140px 14px;
    animation: swing 2.6s ease-in-out;
  }
  .lost .hat {
    translate: -42px 130px;
    rotate: 18deg;
    transition: 0.8s 0.5s ease-in;
  }
  .won .frame {
    opacity: 0.45;
  }
  .won .figure {
    translate: 0 21px;
    animation: leap 0.55s ease-in-out 4;
  }
  .won .hat {
    translate: -8px -20px;
    rotate: -18deg;
    transition: 0.5s;
  }
  @keyframes swing {
    15% {
      rotate: 7deg;
    }
    40% {
      rotate: -5deg;
    }
    65% {
      rotate: 3deg;
    }
    85% {
      rotate: -1deg;
    }
  }
  @keyframes leap {
    50% {
      translate: 0 0;
    }
  }
</style>
