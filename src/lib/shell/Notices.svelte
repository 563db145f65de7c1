<script lang="ts">
  import { notice } from '../platform/notices';
  import { needsReload } from '../platform/parts';
  import { m } from './messages';
</script>

<div class="notices" role="status">
  {#if $needsReload}
    <p>
      {m.needsReload()}
      <button onclick={() => location.reload()}>{m.reload()}</button>
    </p>
  {:else if $notice}<p>{$notice}</p>{/if}
</div>

<style>
  .notices {
    /* Over the top of the stage, clear of the header and the puzzle. */
    position: fixed;
    inset: calc(env(safe-area-inset-top) + max(2.5rem, 6.4dvh)) 0.25rem auto;
    z-index: 3;
    pointer-events: none;
  }
  .notices p {
    width: fit-content;
    margin: auto;
    padding: 0.25rem 0.9rem;
    line-height: 1.15;
    border: 1px solid transparent;
    border-radius: 1.25rem;
    background: var(--gold);
    box-shadow: 0 4px 16px #0005;
    color: var(--on-gold);
    font-size: 0.8125rem;
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .notices button {
    margin: -0.75rem -0.5rem;
    padding: 0.75rem;
    text-decoration: underline;
    pointer-events: auto;
  }
  @media (orientation: landscape) {
    .notices {
      inset-inline: var(--nav-size) min(65vw, 100vw - 368px);
    }
  }
</style>
