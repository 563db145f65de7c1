<script lang="ts">
  import QrCode, { MAX_QR_LENGTH } from './QrCode.svelte';
  import { m } from './sharing-messages';

  interface Props {
    link: string;
    /** Words that go before the link. Without them, the link is shown as a QR code too. */
    text?: string;
    /** Called once it has been copied, or a share sheet has taken it. */
    onsent?: () => unknown;
  }

  let { link, text, onsent }: Props = $props();

  const whole = $derived(text ? `${text}\n${link}` : link);
  let status = $state('');
  let box: HTMLTextAreaElement;

  function fallBackToSelecting() {
    box.focus();
    box.select();
    status = m.selected();
  }

  async function copy() {
    try {
      await navigator.clipboard.writeText(whole);
      status = m.copied();
      onsent?.();
    } catch {
      fallBackToSelecting();
    }
  }

  async function share() {
    try {
      await navigator.share(text ? { text: whole } : { url: link });
      onsent?.();
    } catch (error) {
      const wasCancelled = error instanceof Error && error.name === 'AbortError';
      if (!wasCancelled) fallBackToSelecting();
    }
  }
</script>

{#if !text}
  {#if link.length <= MAX_QR_LENGTH}
    <QrCode text={link} />
  {:else}
    <p class="hint">{m.tooLongForQr()}</p>
  {/if}
{/if}
<textarea
  class="input"
  aria-label={text ? m.textToShare() : m.linkToShare()}
  readonly
  rows={text ? 5 : 1}
  style:white-space={text ? null : 'nowrap'}
  style:overflow={text ? null : 'hidden'}
  style:field-sizing={text ? 'content' : null}
  value={whole}
  oncopy={onsent}
  bind:this={box}></textarea>
<div class="buttons">
  <button class={['button', { primary: !('share' in navigator) }]} onclick={copy}>
    {m.copy()}
  </button>
  {#if 'share' in navigator}<button class="button primary" onclick={share}>{m.send()}</button>{/if}
</div>
<p class="hint" role="status">{status}</p>

<style>
  textarea {
    resize: none;
    overflow-wrap: anywhere;
  }
  [role='status'] {
    min-height: 1.4em;
    margin: -0.25rem 0;
    text-align: center;
  }
</style>
