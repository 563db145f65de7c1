import { writable } from 'svelte/store';
import { m } from './messages';

const SHOWN_FOR_MS = 5000;

/** A passing message. */
export const notice = writable<string | undefined>();

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string): void {
  notice.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => notice.set(undefined), SHOWN_FOR_MS);
}

/** For code or a list that is asked for without a connection, before it has been cached. */
export const notifyNotLoaded = (): void => notify(m.notDownloaded());
