/// <reference lib="webworker" />
import { prerendered } from '$service-worker';

declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; integrity: string }[];
};

/** Leaves two of a browser's six connections to the game. */
const DOWNLOADS_AT_ONCE = 4;

/** As version 1.0.0 named it, so that its files are cleared away like any older version's. */
const CACHE_NAME = `workbox-precache-v2-${self.registration.scope}`;

/** A file is cached under its checksum, so an update waits beside the version that is in use. */
const files = self.__WB_MANIFEST.map(({ url, integrity }) => {
  const address = new URL(url, location.href).href;
  return { address, integrity, key: `${address}?checksum=${encodeURIComponent(integrity)}` };
});
const pages = new Set(prerendered.map((path) => location.origin + path));

const openCache = () => caches.open(CACHE_NAME);
const cachedKeys = async () => (await (await openCache()).keys()).map(({ url }) => url);

async function missingFiles() {
  const cached = await cachedKeys();
  return files.filter(({ key }) => !cached.includes(key));
}

async function deleteOldFiles() {
  const cache = await openCache();
  const old = (await cachedKeys()).filter((cached) => !files.some(({ key }) => key === cached));
  await Promise.all(old.map((key) => cache.delete(key)));
}

async function download({ address, integrity, key }: (typeof files)[number]) {
  // The browser's own cache saves a download, unless it holds the wrong file.
  const response = await fetch(address, { integrity }).catch(() =>
    fetch(address, { integrity, cache: 'reload' })
  );
  // A response that was redirected cannot answer a navigation, but its copy can.
  await (await openCache()).put(key, new Response(response.body, response));
}

async function downloadMissing() {
  const queue = (await missingFiles()).values();
  const lane = async () => {
    for (const file of queue) await download(file);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, lane));
}

let filling: Promise<void> | undefined;
const fill = () => (filling ??= downloadMissing().finally(() => (filling = undefined)));

/** The address of the page that another spelling, such as /stats or /stats/index.html, means. */
function pageAt(address: string) {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/(\/index\.html|\/)?$/, '/');
}

/** A copy of the game in a folder of this one has tabs of its own. */
const openTabs = async () =>
  (await self.clients.matchAll({ type: 'window', includeUncontrolled: true })).filter(({ url }) =>
    pages.has(pageAt(url))
  );

/**
 * Version 1.0.0 cached whatever arrived, so it may hold a page without the script that starts it.
 * Such a page cannot offer the update.
 */
async function deadPages() {
  const unchecked = (await cachedKeys()).filter((key) => !key.includes('=sha256-'));
  const starters = unchecked.flatMap((key) => /entry\/app\..*/.exec(key) ?? []);
  // A download that was cut short never served a page.
  if (!starters.length) return [];
  const dead: string[] = [];
  for (const key of unchecked.filter((key) => pages.has(pageAt(key)))) {
    const page = await (await caches.match(key))?.text();
    if (!starters.some((starter) => page?.includes(starter))) dead.push(pageAt(key));
  }
  return dead;
}

async function install() {
  await fill();
  if ((await deadPages()).length) void self.skipWaiting();
}

async function activate() {
  const dead = await deadPages();
  await deleteOldFiles();
  await self.clients.claim();
  // Not awaited: a navigation waits for the activation to end.
  for (const tab of await openTabs())
    if (dead.includes(pageAt(tab.url))) void tab.navigate(pageAt(tab.url));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

const fileAt = (url: string) => files.find(({ address }) => address === url);
/** Stands in for the pages that are not cached. */
const emptyPage = fileAt(new URL('any/', location.href).href);

/** A file that has gone from the cache is passed on unchecked: the host may have a newer version. */
async function answer(request: Request, key: string) {
  const cached = await caches.match(key, { cacheName: CACHE_NAME }).catch(console.warn);
  return cached ?? fetch(request);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const page = pageAt(request.url);
  // The query is ignored, as messaging apps add tracking parameters to the links that they open.
  const file = fileAt(origin + pathname) ?? (pages.has(page) && emptyPage);
  if (!file || request.method !== 'GET') return;
  // The router and the pages' relative links depend on the closing slash.
  const lacksSlash = request.mode === 'navigate' && pages.has(page) && !pathname.endsWith('/');
  event.respondWith(lacksSlash ? Response.redirect(page + search) : answer(request, file.key));
});

/** Replies whether every file is there, and again after fetching those that are not. */
async function repair(reply?: MessagePort) {
  const report = async () => reply?.postMessage(!(await missingFiles()).length);
  await report();
  await fill().finally(report);
}

/** Activating deletes the old version's files, which another open tab may still need. */
const activateIfAlone = async (reply?: MessagePort) =>
  (await openTabs()).length > 1 ? reply?.postMessage('not-alone') : self.skipWaiting();

self.addEventListener('message', (event) => {
  if (event.data === 'repair') event.waitUntil(repair(event.ports[0]).catch(console.warn));
  if (event.data === 'activate-if-alone') event.waitUntil(activateIfAlone(event.ports[0]));
});
