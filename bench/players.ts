import { cpSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { cachedForOffline, puzzle, writeRecords } from '../tests/e2e/app';
import { serve } from '../tests/e2e/server';
import { historyRecords, sampleHistory } from '../tests/sample-history';
import { inProfile, newProfile, PAUSE_MS, report, slowDown, timeUntil, withApp } from './harness';

export interface Player {
  /** The installed app, on its play screen, with the CPU slowed. */
  page: Page;
  /** Reports under this player's name. */
  report: typeof report;
  /** After a player's pause, reports the time from `act` until `shown` is painted. */
  time: (what: string, shown: string, act: () => Promise<unknown>) => Promise<void>;
}

async function asPlayer(name: string, page: Page): Promise<Player> {
  await puzzle(page).waitFor();
  const reportAs: typeof report = (what, ...figure) => report(`${what}, ${name}`, ...figure);
  return {
    page,
    report: reportAs,
    async time(what, shown, act) {
      await page.waitForTimeout(4 * PAUSE_MS);
      reportAs(what, await timeUntil(page, shown, act));
    }
  };
}

/** A profile's data belongs to one address, so its server stays up. */
async function fillHeavyProfile() {
  const [server, profile] = [await serve(), newProfile()];
  await inProfile(profile, server.url, async (page) => {
    await writeRecords(page, await historyRecords(sampleHistory(100_000)));
    // A player's figures are saved as they play. These two screens count them all.
    await page.goto('stats/');
    await page.locator('[aria-label=Achievements]').waitFor();
    await page.goto('./');
    await page.getByText(/streak/i).waitFor();
    await cachedForOffline(page);
  });
  return { server, profile };
}

let heavy: Awaited<ReturnType<typeof fillHeavyProfile>> | undefined;

/** Measures for a new player, then for one with 100,000 rounds, whose profile is filled only once. */
export async function forBothPlayers(measure: (player: Player) => Promise<void>): Promise<void> {
  await withApp({}, async (page) => measure(await asPlayer('no rounds', page)));
  heavy ??= await fillHeavyProfile();
  const copy = newProfile();
  cpSync(heavy.profile, copy, { recursive: true });
  await inProfile(copy, heavy.server.url, async (page) => {
    await page.goto('./');
    await slowDown(page);
    await measure(await asPlayer('100,000 rounds', page));
  }).finally(() => rmSync(copy, { recursive: true, force: true }));
}

export async function removeHeavyPlayer(): Promise<void> {
  if (!heavy) return;
  await heavy.server.stop();
  rmSync(heavy.profile, { recursive: true, force: true });
}
