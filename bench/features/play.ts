import type { Page } from '@playwright/test';
import { clueButton, solveButton, button, goToTab, key, playFilm } from '../../tests/e2e/app';
import {
  medianOf,
  PAUSE_MS,
  percentile,
  report,
  timeGuess,
  timeTap,
  timeToPlayable,
  timeUntil
} from '../harness';
import { forBothPlayers } from '../players';

const TITLES = [
  'Jaws',
  'The Grand Budapest Hotel',
  'Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb'
];
const DAILY_PUZZLE = 'body:has([href$="daily/"][aria-current]) [data-testid=puzzle]';
const LETTERS = 'etzaoqinxsrhl';

/** Long enough for the last guess's animation to have ended. */
const STEADY_PAUSE_MS = 700;

async function timeTaps(page: Page, pause: number): Promise<number[]> {
  const times = [];
  for (const title of [...TITLES, ...TITLES]) {
    await playFilm(page, title, { rules: 'traditional' });
    for (const letter of LETTERS) {
      await page.waitForTimeout(pause);
      if (!(await key(page, letter).isVisible())) break;
      times.push(await timeGuess(page, letter));
    }
  }
  return times;
}

async function timePencilling(page: Page): Promise<number[]> {
  const times = [];
  for (const title of TITLES) {
    await playFilm(page, title);
    await solveButton(page).click();
    await page.locator('.cursor').waitFor();
    for (const letter of title.toLowerCase().replace(/[^a-z]/g, '')) {
      await page.waitForTimeout(PAUSE_MS);
      await page.evaluate(() => document.querySelector('.cursor')?.setAttribute('data-next', ''));
      times.push(await timeTap(page, letter, '[data-next].pencilled'));
      await page.evaluate(() =>
        document.querySelector('[data-next]')?.removeAttribute('data-next')
      );
    }
  }
  return times;
}

/** Each action once, in the order that a player might meet them. */
async function timeActions(page: Page): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  const time = async (action: string, selector: string, act: () => Promise<unknown>) => {
    await page.waitForTimeout(PAUSE_MS);
    times.set(action, await timeUntil(page, selector, act));
  };
  const press = (name: string) => () => button(page, name).click();
  const tab = (name: string) => () => goToTab(page, name);

  await playFilm(page, 'Jaws');
  await time('First clue', '[aria-label=Clues]', () => clueButton(page).click());
  await time('Open Solve', '.cursor', () => solveButton(page).click());
  await time('Pencil a letter', '.pencilled', () => key(page, 'j').click());
  await page.keyboard.type('aws');
  await time('Send the answer', '[data-testid=result]', () => page.keyboard.press('Enter'));
  await time('Share link and QR code', 'dialog textarea', press('Share'));
  await page.goBack();
  await time('Play again', '[data-key]', press('Play again'));
  await time('Open the chooser', 'dialog [aria-pressed]', () =>
    page.locator('header .chip').click()
  );
  await page.goBack();
  await time('Open the daily film', DAILY_PUZZLE, tab('Daily'));
  await time('Open its calendar', 'dialog[open]', () => page.locator('header .chip').click());
  await page.goBack();
  await time('Open More', 'main a[href$="/help/"]', tab('More'));
  await time('Open Settings', 'input[type=radio]', () =>
    page.getByRole('link', { name: 'Settings' }).click()
  );
  await page.goBack();
  await time('Open Help', 'a[href$="licences.txt"]', () =>
    page.getByRole('link', { name: 'How to play' }).click()
  );
  return times;
}

export default async function play() {
  const players: { start: number; tap: number }[] = [];
  await forBothPlayers(async ({ page, report }) => {
    const start = await medianOf(() => timeToPlayable(page, './'), 15);
    report('Relaunch', start);
    const taps = {
      quick: await timeTaps(page, PAUSE_MS),
      steady: await timeTaps(page, STEADY_PAUSE_MS),
      pencilling: await timePencilling(page)
    };
    for (const [pace, times] of Object.entries(taps)) {
      report(`Tap to letter, ${pace}, median`, percentile(times, 0.5));
      report(`Tap to letter, ${pace}, 95th percentile`, percentile(times, 0.95), { limit: 50 });
    }
    const rounds = [await timeActions(page), await timeActions(page), await timeActions(page)];
    for (const action of rounds[0].keys()) {
      const times = rounds.map((round) => round.get(action) ?? NaN);
      report(action, percentile(times, 0.5));
    }
    players.push({ start, tap: percentile(taps.steady, 0.5) });
  });
  const [fresh, heavy] = players;
  const withinTenPercent = { unit: 'x', limit: 1.1 };
  report('Relaunch, 100,000 rounds against none', heavy.start / fresh.start, withinTenPercent);
  report('Tap, 100,000 rounds against none', heavy.tap / fresh.tap, withinTenPercent);
}
