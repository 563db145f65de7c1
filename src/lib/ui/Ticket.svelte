<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Film } from '../catalogue/film';
  import { genreLabel } from '../catalogue/labels';
  import { formatItems } from '../language/formats';

  /** A film's card. `stub` is the part beyond the perforation. */
  let { film, plot, stub }: { film: Film; plot?: string; stub?: Snippet } = $props();
</script>

<div class={['ticket', { torn: stub }]}>
  <div>
    <p><b>{film.year} · {formatItems(film.directors)}</b></p>
    <p class="plot">{plot || formatItems(film.genres.map(genreLabel))}</p>
    <p class="cast">{formatItems(film.actors)}</p>
  </div>
  {#if stub}<div class="stub">{@render stub()}</div>{/if}
</div>

<style>
  .ticket {
    display: flex;
    border: 1px solid transparent;
    border-radius: 0.6em;
    background: light-dark(#f0d291, #f3d9a4);
    color: #241814;
    line-height: 1.25;
    text-align: left;
    mask:
      radial-gradient(circle at 0 50%, #0000 0.55em, #000 0.6em) 0 / 51% 100% no-repeat,
      radial-gradient(circle at 100% 50%, #0000 0.55em, #000 0.6em) 100% / 51% 100% no-repeat;
  }
  .torn {
    mask:
      radial-gradient(circle at 77% 0, #0000 0.55em, #000 0.6em) 0 0 / 100% 51% no-repeat,
      radial-gradient(circle at 77% 100%, #0000 0.55em, #000 0.6em) 0 100% / 100% 51% no-repeat;
  }
  .ticket > div {
    display: grid;
    flex: 1;
    gap: 0.3em;
    padding: 0.7em 1.1em;
  }
  .ticket > .stub {
    flex: 0 0 23%;
    container-type: inline-size;
    place-content: center;
    gap: 0;
    padding: 0.5em 0.25em;
    border-left: 2px dashed #24181455;
    text-align: center;
  }
  .plot {
    font-size: 1.07em;
    font-weight: 500;
  }
  .cast {
    color: #5c4a35;
    font-size: 0.9em;
  }
</style>
