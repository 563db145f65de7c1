<script module lang="ts">
  import { freeGame } from '$lib/modes/free/store';
  import { storedSettings } from '$lib/settings/store';

  // The database answers while the router starts. The settings come last, as they reveal the page.
  const earlyReads = [freeGame, storedSettings].map((store) => store.subscribe(() => {}));
</script>

<script lang="ts">
  import { setRoundNews } from '$lib/game/round-news';
  import '../app.css';
  import { onMount } from 'svelte';
  import { beforeNavigate, goto, onNavigate } from '$app/navigation';
  import { hasSettled, hasTyping, loadPart, needsReload, wasReloaded } from '$lib/platform/parts';
  import { loadAllMessages } from '$lib/language/translations';
  import SavingNotice from '$lib/backup/screens/SavingNotice.svelte';
  import { applyLanguage } from '$lib/settings/language';
  import { savingTrouble } from '$lib/storage/stored';
  import { applyTheme } from '$lib/settings/theme';
  import Nav from '$lib/shell/Nav.svelte';
  import Notices from '$lib/shell/Notices.svelte';
  import { closeSheetsFirst } from '$lib/ui/sheets';

  let { children } = $props();

  setRoundNews(() => import('$lib/stats/screens/RoundNews.svelte'));

  /** Other downloads wait this long, so that they do not slow the first round. */
  const START_UP_MS = 1000;

  const settle = () => hasSettled.set(true);

  const reveal = () => delete document.documentElement.dataset.starting;

  async function startTheRest() {
    // Even if the database has still not answered.
    reveal();
    settle();
    void (await loadPart(() => import('$lib/shell/font'))).bringInFont();
    (await loadPart(() => import('$lib/ui/double-taps'))).stopDoubleTapsFallingThrough();
    (await loadPart(() => import('$lib/platform/offline'))).startServiceWorker();
    (await loadPart(() => import('$lib/shell/full-screen/offer'))).offerFullScreen();
  }

  onMount(() => {
    for (const release of earlyReads) release();
    setTimeout(startTheRest, START_UP_MS);
  });
  $effect(() => {
    if ($storedSettings) reveal();
  });
  beforeNavigate(closeSheetsFirst);
  onNavigate(async () => void (await loadAllMessages()));

  // Reloading is left to the player if it would lose something, or has just been tried.
  $effect(() => {
    if ($needsReload && !$savingTrouble && !hasTyping() && !wasReloaded()) location.reload();
  });

  // A link opened over its own page changes only the fragment, which the router does not follow.
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is the present address
  const followFragment = () => goto(location.href, { replaceState: true });

  const theme = $derived($storedSettings?.theme);
  $effect(() => theme && applyTheme(theme));
  $effect(() => $storedSettings && applyLanguage($storedSettings.language));
</script>

<svelte:window onhashchange={followFragment} onpointerdown={settle} onkeydown={settle} />

<main>
  <SavingNotice />
  {@render children()}
  <Notices />
</main>
<Nav />

<style>
  :global(#app) {
    --nav-size: clamp(47px, 7dvh, 60px);
  }
  main {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right)
      calc(var(--nav-size) + env(safe-area-inset-bottom)) env(safe-area-inset-left);
  }
  @media (orientation: landscape) and (max-height: 34rem) {
    :global(#app) {
      --nav-size: 62px;
    }
    main {
      padding-bottom: env(safe-area-inset-bottom);
      padding-left: calc(var(--nav-size) + env(safe-area-inset-left));
    }
  }
</style>
