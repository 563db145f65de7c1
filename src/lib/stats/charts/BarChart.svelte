<script lang="ts">
  interface Bar {
    label: string;
    /** How much of the width it fills, from 0 to 1. */
    share: number;
    value: string;
    note?: string;
    muted?: boolean;
  }

  /** A table, so it is its own text equivalent. `columns` name the labels and the values. */
  let { name, columns, bars }: { name: string; columns: [string, string]; bars: Bar[] } = $props();
</script>

<div class="bars" role="table" aria-label={name}>
  <div class="visually-hidden" role="row">
    {#each columns as column (column)}<span role="columnheader">{column}</span>{/each}
  </div>
  {#each bars as { label, share, value, note, muted } (label)}
    <div class="line" role="row">
      <span role="rowheader">{label}</span>
      <span class={['bar', { muted }]} style:--share={share} aria-hidden="true"></span>
      <span role="cell">
        <b>{value}</b>{#if note}<small>{` ${note}`}</small>{/if}
      </span>
    </div>
  {/each}
</div>

<style>
  .bars {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(15%, 1fr) auto auto;
    gap: 0.25rem 0.5rem;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }
  .line {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  [role='rowheader'],
  small {
    color: var(--muted);
  }
  [role='cell'] {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    align-items: baseline;
    column-gap: 0.25rem;
  }
  b {
    text-align: right;
  }
  .bar {
    width: max(2px, var(--share) * 100%);
    height: 0.875rem;
    border-radius: 0.25rem;
    background: var(--chart);
    transform-origin: left;
    animation: grow 0.35s ease-out;
    forced-color-adjust: none;
  }
  .muted {
    background: var(--outline);
  }
  @keyframes grow {
    from {
      scale: 0.6 1;
    }
  }
</style>
