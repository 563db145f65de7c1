import { get, writable } from 'svelte/store';
import { asset } from '$app/paths';
import { transact } from '../storage/database';
import { reachMilestone } from '../storage/milestones';
import { notice, notify } from './notices';
import { savingTrouble } from '../storage/stored';
import { m } from './offline-messages';

/** A new version, downloaded and waiting for the player's say or for the next launch. */
export const waitingUpdate = writable<ServiceWorker | undefined>();
/** Whether the service worker found every file in its cache when it was last asked. */
export const readyOffline = writable(false);

/** A connection can come back without the browser saying so. */
const RETRY_MS = 30_000;

function ask(worker: ServiceWorker, request: string, onReply: (reply: unknown) => void) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => onReply(data);
  worker.postMessage(request, [port2]);
}

/** News that nobody asked for must not displace an answer to the player. */
const noNotice = () =>
  new Promise<void>((resolve) => {
    const stop = notice.subscribe((text) => text || queueMicrotask(() => resolve(stop())));
  });

async function noteReadiness(isReady: boolean) {
  const wasReady = get(readyOffline);
  readyOffline.set(isReady);
  if (wasReady || !isReady) return;
  const now = Date.now();
  const isNews = await transact((draft) => reachMilestone(draft, 'offline-announced', now));
  if (!isNews) return;
  await noNotice();
  if (!get(savingTrouble)) notify(m.ready());
}

/** Has the service worker count its files, and fetch any that have gone. */
export async function checkDownload(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.getRegistration().catch(console.warn);
  // On a shared origin, the nearest worker may be another site's.
  const worker = registration?.active;
  if (worker?.scriptURL === new URL(asset('/service-worker.js'), location.href).href)
    ask(worker, 'repair', (isReady) => noteReadiness(isReady === true));
  else readyOffline.set(false);
}

function watchForUpdate(registration: ServiceWorkerRegistration) {
  const noteUpdate = () =>
    waitingUpdate.set((registration.active && registration.waiting) ?? undefined);
  const watchInstalling = () => {
    if (registration.installing) registration.installing.onstatechange = noteUpdate;
  };
  registration.onupdatefound = watchInstalling;
  watchInstalling();
  noteUpdate();
}

/** Downloads whatever is not here yet: the app, a lost file or a new version. */
async function catchUp() {
  void checkDownload();
  // These two fail when there is no connection, or when the browser forbids service workers.
  const registration = await navigator.serviceWorker
    .register(asset('/service-worker.js'))
    .catch(console.warn);
  if (!registration) return;
  watchForUpdate(registration);
  if (registration.active) await registration.update().catch(console.warn);
}

export function startServiceWorker(): void {
  if (!('serviceWorker' in navigator)) return;
  // A tunnel can cut the first download, and an installed app can stay open for weeks without the
  // navigation that makes a browser look for an update.
  const lookAgain = () => document.hidden || catchUp();
  document.addEventListener('visibilitychange', lookAgain);
  addEventListener('online', lookAgain);
  setInterval(() => get(readyOffline) || lookAgain(), RETRY_MS);
  navigator.serviceWorker.addEventListener('controllerchange', checkDownload);
  void catchUp();
}

export function applyUpdate(worker: ServiceWorker): void {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  ask(worker, 'activate-if-alone', () => notify(m.closeOtherTabs()));
}
