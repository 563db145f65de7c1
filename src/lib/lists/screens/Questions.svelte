<script lang="ts">
  import { isGuess, type Encoding } from '../reading/decode';
  import type { ReadingOptions } from '../reading/layout';
  import type { ParsedList } from '../reading/list-file';
  import Segmented from '../../ui/Segmented.svelte';
  import { shorten } from '../reading/entries';
  import EncodingPick from './EncodingPick.svelte';
  import { m } from './messages';

  interface Props {
    list: ParsedList;
    onchange: (options: ReadingOptions) => void;
    onencoding: (encoding: Encoding) => void;
  }

  let { list, onchange, onencoding }: Props = $props();

  const { layout, decoding } = $derived(list);
  const { separator: mark, header, columns } = $derived({ ...layout?.doubts });
  const guessed = $derived(decoding && isGuess(decoding.encoding) ? decoding : undefined);
  const rivals = $derived(columns?.map((at) => [at, shorten(layout?.columns[at] ?? '', 20)]));
</script>

{#if layout && (guessed || mark || header || rivals)}
  <div class="stack">
    {#if guessed}<EncodingPick decoding={guessed} onchange={onencoding} />{/if}
    {#if mark}
      <Segmented
        legend={m.askSeparator({ mark: mark.trim() })}
        options={{ pairs: m.isClue(), whole: m.isOneSecret() }}
        value={layout.separator === mark ? 'pairs' : 'whole'}
        onchange={(answer) => onchange({ separator: answer === 'pairs' ? mark : 'none' })}
      />
    {/if}
    {#if header}
      <Segmented
        legend={m.askHeader({ line: shorten(header, 40) })}
        options={{ heading: m.isHeading(), secret: m.isSecret() }}
        value={layout.hasHeader ? 'heading' : 'secret'}
        onchange={(answer) => onchange({ hasHeader: answer === 'heading' })}
      />
    {/if}
    {#if rivals}
      <Segmented
        legend={m.askColumns()}
        options={Object.fromEntries(rivals)}
        value={String(layout.secretColumn)}
        onchange={(answer) => onchange({ secretColumn: Number(answer) })}
      />
    {/if}
  </div>
{/if}

<style>
  div {
    padding: 0.625rem 0.75rem 0.75rem;
    border: 1px solid var(--chart);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--gold) 10%, transparent);
  }
</style>
