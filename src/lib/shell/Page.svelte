<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ResolvedPathname } from '$app/types';
  import Icon from '../ui/Icon.svelte';
  import Title from './Title.svelte';

  interface Props {
    title: string;
    /** Sits beside the heading. */
    action?: Snippet;
    /** The way back, since an installed app has no Back button. */
    back?: { href: ResolvedPathname; label: string };
    wide?: boolean;
    children: Snippet;
  }

  let { title, action, back, wide, children }: Props = $props();
</script>

<Title text={title} />
<div class={['page stack', { wide }]}>
  <header>
    {#if back}<a href={back.href} aria-label={back.label}><Icon name="left" /></a>{/if}
    <h1>{title}</h1>
    {@render action?.()}
  </header>
  {@render children()}
</div>

<style>
  .page {
    width: min(100%, 42rem);
    margin: 0 auto;
    padding: 0.5rem var(--gutter) 1.5rem;
  }
  .wide {
    width: min(100%, 76rem);
  }
  /* Without a stage to lie on, a notice keeps clear of the heading. */
  .page ~ :global(.notices) {
    /* Here gold would pass for a button. */
    --gold: var(--text);
    --on-gold: var(--page);
    inset: auto 0.25rem calc(var(--nav-size) + env(safe-area-inset-bottom) + 0.5rem);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 2.75rem;
    padding-left: 0.25rem;
  }
  a {
    --icon: 24px;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    margin-left: -0.25rem;
    border-radius: 50%;
    background: var(--raised);
    color: inherit;
  }
  h1 {
    flex: 1 1 min-content;
    min-width: 0;
    line-height: 1.1;
    overflow-wrap: break-word;
  }
  /* The heading wraps before the action is cut. */
  header > h1 + :global(*) {
    flex-grow: 999;
  }
  header > :global(.chip) {
    flex-basis: auto;
  }
  a + h1 {
    flex: 1;
  }
</style>
