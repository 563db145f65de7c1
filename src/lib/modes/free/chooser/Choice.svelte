<script lang="ts">
  import { choose } from '../switching';
  import { isInPlay } from './in-play';
  import type { MenuItem } from './menu';
  import { m } from './messages';
  import { settings } from '../../../settings/store';
  import Option from '../../../ui/Option.svelte';

  interface Props {
    item: MenuItem;
    detail?: string;
    /** These two are for a list that is played outside free play. */
    isCurrent?: boolean;
    onclick?: () => unknown;
  }

  /** A selection as a row, with a ring that fills as it is played. */
  let { item, detail, isCurrent, onclick }: Props = $props();
</script>

<Option
  label={item.label}
  detail={detail ?? m.played(item)}
  isCurrent={isCurrent ?? isInPlay($settings, item.id)}
  disabled={!item.size}
  onclick={onclick ?? (() => choose(item.id, item.label))}
>
  <i style:--played="{item.size && (100 * item.played) / item.size}%"></i>
</Option>

<style>
  i {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: conic-gradient(var(--chart) var(--played), var(--line) 0);
    mask: radial-gradient(closest-side, #0000 64%, #000 68%);
  }
</style>
