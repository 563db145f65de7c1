<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { closeSheet, forgetSheet, isSheetOpen } from './sheets';
  import { m } from './messages';

  interface Props {
    /** Shown while `openSheet(name)` is in effect. */
    name: string;
    title: string;
    /** For a sheet with a text box: the phone's keyboard would cover it at the bottom. */
    atTop?: boolean;
    children: Snippet;
  }

  let { name, title, atTop = false, children }: Props = $props();

  onDestroy(() => forgetSheet(name));

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => opener instanceof HTMLElement && opener.focus({ preventScroll: true });
  }

  function dismiss(event: Event) {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    void closeSheet();
  }
</script>

{#if isSheetOpen(name)}
  <dialog class={{ atTop }} aria-label={title} {@attach modal} oncancel={dismiss} onclick={dismiss}>
    <div class="stack">
      <header>
        <h2>{title}</h2>
        <button aria-label={m.close()} onclick={closeSheet}><Icon name="close" /></button>
      </header>
      {@render children()}
    </div>
  </dialog>
{/if}

<style>
  dialog {
    /* A marquee in here has its own size, not that of the one behind. */
    --marquee-width: initial;
    --marquee-height: initial;
    width: min(100%, 34rem);
    max-width: none;
    max-height: calc(100dvh - 1.5rem - env(safe-area-inset-top));
    margin: auto auto 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1.25rem 1.25rem 0 0;
    background: var(--surface);
    color: inherit;
    overscroll-behavior: contain;
    animation: rise 0.2s ease-out;
  }
  dialog::backdrop {
    background: #000a;
  }
  .atTop {
    width: min(100% - 1rem, 34rem);
    margin: calc(0.5rem + env(safe-area-inset-top)) auto auto;
    border-radius: 1.25rem;
  }
  .stack {
    padding: 0 1rem max(1rem, env(safe-area-inset-bottom));
  }
  header {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 -1rem -0.5rem;
    padding: 0.25rem 0.25rem 0.25rem 1rem;
    background: var(--surface);
  }
  h2 {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    outline-offset: -4px;
  }
  @media (min-width: 36rem) and (min-height: 36rem) {
    dialog:not(.atTop) {
      margin: auto;
      border-radius: 1.25rem;
    }
  }
  /* A QR code stands beside the rest: whole on a phone, and large enough for a class to scan. */
  @media (orientation: landscape) {
    dialog:has(:global([data-qr])) {
      --qr-size: min(100dvh - 6.25rem, 40vw, 28rem);
      width: min(100% - 1rem, 28rem + var(--qr-size));

      .stack {
        min-height: calc(var(--qr-size) + 4.5rem);
        padding-right: calc(var(--qr-size) + 2rem);
      }
      header {
        margin-right: calc(-2rem - var(--qr-size));
      }
    }
  }
  @keyframes rise {
    from {
      translate: 0 1.5rem;
    }
  }
</style>
