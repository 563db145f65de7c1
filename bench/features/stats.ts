import type { Page } from '@playwright/test';
import { readFilmRows } from '../../scripts/film-columns';
import { keysOf } from '../../src/lib/engine/letters';
import { button, goToTab, puzzle } from '../../tests/e2e/app';
import { historyRecords, sampleHistory } from '../../tests/sample-history';
import { medianOf, report, timeUntil, withApp } from '../harness';

/** Rounds in the history, and how long their statistics may take to be on screen. */
const LIMITS = [
  [20, 300],
  [10_000, 300],
  [100_000, 3000]
] as const;

/** A history whose oldest rounds, as far as they go, solve every film. */
function historyOf(rounds: number) {
  const titles = readFilmRows().map(([title]) => title);
  return sampleHistory(rounds).map((round, index) => {
    const secret = titles[index];
    return secret ? { ...round, secret, moves: [...keysOf(secret, 'latin')] } : round;
  });
}

const open = (page: Page, shown: string) => timeUntil(page, shown, () => goToTab(page, 'Stats'));

/** Starts the app anew, so that nothing of the last visit is left in memory. */
async function restart(page: Page) {
  await page.goto('./');
  await puzzle(page).waitFor();
}

async function measure(page: Page, rounds: number, limit: number) {
  const of = `${rounds.toLocaleString('en-GB')} rounds`;
  const figures = '[data-testid=stat-played]';
  const history = '[aria-label=History]';
  const stubs = 'section[aria-label=Films] li';
  const fromStart = (shown: string, runs: number) =>
    medianOf(() => restart(page).then(() => open(page, shown)), runs);
  const show = (view: string, shown: string) =>
    timeUntil(page, shown, () => button(page, view).click());
  const settled = () => page.locator('[aria-label=Achievements]').waitFor();

  // The history was written behind the app's back, so this first opening counts every round.
  report(`Overview, ${of}, with no saved figures`, await fromStart(figures, 1));
  await settled();
  report(`Overview, ${of}`, await fromStart(figures, 5), { limit });
  report(`Overview down to the last chart, ${of}`, await fromStart('[aria-label=Achievements]', 1));

  // It is opened at once, while the overview is still at work.
  const collection = () => fromStart(figures, 1).then(() => show('Collection', stubs));
  report(`Collection, ${of}`, await medianOf(collection, 5), { limit });
  const find = () => page.getByRole('searchbox').fill('no such film');
  report(`Search the collection, ${of}`, await timeUntil(page, `main:not(:has(${stubs}))`, find));

  // The coach's work would otherwise be counted as the search's.
  await button(page, 'Overview').click();
  await page.getByRole('img', { name: /^Skill: ./ }).waitFor();
  report(`History, ${of}`, await show('History', history));
  const searchBox = page.getByLabel('Search the history');
  const search = () => searchBox.fill('no such film');
  report(`Search, ${of}`, await timeUntil(page, `${history} ul:not(:has(li))`, search));

  await button(page, 'All rounds').click();
  const filter = () => page.getByLabel('Rules').selectOption('Classic');
  report(`Filter, ${of}`, await timeUntil(page, 'dialog [aria-disabled=false]', filter));
}

export default async function statistics(): Promise<void> {
  for (const [rounds, limit] of LIMITS) {
    const records = await historyRecords(historyOf(rounds));
    await withApp(records, (page) => measure(page, rounds, limit));
  }
}
