<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { FinishedRound } from '../../engine/game-round';
  import { progressOf } from '../../engine/round';
  import { install } from '../../platform/install';
  import { applyUpdate, waitingUpdate } from '../../platform/offline';
  import { askToPersistWhenDue } from '../../platform/persistence';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { isSheetOpen, openSheet } from '../../ui/sheets';
  import { getRoundNews, type LoadRoundPart } from '../round-news';
  import { m } from './messages';
  import Score from './Score.svelte';

  interface Props {
    round: FinishedRound;
    /** Whether it was this tab's latest move that ended the round. */
    justEnded: boolean;
    scored: boolean;
    afterword?: Snippet;
    loadShare: LoadRoundPart;
  }

  let { round, justEnded, scored, afterword, loadShare }: Props = $props();

  const loadNews = getRoundNews();

  onMount(() => askToPersistWhenDue(round.id));
</script>

{#snippet offer(text: string, label: string, onclick: () => void)}
  <div class="offer row">{text}<button class="chip" {onclick}>{label}</button></div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on short screens) -->
<div class="details" role="group" aria-label={m.about()} tabindex="0">
  {#if scored && progressOf(round).outcome === 'won'}<Score {round} {justEnded} />{/if}
  {@render afterword?.()}
  <Lazy load={loadNews} props={{ round }} />
  {#if $waitingUpdate}
    {const worker = $derived($waitingUpdate)}
    {@render offer(m.updateReady(), m.update(), () => applyUpdate(worker))}
  {:else if $install}
    {@render offer(m.installOffer(), m.install(), $install)}
  {/if}
</div>
<div class="tools">
  <button class="button share" aria-label={m.share()} onclick={() => openSheet('share')}>
    <Icon path="M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3" />
  </button>
  <button class="button" onclick={() => openSheet('review')}>{m.review()}</button>
</div>

{#if isSheetOpen('share')}<Lazy load={loadShare} props={{ round }} />{/if}

<style>
  .details {
    display: flex;
    flex-direction: column;
    grid-area: details;
    gap: 0.55em;
    overflow: hidden auto;
    font-size: 0.875em;
    line-height: 1.3;
    text-align: center;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }
  /* What does not fit fades out, and the rest can be scrolled to. */
  .details:not(:focus-visible) {
    mask: linear-gradient(0deg, #0000, #000 0.7em);
  }
  /* Centres what fits, and lets the rest scroll. */
  .details::before,
  .details::after {
    content: '';
    flex: 1;
    order: -9;
    margin-bottom: -0.55em;
  }
  .details::after {
    flex: 1 0 0.7em;
    order: 9;
    margin: -0.55em 0 0;
  }
  .details > :global(*) {
    flex: none;
  }
  .offer {
    justify-content: space-between;
    text-align: left;
  }
  .tools {
    display: flex;
    grid-area: tools;
    gap: 6px;
  }
  .share {
    width: max(44px, 3em);
    padding: 0;
  }
</style>
