<script lang="ts">
  import type { Film } from '../../catalogue/film';
  import { titleIn } from '../../catalogue/titles';
  import { titles } from '../../settings/film-titles';
  import Lazy from '../../ui/Lazy.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { openSheet } from '../../ui/sheets';
  import Stars from '../../ui/Stars.svelte';
  import type { Collection } from '../collection';
  import Fitted from './Fitted.svelte';
  import { m } from './messages';
  import Paged from './Paged.svelte';

  interface Props {
    films: readonly Film[];
    collection: Collection;
    /** How many show before "Show more". */
    first?: number;
  }

  let { films, collection, first = 36 }: Props = $props();

  const INKS = ['#23578a', '#1d6a62', '#8f1d1b', '#5d2a6e', '#8a4b0c', '#3f3f86'];
  const inkOf = ({ year, title }: Film) => INKS[(year + title.length) % INKS.length];

  const filmLabel = ({ title }: Film) => ($titles ? titleIn($titles, title) : '');

  const sheet = $props.id();
  let opened = $state.raw<Film>();

  function open(film: Film) {
    opened = film;
    openSheet(sheet);
  }
</script>

<Paged items={films} {first}>
  {#snippet children(shown)}
    <ul>
      {#each shown as film (film)}
        {const stub = $derived(collection.stubs.get(film.title))}
        <li>
          {#if stub}
            <button aria-haspopup="dialog" onclick={() => open(film)}>
              <span class="stub" style:--ink={inkOf(film)}>
                <b translate="no"><Fitted text={filmLabel(film)} /></b>
                <small>{film.year}<Stars count={stub.stars} /></small>
              </span>
            </button>
          {:else}
            <span class="stub blank">
              <b role="img" aria-label={m.unsolved()}>?</b>
              <small>{film.year}</small>
            </span>
          {/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Paged>

{#if opened}
  <Sheet name={sheet} title={filmLabel(opened)}>
    <Lazy
      load={() => import('./FilmTicket.svelte')}
      props={{ film: opened, stub: collection.stubs.get(opened.title) }}
    />
  </Sheet>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(5.4rem, 14%)), 1fr));
    gap: 0.375rem;
    padding: 0;
    list-style: none;
  }
  li,
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-radius: 0.5rem;
    text-align: left;
  }
  .stub {
    --star: #ffe2a1;
    --notch: #0000 0.25rem, #000 0.28rem;
    display: grid;
    grid-template-rows: 1fr auto;
    container-type: inline-size;
    gap: 0.75rem;
    min-height: 5.25rem;
    padding: 0.5rem 0.5rem 0.375rem;
    border: 1px solid transparent;
    border-radius: 0.5rem;
    background: var(--ink);
    color: #fff8ea;
    font-size: 0.8125rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
    mask:
      radial-gradient(circle at 0 calc(100% - 1.6rem), var(--notch)) 0 / 51% 100% no-repeat,
      radial-gradient(circle at 100% calc(100% - 1.6rem), var(--notch)) 100% / 51% 100% no-repeat;
  }
  small {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 0.75rem;
  }
  .blank {
    background: var(--raised);
    color: var(--muted);
  }
  .blank b {
    font-size: 1.5rem;
    font-weight: 800;
  }
</style>
