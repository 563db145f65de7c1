import { makeLessonLink } from '../../src/lib/lists/lesson-link';
import {
  button,
  clueButton,
  expect,
  guess,
  key,
  lose,
  missesLeft,
  playFilm,
  puzzle,
  readRecords,
  result,
  secretOf,
  test,
  win,
  writeRecords
} from './app';
import { chooseBackup, listRecords, restore, saveBackup } from './data';

const ENTRIES = [
  { secret: 'otter', clue: 'An otter swims' },
  { secret: 'heron', clue: 'It wades' },
  { secret: 'stoat', clue: 'It hunts' }
];
const LIST = { id: 'own-week', name: 'Week 3', alphabet: 'latin', editedAt: 1, entries: ENTRIES };
const SLOT = 'run:own-week';
const PUPIL_SLOT = 'run:lesson-own-week';

const chip = (page) => page.locator('header .chip').first();
const position = (page) => page.getByTestId('position');
const clues = (page) => page.getByRole('list', { name: 'Clues' });
const wordsUnder = (page, name) => page.getByRole('region', { name }).getByRole('listitem');
const monster = (page) => page.getByRole('img', { name: /^Popcorn monster/ });

async function goOn(page, label = 'Next word') {
  await button(page, label).click();
  await expect(result(page)).toBeHidden();
}

async function playOne(page, slot, outcome, label?) {
  const secret = await secretOf(page, slot);
  await outcome(page, slot);
  await goOn(page, label);
  return secret;
}

/** The browser's speech, with no voices until `addVoices`, and refusing while `refuses` is set. */
const standInForSpeech = (page) =>
  page.addInitScript(() => {
    let voices = [];
    const speech = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      cancel() {},
      speak({ text, voice, onerror }) {
        if (window.refuses) setTimeout(() => onerror({ error: 'not-allowed' }));
        else window.spoken.push(`${voice.name}: ${text}`);
      }
    });
    Object.defineProperty(window, 'speechSynthesis', { value: speech });
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    window.spoken = [];
    window.addVoices = (more) => {
      voices = [...voices, ...more];
      speech.dispatchEvent(new Event('voiceschanged'));
    };
  });

test('a short list finishes, keeps its progress in a backup, and retries the missed', async ({
  page
}) => {
  await writeRecords(page, listRecords(LIST));
  await page.goto('lists/');
  await expect(page.getByRole('link', { name: 'Deal to teams' })).toHaveAttribute(
    'href',
    /friends\/#list=own-week$/
  );
  await button(page, 'Play').click();
  await expect(position(page)).toHaveText('1 of 3');
  await expect(clues(page)).toBeHidden();
  const missed = await playOne(page, SLOT, lose);

  const second = await secretOf(page, SLOT);
  await chip(page).click();
  await page.getByLabel('Show clues from the start').click();
  await page.keyboard.press('Escape');
  const shown = { otter: 'An … swims', heron: 'It wades', stoat: 'It hunts' };
  await expect(clues(page)).toHaveText(shown[second]);
  await expect(page.getByRole('dialog')).toBeHidden();
  await win(page, SLOT);
  await expect(result(page)).toHaveAttribute('data-points', '100');

  await page.goto('settings/');
  const backup = await saveBackup(page);
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').click();
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  await chooseBackup(page, backup);
  await restore(page);
  await page.goto('./');
  await chip(page).click();
  await button(page, 'Week 3 2 of 3 · 1 to try again').click();
  await goOn(page);
  await expect(position(page)).toHaveText('3 of 3');
  await expect(clues(page)).toBeVisible();
  const third = await playOne(page, SLOT, win, 'See how you did');
  expect([missed, second, third].sort()).toEqual(['heron', 'otter', 'stoat']);

  await page.reload();
  await expect(page.getByTestId('summary')).toContainText('2 of 3 found');
  await expect(wordsUnder(page, 'Missed')).toHaveText([missed]);
  await button(page, 'Try the missed ones again').click();
  await expect(position(page)).toHaveText('1 of 1');
  await page.reload();
  expect(await playOne(page, SLOT, win, 'See how you did')).toBe(missed);
  await expect(wordsUnder(page, 'Found')).toHaveCount(3);
  await expect(button(page, 'Try the missed ones again')).toBeHidden();
  await button(page, 'Start again').click();
  await expect(position(page)).toHaveText('1 of 3');
});

test('a stored selection of 50 entries leaves free play, and one of 51 stays', async ({ page }) => {
  for (const size of [51, 50]) {
    const entries = Array.from({ length: size }, (_, at) => ({ secret: `word ${at}` }));
    await writeRecords(page, {
      ...listRecords({ ...LIST, entries }),
      settings: { selection: LIST.id },
      'round:free': null
    });
    await page.goto('./');
    await expect(chip(page)).toHaveText('Week 3');
    await expect(position(page)).toHaveText(size === 50 ? ['1 of 50'] : []);
  }
  await page.goto('./');
  await expect(chip(page)).toHaveText('Films');
});

test('a pupil’s link opens on a round with the teacher’s choices, and hides the words', async ({
  page
}) => {
  await writeRecords(page, listRecords(LIST));
  await page.goto('lists/');
  await button(page, 'Share').click();
  const box = page.getByRole('dialog').getByRole('textbox');
  for (const choose of [
    () => page.getByLabel('Misses').selectOption('5'),
    () => page.getByLabel('Show clues from the start').click()
  ]) {
    const before = await box.inputValue();
    await choose();
    await expect(box).not.toHaveValue(before);
  }
  const link = await box.inputValue();
  await expect
    .poll(async () => (await readRecords(page)).listChoices[LIST.id])
    .toEqual({ picture: 'monster', missLimit: 5, showsClues: true });

  await writeRecords(page, {
    'list:own-week': null,
    'list-summary:own-week': null,
    listChoices: null,
    settings: { picture: 'gallows', rules: 'traditional' }
  });
  await page.goto(link);
  await expect(puzzle(page)).toHaveAttribute('data-mask', '_____');
  await expect(missesLeft(page)).toHaveText('5');
  await expect(monster(page)).toBeVisible();
  await expect(page).toHaveTitle(/Popcorn Monster/);
  await expect(clues(page)).toBeVisible();

  const expectNoWords = async () =>
    expect(await page.content()).not.toMatch(/\b(otter|heron|stoat)\b/);
  await guess(page, 'z');
  await chip(page).click();
  await button(page, 'Play something else').click();
  await expect(button(page, 'Week 3 0 of 3')).toBeVisible();
  await expectNoWords();
  for (const [route, sign] of [
    ['lists/', 'Been sent a link?'],
    ['stats/', 'played']
  ]) {
    await page.goto(route);
    await expect(page.getByRole('main')).toContainText(sign);
    await expect(page.getByRole('article')).toBeHidden();
    await expectNoWords();
  }
});

test('the notice of a corrected link is not displaced by the offline copy’s', async ({
  page,
  server
}) => {
  const lesson = { ...LIST, language: 'en', picture: 'monster', showsClues: false, missLimit: 7 };
  server.cut((url) => url.includes('service-worker'));
  const open = async (madeAt, secret) =>
    page.goto(`lesson/#${await makeLessonLink({ ...lesson, madeAt, entries: [{ secret }] })}`);
  await open(1, 'otter');
  await expect(puzzle(page)).toBeVisible();
  await page.locator('.notices').evaluate((notices) => {
    window.notices = [];
    const note = () => window.notices.push([notices.innerText, performance.now()]);
    new MutationObserver(note).observe(notices, {
      subtree: true,
      childList: true,
      characterData: true
    });
  });
  await open(2, 'badger');
  await expect(puzzle(page)).toHaveAttribute('data-mask', '______');
  server.reconnect();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  const [[first, shownAt], [, goneAt]] = await page.evaluate(() => window.notices);
  expect(first).toContain('is updated');
  expect(goneAt - shownAt).toBeGreaterThan(4000);
});

test('a corrected link updates the pupil’s copy, and an older one does not undo it', async ({
  page
}) => {
  const choices = { language: 'en', picture: 'monster', showsClues: false, missLimit: 7 };
  const open = async (madeAt, ...secrets) => {
    const entries = secrets.map((secret) => ({ secret }));
    await page.goto(`lesson/#${await makeLessonLink({ ...LIST, ...choices, madeAt, entries })}`);
  };
  await open(1, 'otter', 'heron');
  const found = await playOne(page, PUPIL_SLOT, win);
  await guess(page, 'z');

  await open(2, found, 'badger');
  await expect(page.getByText('“Week 3” is updated.')).toBeVisible();
  await expect(puzzle(page)).toHaveAttribute('data-mask', '______');
  await page.goto('lists/');
  await open(1, 'otter', 'heron');
  await expect(position(page)).toHaveText('2 of 2');
  expect(await playOne(page, PUPIL_SLOT, win, 'See how you did')).toBe('badger');
  await expect(wordsUnder(page, 'Found')).toHaveText([found, 'badger']);

  await page.goto('./');
  await chip(page).click();
  await page.getByRole('button', { name: /^Week 3/ }).click();
  await expect(page.getByTestId('summary')).toBeVisible();
  await chip(page).click();
  await button(page, 'Remove this list').click();
  await page
    .getByRole('dialog', { name: /^Remove/ })
    .getByText('Remove this list')
    .click();
  await expect.poll(async () => (await readRecords(page)).lessons).toEqual([]);
  await page.goto('lesson/#p2.cut');
  await expect(page.getByRole('alert')).toContainText('cut short');
});

test('a picture word has its emoji, its translation, and only a local voice', async ({ page }) => {
  await standInForSpeech(page);
  await page.goto('./');
  await chip(page).click();
  await page.getByRole('button', { name: /^Pictures/ }).click();
  await expect(missesLeft(page)).toHaveText('10');
  await expect(monster(page)).toBeVisible();
  await expect(page).toHaveTitle(/Popcorn Monster/);
  expect((await page.locator('[data-key]').allInnerTexts()).join('')).toBe(
    'abcdefghijklmnopqrstuvwxyz'
  );

  await chip(page).click();
  await page.getByLabel('Language of the words').selectOption('es');
  await page.getByRole('button', { name: /^Animals/ }).click();
  const stored = async () => (await readRecords(page))['round:pictures'];
  await expect.poll(async () => (await stored()).selection).toBe('pictures-es/animals');
  const { secret, emoji, clue } = await stored();
  await expect(page.getByTestId('emoji')).toHaveText(emoji);
  await expect(key(page, 'ñ')).toBeVisible();
  await win(page, 'pictures');
  await expect(result(page)).toContainText(clue);

  const hear = button(page, 'Hear the word');
  const addVoice = (name, lang, localService) =>
    page.evaluate((voice) => window.addVoices([voice]), {
      name,
      lang,
      localService,
      default: false
    });
  await expect(hear).toBeHidden();
  await addVoice('Online', 'es-ES', false);
  await addVoice('English', 'en-GB', true);
  await expect(hear).toBeHidden();
  await addVoice('Local', 'es_ES', true);
  await hear.click();
  expect(await page.evaluate('spoken')).toEqual([`Local: ${secret}`]);
  await page.evaluate('refuses = true');
  await hear.click();
  await expect(page.getByText('would not read the word aloud')).toBeVisible();

  // A translation that is the same word is no clue, so a letter comes instead.
  for (const [secret, clue, mask] of [
    ['perro', 'dog', '_____'],
    ['panda', 'panda', 'p____']
  ]) {
    const round = { id: secret, mode: 'pictures', rules: 'classic', alphabet: 'spanish' };
    await writeRecords(page, { 'round:pictures': { ...round, secret, clue, emoji, moves: [] } });
    await page.goto('pictures/');
    await clueButton(page).click();
    await expect(clues(page)).toHaveText(clue === secret ? [] : [clue]);
    await expect(puzzle(page)).toHaveAttribute('data-mask', mask);
  }
});

test('children get the monster unless the player has chosen a picture', async ({ page }) => {
  await playFilm(page, 'Jaws', { selection: 'films/children' });
  await expect(monster(page)).toBeVisible();
  await expect(page).toHaveTitle(/Popcorn Monster/);
  await expect(page.getByRole('main')).not.toContainText('Hangman');
  await page.goto('settings/');
  await expect(page.getByRole('radio', { name: 'Automatic' })).toBeChecked();
  await page.getByRole('radio', { name: 'Stick figure' }).check();
  await expect.poll(async () => (await readRecords(page)).settings.picture).toBe('gallows');
  for (const route of ['./', 'pictures/']) {
    await page.goto(route);
    await expect(page.getByRole('img', { name: /^Gallows/ })).toBeVisible();
    await expect(page).toHaveTitle(/Hangman/);
  }
});
