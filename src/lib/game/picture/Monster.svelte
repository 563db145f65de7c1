<script lang="ts">
  import Face from './Face.svelte';
  import { hasPiece, type Scene } from './scene';
  import Stroke from './Stroke.svelte';

  let { scene }: { scene: Scene } = $props();

  const tamed = $derived(scene.outcome === 'won');
  const fed = $derived(scene.outcome === 'lost');
  const shown = (ofSeven: number, ofTen: number) => tamed || hasPiece(scene, ofSeven, ofTen);

  // prettier-ignore
  const KERNELS = [[22, 117], [35, 112], [50, 112], [64, 117], [29, 103], [43, 99], [57, 104]];
</script>

<g class={scene.outcome}>
  <g class="monster">
    <g class="horns">
      <Stroke d="M127 58q-17-12-12-34 9 14 26 22" drawn={shown(4, 4)} />
      <Stroke d="M173 58q17-12 12-34-9 14-26 22" drawn={shown(4, 5)} after={0.1} />
    </g>
    <Stroke d="M134 158v27h-14" drawn={shown(5, 6)} />
    <Stroke d="M166 158v27h14" drawn={shown(5, 7)} after={0.1} />
    <Stroke d="M188 146q26 4 22-16-4-10-11-2" drawn={shown(6, 8)} />
    <Stroke d="M191 104q20-6 17-30m0 0-7-6m7 6 7-7" drawn={shown(6, 9)} after={0.1} />
    <Stroke
      d={tamed ? 'M109 104q-20-6-17-30m0 0 7-6m-7 6-7-7' : 'M109 102q-34-22-56 2m0 0-9 2m9-2 1 9'}
      drawn={shown(7, 10)}
    />
    <g class="fur">
      <Stroke
        d="M150 42c36 0 44 44 44 84 0 28-18 36-44 36s-44-8-44-36c0-40 8-84 44-84"
        drawn={shown(1, 1)}
      />
    </g>
    <g class="features">
      <Stroke d="M150 61a17 17 0 1 0 .01 0" drawn={shown(2, 2)} />
      {#if shown(2, 2)}
        <path
          d={tamed || fed ? 'M142 81q8-11 16 0' : 'M144 80h.01'}
          stroke-width={tamed || fed ? 4 : 13}
        />
      {/if}
      <g class="mouth"><Stroke d="M124 111q26 8 52 0-2 30-26 30t-26-30" drawn={shown(3, 3)} /></g>
      {#if shown(3, 3)}
        <path d="M133 114l5 10 6-8zM167 114l-5 10-6-8z" stroke="none" />
      {/if}
    </g>
  </g>
  <g class={['tub', { alone: !scene.pieces && scene.mood !== 'won' }]}>
    {#each KERNELS as [x = 0, y = 0], index (index)}
      <circle
        class="kernel"
        cx={x}
        cy={y}
        r="9"
        style:translate={fed ? `${(150 - x) * 0.45 + 59}px ${(130 - y) * 0.6 + 12}px` : null}
      />
    {/each}
    <path d="M14 122h58l-8 64H22z" fill="#fffaf0" stroke-width="3.5" />
    <path
      d="M23 125l5 58M43 125v58M63 125l-5 58"
      stroke="#d0392f"
      stroke-width="7"
      stroke-linecap="butt"
    />
    <circle cx="43" cy="153" r="18" fill="#fffaf0" stroke="none" />
    <g stroke="#241814"><Face mood={fed ? 'worried' : scene.mood} x={43} y={153} /></g>
  </g>
</g>

<style>
  .horns {
    fill: var(--gold);
    stroke-width: 3.5;
  }
  .fur {
    fill: #3fb6a8;
  }
  .features {
    fill: #fffaf0;
    stroke: #241814;
    stroke-width: 3;
  }
  .mouth {
    fill: #7c1716;
  }
  .kernel {
    fill: #ffe7a3;
    stroke: #b9770e;
    stroke-width: 2;
    transform-box: fill-box;
    transform-origin: center;
    transition: 0.7s 0.4s;
  }
  .lost .kernel {
    scale: 0.6;
  }
  .tub {
    transform-origin: 43px 186px;
    transition: 0.4s;
  }
  /* It waits under the title until the monster comes. */
  .alone {
    translate: 67px 4px;
    scale: 0.42;
  }
  .monster {
    transform-origin: 150px 186px;
  }
  .lost .monster {
    animation: munch 0.4s 1s 5;
  }
  .won .monster {
    scale: 0.62;
    transition: scale 0.6s;
  }
  .won .tub {
    animation: leap 0.55s ease-in-out 4;
  }
  @keyframes munch {
    50% {
      scale: 1.04 0.95;
    }
  }
  @keyframes leap {
    50% {
      translate: 0 -22px;
    }
  }
</style>
