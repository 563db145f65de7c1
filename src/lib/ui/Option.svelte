<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    detail: string;
    isCurrent: boolean;
    disabled?: boolean;
    /** Puts the mark above the words, instead of after them. */
    upright?: boolean;
    onclick: () => unknown;
    /** Its mark. */
    children: Snippet;
  }

  /** One of the things to play that a sheet offers. */
  let { label, detail, isCurrent, disabled, upright, onclick, children }: Props = $props();
</script>

<button class={{ upright }} aria-pressed={isCurrent} {disabled} {onclick}>
  <span><b>{label}</b> <span class="hint">{detail}</span></span>
  {@render children()}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    padding: 0.55rem 0.65rem;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: var(--page);
    font-size: 0.9375rem;
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .upright {
    flex-direction: column-reverse;
    justify-content: flex-end;
    gap: 0;
    padding: 0.4rem 0.125rem;
    font-size: 0.875rem;
    text-align: center;
  }
  .hint {
    display: block;
    font-size: 0.75rem;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
  [aria-pressed='true'] b {
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 3px;
  }
  :disabled {
    opacity: 0.5;
  }
</style>
