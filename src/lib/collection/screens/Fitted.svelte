<script lang="ts">
  /** A name whose longest word shrinks to the width of the nearest container before it breaks. */
  let { text }: { text: string } = $props();

  const letters = $derived(Math.max(...text.split(/[ -]/).map(({ length }) => length)));
</script>

<span style:--letters={letters}>{text}</span>

<style>
  span {
    display: block;
    font-size: clamp(0.7em, 168cqi / var(--letters), 1em);
    font-weight: 600;
  }
</style>
