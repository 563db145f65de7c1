<script lang="ts">
  /** `after` holds a stroke back, in seconds, so that a piece draws one stroke at a time. */
  let { d, drawn, after = 0 }: { d: string; drawn: boolean; after?: number } = $props();
</script>

<path {d} pathLength="1" class={{ drawn }} style="--after:{after}s" />

<style>
  path {
    stroke-dasharray: 1 2;
    stroke-dashoffset: 1;
    opacity: 0;
    transition: var(--rub-out, none);
  }
  .drawn {
    stroke-dashoffset: 0;
    opacity: 1;
    /* Over before a quick player's next tap, which its frames would hold up. */
    transition: 0.2s var(--after) ease-out;
  }
</style>
