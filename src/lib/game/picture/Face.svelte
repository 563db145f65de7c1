<script lang="ts">
  import type { Mood } from './scene';

  let { mood, x, y }: { mood: Mood; x: number; y: number } = $props();

  const EYES = 'M-7-4v2M7-4v2';
  const FACES: Record<Mood, string> = {
    calm: `${EYES}M-5 8q5 2 10 0`,
    glad: `${EYES}M-8 5q8 9 16 0`,
    worried: `${EYES}M-11-8l6-2M11-8l-6-2M-6 9q3-3 6-1t6-1`,
    scared: `${EYES}M-11-8l6-3M11-8l-6-3M0 4a3.5 4 0 1 0 .01 0`,
    won: 'M-10-2q3-5 6 0M4-2q3-5 6 0M-8 4q8 14 16 0z',
    lost: 'M-10-6l5 5m0-5-5 5M5-6l5 5m0-5-5 5M-6 10q6-6 12 0'
  };
</script>

<g transform="translate({x} {y})">
  <path d={FACES[mood]} stroke-width="2.6" />
  {#if mood === 'scared'}
    <path class="sweat" d="M25-10q7 10 0 11-7-1 0-11" />
  {/if}
</g>

<style>
  .sweat {
    fill: #58aee0;
    stroke: none;
    animation: drip 1.2s ease-in 3;
  }
  @keyframes drip {
    to {
      /* Unlike `translate`, this moves part of a drawing without the main thread. */
      transform: translate(2px, 14px);
      opacity: 0;
    }
  }
</style>
