<script lang="ts">
  import { untrack } from 'svelte';
  import { linkTo } from '../../../links/addresses';
  import { answerTo } from '../../../platform/answer.svelte';
  import ShareBox from '../../../ui/ShareBox.svelte';
  import { MAX_NAME_LENGTH, tidyName } from '../exchange';
  import { makeInvitation, makeReply } from '../exchange-links';
  import { playOf } from '../plays';
  import { finishedIn, replyIdOf, type Standing } from '../standing';
  import { keep, ownName, rename } from '../store';
  import { m } from './messages';
  import { nameOf } from './rival-name';

  /** This device's link: the invitation to an exchange of ours, or the reply to a friend's. */
  let { standing }: { standing: Standing } = $props();

  const { exchange } = $derived(standing);
  const [sender] = $derived(exchange.isOurs ? [] : exchange.rivals);
  let typed = $state<string>();
  const text = $derived(typed ?? $ownName);

  async function makeLink(name: string) {
    const plays = finishedIn(standing).map(playOf);
    return exchange.isOurs
      ? linkTo(exchange.kind, await makeInvitation(exchange, { name, plays }))
      : linkTo(
          'reply',
          await makeReply({ answers: exchange.id, rival: { id: replyIdOf(standing), name, plays } })
        );
  }

  const link = answerTo(async () => text !== undefined && untrack(() => makeLink(tidyName(text))));

  let height = 0;
  function keepHeight(box: HTMLElement) {
    box.style.minHeight = link.answer ? '' : `${height}px`;
    height = box.offsetHeight;
  }
</script>

<p class="hint">
  {sender
    ? m.aboutReply({ name: nameOf(sender) })
    : exchange.kind === 'duel'
      ? m.aboutDuel()
      : m.aboutChallenge()}
</p>
<label class="field">
  <span>{m.yourName()} <span class="hint">{m.optional()}</span></span>
  <input
    class="input"
    maxlength={MAX_NAME_LENGTH}
    autocomplete="nickname"
    enterkeyhint="done"
    bind:value={() => text ?? '', (name) => rename((typed = name))}
  />
</label>
<!-- The sheet keeps its shape while a new name remakes the link. -->
<div class="stack" data-qr {@attach keepHeight}>
  {#if link.answer}
    <ShareBox link={link.answer} onsent={() => keep({ ...exchange, isSent: true })} />
  {/if}
</div>
