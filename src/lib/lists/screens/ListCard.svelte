<script lang="ts" module>
  const ICONS = {
    edit: 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4',
    share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
    export: 'M12 3v12M7 10l5 5 5-5M4 20h16',
    delete: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14'
  };
  export type Action = keyof typeof ICONS | 'play';
</script>

<script lang="ts">
  import { resolve } from '$app/paths';
  import type { OwnListSummary } from '../own-list';
  import Icon from '../../ui/Icon.svelte';
  import { m } from './messages';

  interface Props {
    list: OwnListSummary & { played: number };
    onaction: (action: Action) => void;
  }

  let { list, onaction }: Props = $props();

  const played = $derived(Math.min(list.played, list.size));
</script>

{#snippet tool(action: keyof typeof ICONS)}
  <button onclick={() => onaction(action)}>
    <Icon path={ICONS[action]} />{m[action]()}
  </button>
{/snippet}

<article class="card" aria-label={list.name}>
  <div class="row">
    <div class="about">
      <h2>{list.name}</h2>
      <p class="hint">{m.size({ count: list.size, played })}</p>
    </div>
    <button id={list.id} class="button primary" onclick={() => onaction('play')}>{m.play()}</button>
  </div>
  <div class="played" style:--share="{(100 * played) / list.size}%"></div>
  <div class="tools">
    {@render tool('edit')}
    {@render tool('share')}
    <a href="{resolve('/friends/')}#list={list.id}"><Icon name="friends" />{m.dealToTeams()}</a>
    {@render tool('export')}
    <a href="{resolve('/stats/')}#list={list.id}"><Icon name="stats" />{m.stats()}</a>
    {@render tool('delete')}
  </div>
</article>

<style>
  article {
    padding-bottom: 0.5rem;
  }
  .row {
    flex-wrap: wrap;
  }
  .about {
    flex: 1 1 8rem;
  }
  .primary {
    padding: 0 1.5em;
  }
  .played {
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--chart) var(--share), var(--line) 0);
  }
  .tools {
    --icon: 20px;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    margin: -0.375rem -0.5rem 0;
  }
  .tools > :global(*) {
    display: grid;
    place-content: start center;
    justify-items: center;
    gap: 2px;
    min-height: 48px;
    padding-block: 0.25rem;
    border-radius: 0.625rem;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 600;
    text-align: center;
    text-decoration: none;
  }
  .tools > :global(:hover) {
    color: var(--accent);
  }
</style>
