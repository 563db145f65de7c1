<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    title: string;
    text: string;
    /** An SVG path on a 24 by 24 grid. */
    icon: string;
    colour: 'red' | 'green' | 'blue';
    /** Its buttons, and anything that is under way. */
    children: Snippet;
  }

  let { title, text, icon, colour, children }: Props = $props();
</script>

<section class={['card', colour]}>
  <header>
    <Icon path={icon} />
    <div>
      <h2>{title}</h2>
      <p>{text}</p>
    </div>
  </header>
  {@render children()}
</section>

<style>
  section {
    --icon: 2.5rem;
    --raised: #0005;
    --accent: var(--gold);
    align-content: space-between;
    color: #fbefd9;
  }
  .red {
    background: #861b19;
  }
  .green {
    background: #1a5f57;
  }
  .blue {
    background: #3b3b82;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.875rem;
  }
  h2 {
    font-size: 1.25rem;
    font-weight: 800;
    line-height: 1.25;
  }
  p {
    font-size: 0.875rem;
    line-height: 1.3;
  }
  @media (min-width: 48rem) and (min-height: 34.01rem) {
    section {
      --icon: 10vmin;
      min-height: min(32vw, 44dvh);
      padding: 1.5rem;
    }
    header {
      flex-direction: column;
      align-items: start;
    }
    h2 {
      font-size: 1.75rem;
    }
    p {
      font-size: 1.125rem;
    }
  }
</style>
