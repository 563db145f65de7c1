<script lang="ts">
  import {
    ENCODINGS,
    isGuess,
    tellingWords,
    type Decoding,
    type Encoding
  } from '../reading/decode';
  import Pick from '../../ui/Pick.svelte';
  import { m } from './messages';
  import { encodingName } from './reading-messages';

  let { decoding, onchange }: { decoding: Decoding; onchange: (encoding: Encoding) => void } =
    $props();

  const isAsked = $derived(isGuess(decoding.encoding));

  /** Few people know their file's encoding, but they know their own words. */
  const labelOf = (encoding: Encoding) =>
    (isAsked && isGuess(encoding) ? `${tellingWords(decoding.sample, encoding)} · ` : '') +
    encodingName(encoding);
</script>

<Pick
  label={isAsked ? m.askEncoding() : m.encoding()}
  options={ENCODINGS.map((encoding) => [encoding, labelOf(encoding)])}
  value={decoding.encoding}
  {onchange}
/>
