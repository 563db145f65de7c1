<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isGuess, type Encoding } from '../reading/decode';
  import { shorten } from '../reading/entries';
  import type { ReadingOptions } from '../reading/layout';
  import type { ParsedList } from '../reading/list-file';
  import Pick from '../../ui/Pick.svelte';
  import Switch from '../../ui/Switch.svelte';
  import EncodingPick from './EncodingPick.svelte';
  import { m } from './messages';
  import { separatorName } from './reading-messages';

  interface Props {
    list: ParsedList;
    onchange: (options: ReadingOptions) => void;
    onencoding: (encoding: Encoding) => void;
    /** Another choice, among these. */
    children: Snippet;
  }

  let { list, onchange, onencoding, children }: Props = $props();

  const { layout, decoding } = $derived(list);
  const columns = $derived(
    (layout?.columns ?? []).map((label, at): [number, string] => [
      at,
      label ? shorten(label, 40) : m.column({ number: at + 1 })
    ])
  );
</script>

<div class="picks">
  {#if layout && columns.length > 1}
    {#if layout.doubts.columns?.length !== columns.length}
      <Pick
        label={m.secretsFrom()}
        options={columns}
        value={layout.secretColumn}
        onchange={(secretColumn) => onchange({ secretColumn })}
      />
    {/if}
    <Pick
      label={m.cluesFrom()}
      options={[
        [null, layout.splitsBrackets ? m.brackets() : m.noClues()],
        ...columns.filter(([at]) => at !== layout.secretColumn)
      ]}
      value={layout.clueColumn}
      onchange={(clueColumn) => onchange({ clueColumn })}
    />
  {/if}
  {#if layout?.separator && (layout.marks.length || layout.separator !== 'none')}
    {const marks = $derived(new Set(['none', ...layout.marks, 'several', layout.separator]))}
    <Pick
      label={m.separator()}
      options={[...marks].map((mark) => [mark, separatorName(mark)])}
      value={layout.separator}
      onchange={(separator) => onchange({ separator })}
    />
  {/if}
  {#if decoding && !isGuess(decoding.encoding)}
    <EncodingPick {decoding} onchange={onencoding} />
  {/if}
  {@render children()}
  {#if layout?.hasHeader !== undefined && !layout.doubts.header}
    <Switch
      label={m.hasHeader()}
      checked={layout.hasHeader}
      onchange={(hasHeader) => onchange({ hasHeader })}
    />
  {/if}
  {#if layout?.splitsBrackets !== undefined}
    <Switch
      label={m.splitsBrackets()}
      checked={layout.splitsBrackets}
      onchange={(splitsBrackets) => onchange({ splitsBrackets })}
    />
  {/if}
</div>

<style>
  .picks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 40%), 1fr));
    gap: 0.5rem 0.75rem;
    align-items: end;
    font-size: 0.875rem;
    font-weight: 600;
  }
  .picks > :global(label) {
    justify-content: start;
  }
</style>
