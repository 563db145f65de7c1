<script lang="ts">
  import Action from '../screens/Action.svelte';
  import { m } from './messages';

  let { oncancel, onconfirm }: { oncancel: () => unknown; onconfirm: () => unknown } = $props();
</script>

<div
  class="row"
  role="dialog"
  aria-label={m.askToGiveUp()}
  {@attach (row) => row.querySelector('button')?.focus()}
>
  <p>{m.askToGiveUp()}</p>
  <Action label={m.cancel()} onclick={oncancel} />
  <Action label={m.giveUp()} kind="danger" onclick={onconfirm} />
</div>

<style>
  div {
    flex: 1;
    flex-wrap: wrap;
    gap: 6px;
  }
  p {
    flex: 1 1 8em;
    font-size: max(0.8125em, 2.4vmin);
    line-height: 1.1;
  }
  div > :global(button) {
    padding-inline: max(0.25em, 5vmin - 16px);
  }
</style>
