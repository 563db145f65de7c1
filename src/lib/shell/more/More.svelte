<script lang="ts">
  import { resolve } from '$app/paths';
  import Icon from '../../ui/Icon.svelte';
  import { m as tabs } from '../messages';
  import Page from '../Page.svelte';
  import { m } from './messages';

  const PLACES = [
    { name: 'lists', colour: '#1a5f57', icon: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5' },
    {
      name: 'help',
      colour: '#861b19',
      icon: 'M12 22a10 10 0 1 0-.01 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 1.9M12 17.5v.01'
    },
    {
      name: 'settings',
      colour: '#3b3b82',
      icon: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 9a2 2 0 1 0-.01 0M9 19a2 2 0 1 0-.01 0'
    }
  ] as const;
</script>

<Page title={tabs.more()} wide>
  <div class="places">
    {#each PLACES as { name, colour, icon } (name)}
      <a class="card" href={resolve(`/${name}/`)} style:background={colour}>
        <Icon path={icon} />
        <span><b>{m[name]()}</b> {m[`${name}Text`]()}</span>
      </a>
    {/each}
  </div>
</Page>

<style>
  .places {
    display: grid;
    gap: 0.75rem;
  }
  a {
    --icon: 2em;
    align-content: space-between;
    gap: 0.5rem;
    min-height: max(23dvh, 7rem);
    padding: 1em;
    color: #fbefd9;
    font-size: max(0.875rem, min(1.9dvh, 1.25rem));
    line-height: 1.3;
    text-decoration: none;
  }
  a:active {
    scale: 0.98;
  }
  b {
    display: block;
    font-size: 1.45em;
    font-weight: 800;
  }
  @media (min-width: 36rem) {
    .places {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    a {
      align-content: start;
      gap: 2em;
    }
  }
  @media (min-width: 48rem) and (min-height: 34.01rem) {
    a {
      --icon: 11vmin;
      padding: 1.25em;
      font-size: max(1.125rem, min(1.5vw, 1.5rem));
    }
  }
</style>
