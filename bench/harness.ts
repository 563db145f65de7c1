import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/browser';
import { cachedForOffline, key, writeRecords } from '../tests/e2e/app';
import { serve } from '../tests/e2e/server';

const CPU_SLOWDOWN = 4;
const RUNS = 7;
/** Between actions: a quick player's pace. */
export const PAUSE_MS = 250;

export const percentile = (times: number[], share: number): number =>
  [...times].sort((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;

export async function medianOf(measure: () => Promise<number>, runs = RUNS): Promise<number> {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure());
  return percentile(times, 0.5);
}

export function report(what: string, value: number, { unit = 'ms', limit = Infinity } = {}): void {
  const figure = `${value.toFixed(unit === 'x' ? 2 : 0)} ${unit}`.padStart(10);
  const verdict =
    limit === Infinity
      ? ''
      : `  ${value <= limit ? 'within' : 'OVER'} ${Number(limit.toFixed(2))} ${unit}`;
  console.log(`${what.padEnd(58)}${figure}${verdict}`);
}

export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

export const newProfile = (): string => mkdtempSync(join(tmpdir(), 'hangman-bench-'));

/** A phone-sized browser whose profile is on disk, as a player's is. */
export async function inProfile<T>(
  profile: string,
  baseURL: string,
  use: (page: Page) => Promise<T>,
  locale = 'en-GB'
): Promise<T> {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    baseURL,
    locale,
    viewport: { width: 390, height: 844 },
    hasTouch: true
  });
  try {
    // tsx names functions through this helper, also in those that are sent to the page.
    await context.addInitScript('globalThis.__name = (value) => value');
    context.setDefaultTimeout(120_000);
    return await use(context.pages()[0] ?? (await context.newPage()));
  } finally {
    await context.close();
  }
}

/** The same, in a fresh profile. */
export function withPhone<T>(
  baseURL: string,
  use: (page: Page) => Promise<T>,
  locale?: string
): Promise<T> {
  const profile = newProfile();
  return inProfile(profile, baseURL, use, locale).finally(() =>
    rmSync(profile, { recursive: true, force: true })
  );
}

/** The installed app, on its play screen, holding `records`, with the CPU slowed. */
export async function withApp<T>(records: object, use: (page: Page) => Promise<T>): Promise<T> {
  const server = await serve();
  return withPhone(server.url, async (page) => {
    await writeRecords(page, records);
    await page.goto('./');
    await cachedForOffline(page);
    await slowDown(page);
    return use(page);
  }).finally(server.stop);
}

/** From the input event that `act` causes until the frame that shows a match for `selector` is painted. */
export async function timeUntil(
  page: Page,
  selector: string,
  act: () => Promise<unknown>
): Promise<number> {
  const timing = await page.evaluateHandle((selector) => {
    if (document.querySelector(selector)) throw new Error(`${selector} is there already.`);
    let start: number | undefined;
    for (const type of ['click', 'keydown', 'input', 'change']) {
      addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
    }
    const elapsed = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - (start ?? NaN));
        requestAnimationFrame(() => port2.postMessage('painted'));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
    return { elapsed };
  }, selector);
  await act();
  return timing.evaluate(({ elapsed }) => elapsed);
}

/** Opens an address afresh, and gives the time until a match for `selector` is painted. */
export async function timeToShow(page: Page, address: string, selector: string): Promise<number> {
  await page.goto('about:blank');
  const watcher = await page.addInitScript((selector) => {
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true });
    });
    Object.assign(window, { shown });
  }, selector);
  await page.goto(address, { waitUntil: 'commit' });
  const time = await page.evaluate<number>('shown');
  await watcher.dispose();
  return time;
}

export const timeToPlayable = (page: Page, address: string): Promise<number> =>
  timeToShow(page, address, '[data-testid=puzzle]');

/** From a touch on a key until `shown` is painted. */
export async function timeTap(page: Page, letter: string, shown: string): Promise<number> {
  const { x, y } = await key(page, letter).evaluate((key) => key.getBoundingClientRect());
  // A locator's tap would add its own checks to the page's work.
  return timeUntil(page, shown, () => page.touchscreen.tap(x + 10, y + 10));
}

/** The list of guessed letters changes with the board, and outlasts the keys at the round's end. */
export const timeGuess = (page: Page, letter: string): Promise<number> =>
  timeTap(page, letter, `[data-testid=guessed] [aria-label^="${letter}," i]`);
