import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { writeRecords } from '../../tests/e2e/app';
import { historyRecords, sampleHistory } from '../../tests/sample-history';
import { medianOf, report, timeUntil, withApp } from '../harness';

const PREVIEW_LIMIT_MS = 500;
const PREVIEW = '[data-testid=preview]';
const WORDS = readFileSync('src/lib/catalogue/words/words-medium.txt', 'utf8').trim().split('\n');

/** Different two-word secrets, about as long as film titles. */
const secrets = (count: number) =>
  Array.from(
    { length: count },
    (_, at) => `${WORDS[at % WORDS.length]} ${WORDS[Math.floor(at / WORDS.length)]}`
  );

const plain = (count: number) => secrets(count).join('\n');
const withClues = (count: number) =>
  ['Title,Clue', ...secrets(count).map((secret, at) => `${secret},"Clue, ${at}"`)].join('\r\n');
const kvtml = (count: number) =>
  `<kvtml version="2.0"><entries>${secrets(count)
    .map(
      (secret, at) =>
        `<entry id="${at}"><translation id="0"><text>${secret}</text><comment>Clue ${at}</comment></translation></entry>`
    )
    .join('\n')}</entries></kvtml>`;

const choose = (page: Page, text: string) =>
  page
    .getByLabel('Choose file')
    .setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function paste(page: Page, text: string) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByLabel('Secrets, one on each line').focus();
  await page.keyboard.press('ControlOrMeta+V');
}

/** Each run is on a fresh page, as a player's one import is. */
const timePreview = (page: Page, give: typeof choose, text: string) =>
  medianOf(async () => {
    await writeRecords(page, { 'unsaved-list:new': null });
    await page.goto('lists/');
    await page.getByText('Been sent a link?').waitFor();
    return timeUntil(page, PREVIEW, () => give(page, text));
  }, 3);

async function measure(player: string, page: Page) {
  await page.context().grantPermissions(['clipboard-write']);
  const limit = PREVIEW_LIMIT_MS;
  const small = await timePreview(page, choose, plain(10_000));
  report(`Preview a file of 10,000 lines, ${player}`, small, { limit });
  const pasted = await timePreview(page, paste, plain(10_000));
  report(`Preview 10,000 pasted lines, ${player}`, pasted, { limit });
  const clued = await timePreview(page, choose, withClues(10_000));
  report(`Preview a CSV of 10,000 with clues, ${player}`, clued, { limit });
  const tagged = await timePreview(page, choose, kvtml(10_000));
  report(`Preview a KVTML file of 10,000 with clues, ${player}`, tagged, { limit });
  const large = await timePreview(page, choose, plain(100_000));
  report(`Preview a file of 100,000 lines, ${player}`, large, { limit: 10 * small });
  const save = () => page.getByRole('button', { name: 'Save list' }).click();
  report(`Save those 100,000, ${player}`, await timeUntil(page, 'article', save));
}

export default async function benchLists(): Promise<void> {
  await withApp({}, (page) => measure('new player', page));
  const heavy = await historyRecords(sampleHistory(10_000));
  await withApp(heavy, (page) => measure('heavy player', page));
}
