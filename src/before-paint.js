// Runs in each page before its first paint. svelte.config.js minifies it into app.html, in
// syntax old enough for the browsers that it turns away.
{
  const root = document.documentElement;
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector('[rel=manifest]'));
  const home = manifest.href.replace(/[^/]*$/, '');

  const wanted = [...navigator.languages];
  try {
    root.dataset.theme = localStorage.getItem('hangman-theme') || 'system';
    wanted.unshift(localStorage.getItem('hangman-language') || '');
  } catch {
    // With storage blocked, the browser's own theme and language apply.
  }
  for (const tag of wanted.reverse()) {
    for (const locale of String(root.dataset.locales).split(',')) {
      if (tag.split('-')[0] === locale.split('-')[0]) root.lang = locale;
    }
  }

  const isTranslated = root.lang !== 'en-GB';
  // Written out in full, because a relative address would break as the page's own changes.
  manifest.href = `${home}manifest.${isTranslated ? `${root.lang}.` : ''}webmanifest`;
  const address = `${home}languages/${root.lang}`;
  const isCached = !!navigator.serviceWorker?.controller;
  const isHome = location.origin + location.pathname === home;
  const isAll = isCached || !isHome;
  const messages =
    isTranslated &&
    fetch(`${address}${isAll ? '' : '.first'}.json`)
      .then((response) => response.json())
      .catch(console.warn);
  if (messages) {
    root.dataset.starting = '';
    Object.assign(window, { earlyMessages: { address, isAll, messages } });
  }

  if (
    !window.DecompressionStream ||
    !CSS.supports('selector(:has(a)) and (grid-template-rows:subgrid)')
  ) {
    // The last tag hides the rest of the page and keeps it from running.
    document.write(
      '<p role="alert" style="margin:2em">This browser is too old for the game. It needs iOS or Safari 16.4, Chrome 117, Firefox 121 or later.</p><plaintext hidden>'
    );
    if (messages)
      messages.then(({ tooOld }) =>
        Object.assign(document.querySelector('p') ?? {}, { textContent: tooOld })
      );
  }

  // The browser may make its offer before the app's script has arrived.
  addEventListener('beforeinstallprompt', (installOffer) => {
    installOffer.preventDefault();
    Object.assign(window, { installOffer });
  });
  addEventListener('appinstalled', () => Object.assign(window, { installOffer: undefined }));

  if (isCached) {
    root.dataset.font = 'all';
    if (isHome) root.dataset.starting = 'cached';
    // A page that is not laid out would not ask for it.
    document.fonts.load('1em Rubik').catch(console.warn);
  } else {
    const AFTER_FIRST_PAINT_MS = 150;
    // The browser is slow at each of these the first time, and idle while the scripts download.
    setTimeout(() => {
      new Intl.PluralRules(root.lang);
      new Intl.NumberFormat(root.lang);
      try {
        const opening = indexedDB.open('hangman');
        // Making the database is left to the app.
        opening.onupgradeneeded = () => /** @type {IDBTransaction} */ (opening.transaction).abort();
        opening.onsuccess = () => opening.result.close();
      } catch {
        // The app says so if storage is blocked.
      }
    }, AFTER_FIRST_PAINT_MS);
  }
}
