import { readdirSync, readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { ALPHABETS } from '../../src/lib/engine/alphabets';
import { makeFragment } from '../../src/lib/links/fragment';
import {
  clueButton,
  button,
  cachedForOffline,
  expect,
  goToMore,
  goToTab,
  pasteLink,
  puzzle,
  readRecords,
  secretOf,
  test,
  win
} from './app';

const FOLDER = 'tests/fixtures/lists';
const FILMS = readFileSync(`${FOLDER}/plain.txt`, 'utf8').trim().split('\n');
const VERSION_1 = readFileSync('tests/fixtures/list-link-v1.txt', 'utf8').trim();
const LINKED = ['Amélie', 'I, Robot', 'Jaws'];

const box = (page) => page.getByLabel('Secrets, one on each line');
const previewed = (page) => page.getByTestId('preview').locator('[data-secret]');
const count = (page) => page.getByTestId('preview-count');
const cards = (page) => page.getByRole('article');
const numbered = (length) => Array.from({ length }, (_, index) => `word ${index}`).join('\n');

const choose = (page, name, contents, encoding = 'utf8') =>
  page
    .getByLabel('Choose file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents, encoding) });

async function save(page, name) {
  if (name) await page.getByLabel('List name').fill(name);
  await button(page, 'Save list').click();
  await expect(count(page)).toBeHidden();
}

async function add(page, text, name) {
  await box(page).fill(text);
  await save(page, name);
}

/** The box for a new list has the same label, and stays until the list has loaded. */
async function edit(page) {
  await button(page, 'Edit').click();
  await expect(page.getByRole('heading', { name: /^Edit / })).toBeFocused();
}

const storedLists = async (page) =>
  Object.entries(await readRecords(page))
    .filter(([key]) => key.startsWith('list:'))
    .map(([, list]) => list);

const slotOf = async (page) => `run:${(await storedLists(page))[0].id}`;

test.beforeEach(({ page }) => page.goto('lists/'));

test('each sample file gives the five films, ready to save', async ({ page }) => {
  for (const file of readdirSync(FOLDER)) {
    await page.getByLabel('Choose file').setInputFiles(`${FOLDER}/${file}`);
    await expect(previewed(page), file).toHaveText(FILMS);
    await expect(count(page)).toHaveText('5 secrets');
    await save(page);
  }
  await expect(cards(page)).toContainText(['5 secrets', '5 secrets']);
  await expect(page.locator(':focus')).toHaveText('Play');
});

for (const [how, give] of [
  ['typed', (page) => box(page).fill('cat')],
  ['chosen', (page) => choose(page, 'pets.txt', 'cat')]
]) {
  test(`a list ${how} before the script has loaded is previewed`, async ({ page }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/*.js', (route) => held.then(() => route.continue()));
    await page.reload({ waitUntil: 'commit' });
    await give(page);
    release();
    await expect(previewed(page)).toHaveText(['cat']);
  });
}

test('a toss-up is asked about, and every choice is made above Save list', async ({ page }) => {
  await box(page).fill('Pets\ncat\tKatze\ndog\tHund');
  await expect(previewed(page)).toHaveText(['Pets', 'cat', 'dog']);
  await page.getByRole('group', { name: 'What is “Pets”?' }).getByLabel('A heading').check();
  await expect(previewed(page)).toHaveText(['cat', 'dog']);
  await expect(page.getByLabel('List name')).toHaveValue('Pets');
  await expect(page.getByLabel('Secrets from')).toBeHidden();
  await page.getByRole('group', { name: 'Which is to be guessed?' }).getByLabel('Katze').check();
  await expect(previewed(page)).toHaveText(['Katze', 'Hund']);
  await expect(previewed(page).first()).toHaveAttribute('data-clue', 'cat');
  const { y } = await button(page, 'Save list').boundingBox();
  for (const pick of await page.getByRole('combobox').all())
    expect((await pick.boundingBox()).y).toBeLessThan(y);
  await page.getByLabel('Separator').selectOption('none');
  await page.getByLabel('Header row').check();
  await expect(previewed(page)).toHaveText(['cat Katze', 'dog Hund']);

  await button(page, 'Clear').click();
  await box(page).fill('Paris: France\nOslo: Norway');
  await expect(previewed(page)).toHaveText(['Paris: France', 'Oslo: Norway']);
  await page.getByLabel('A clue', { exact: true }).check();
  await expect(previewed(page)).toHaveText(['Paris', 'Oslo']);

  await button(page, 'Clear').click();
  await box(page).fill('Word;Clue\ncat;Katze\ndog;Hund');
  await expect(previewed(page)).toHaveText(['cat', 'dog']);
  await page.getByLabel('Secrets from').selectOption({ label: 'Clue' });
  await expect(previewed(page)).toHaveText(['Katze', 'Hund']);
  await expect(previewed(page).first()).toHaveAttribute('data-clue', 'cat');
});

test('a list’s language gives its keys, and an old list keeps its own', async ({ page }) => {
  await add(page, 'niño\naño');
  expect(await storedLists(page)).toMatchObject([{ language: 'es', alphabet: 'spanish' }]);
  await button(page, 'Delete').click();
  await button(page, 'Delete list').click();
  await expect(cards(page)).toHaveCount(0);
  await page.goto(`lists/#${await makeFragment('list', ['Old', ['niño', 'año'], []])}`);
  await save(page);
  await edit(page);
  await add(page, 'niño\naño\nuña');
  const [old] = await storedLists(page);
  expect([old.alphabet, old.language]).toEqual(['latin', undefined]);
  await edit(page);
  await page.getByLabel('Keyboard').selectOption('es');
  await save(page);
  await button(page, 'Play').click();
  await expect(page.locator('button[data-key=ñ]')).toBeVisible();
});

test('typing outlasts Clear, a file, a pasted link and closing the app', async ({ page }) => {
  async function reopen(text) {
    await expect.poll(async () => JSON.stringify(await readRecords(page))).toContain(text);
    await page.reload();
  }
  await box(page).fill('cat\ndog');
  await page.getByLabel('List name').fill('Pets');
  for (const replace of [
    () => button(page, 'Clear').click(),
    () => choose(page, 'films.txt', 'Jaws'),
    () => box(page).fill(`${page.url()}#${VERSION_1}`)
  ]) {
    await replace();
    await expect(previewed(page).filter({ hasText: 'cat' })).toHaveCount(0);
    await button(page, 'Undo').click();
    await expect(box(page)).toHaveValue('cat\ndog');
    await expect(page.getByLabel('List name')).toHaveValue('Pets');
  }
  await choose(page, 'films.txt', 'Jaws');
  await reopen('Pets');
  await expect(box(page)).toHaveValue('cat\ndog');
  await save(page);

  await edit(page);
  await box(page).fill('cat\neel');
  await reopen('eel');
  await expect(page.getByRole('heading', { name: 'Edit “Pets”' })).toBeVisible();
  await expect(box(page)).toHaveValue('cat\neel');
  await save(page);
  await expect
    .poll(async () => Object.keys(await readRecords(page)).join())
    .not.toContain('unsaved');
});

test('a round finished after its word was removed does not count as played', async ({ page }) => {
  await add(page, 'cat');
  await button(page, 'Play').click();
  await page.locator('button[data-key=c]').click();
  await expect(puzzle(page)).toHaveAttribute('data-mask', 'c__');
  await page.goto('lists/');
  await edit(page);
  await add(page, 'dog\neel');
  await button(page, 'Play').click();
  await win(page, await slotOf(page));
  await page.goto('lists/');
  await expect(cards(page)).toContainText('2 secrets · 0 played');
});

test('older Windows files are read, and their encoding is asked about', async ({ page }) => {
  await choose(page, 'short.txt', 'c\x9cur\nl\x92\xe9t\xe9', 'latin1');
  await expect(previewed(page)).toHaveText(['cœur', 'l’été']);
  await choose(page, 'sea.txt', '\xec\xee\xf0\xe5', 'latin1');
  await expect(previewed(page)).toHaveText(['ìîðå']);
  const question = page.getByLabel('Which encoding gives the right letters?');
  await question.selectOption({ label: 'море · Cyrillic (1251)' });
  await expect(previewed(page)).toHaveText(['море']);
  await choose(page, 'polski.txt', 'kot\n\xbf\xf3\xb3w', 'latin1');
  await question.selectOption({ label: 'żółw · Central European (1250)' });
  await expect(previewed(page)).toHaveText(['kot', 'żółw']);
  await expect(page.getByLabel('Keyboard')).toHaveValue('pl');
  await choose(page, 'unicode.txt', 'pies\nżółw');
  await expect(page.getByLabel('Encoding', { exact: true })).toHaveValue('utf-8');
  await expect(question).toBeHidden();
});

test('every skipped line can be reached, with its reason', async ({ page }) => {
  await box(page).fill(`Jaws\n1917\n${'jaws\n'.repeat(10)}千`);
  const skipped = page.getByRole('region', { name: 'Skipped lines' });
  await expect(skipped).toContainText('Line 2: 1917 A secret needs at least one letter');
  await expect(skipped).not.toContainText('千');
  await button(page, 'Show 7 more').click();
  await expect(skipped).toContainText('Line 13: 千 There is no keyboard for “千”');
});

test('markup stays text, and a list’s clue is offered in play', async ({ page }) => {
  await box(page).fill('<b>Jaws</b>\t<img src=x>');
  await expect(previewed(page)).toHaveText(['<b>Jaws</b>']);
  await save(page, '<i>Mine</i>');
  await expect(cards(page).getByRole('heading')).toHaveText('<i>Mine</i>');
  await button(page, 'Play').click();
  await expect(puzzle(page)).toHaveAttribute('data-mask', '<_>____</_>');
  await clueButton(page).click();
  await expect(page.getByText('<img src=x>').first()).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('100,000 entries are taken, with progress, and more are refused', async ({ page }) => {
  // Only the page's script keeps so long a paste out of the box, and this shows once it has run.
  await expect(page.getByText('Been sent a link?')).toBeVisible();
  const sawProgress = page.evaluate(
    () =>
      new Promise((resolve) =>
        new MutationObserver(() => document.querySelector('progress') && resolve(true)).observe(
          document,
          { subtree: true, childList: true }
        )
      )
  );
  await box(page).fill(numbered(100_000));
  await expect(count(page)).toHaveText('100000 secrets');
  expect(await sawProgress).toBe(true);
  await expect(previewed(page)).toHaveCount(50);
  await save(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('too long to send as a link. Export');
  await button(page, 'Close').click();
  await edit(page);
  await save(page, 'Renamed');
  await expect(cards(page)).toContainText(/Renamed\s*100,000 secrets/);

  await choose(page, 'many.txt', numbered(100_001));
  await expect(page.getByRole('alert')).toContainText('100,000 entries');
  await choose(page, 'large.txt', 'a'.repeat(5 * 1024 * 1024 + 1));
  await expect(page.getByRole('alert')).toContainText('5 MB');
  await expect(button(page, 'Save list')).toBeHidden();
});

test('a picture and a workbook get advice', async ({ page }) => {
  await page.getByLabel('Choose file').setInputFiles('static/icons/icon-192.png');
  await expect(page.getByRole('alert')).toContainText('This is a picture. Type or paste');
  await choose(page, 'words.xlsx', 'PK\x03\x04\0xl/workbook.xml');
  await expect(page.getByRole('alert')).toContainText('Save the sheet as CSV');
});

for (const [alphabet, text] of [
  ['greek', 'γάτα\nσκύλος'],
  ['ukrainian', 'мама\nїжак']
]) {
  test(`a ${alphabet} list gets the whole keyboard`, async ({ page }) => {
    await add(page, text);
    await button(page, 'Play').click();
    expect(text).toContain(await secretOf(page, await slotOf(page)));
    const keys = await page
      .locator('button[data-key]')
      .evaluateAll((all) => all.map((key) => key.dataset.key));
    expect(keys.sort()).toEqual([...ALPHABETS[alphabet].letters].sort());
  });
}

test('editing loses nothing, and keeps what was played while it is there', async ({ page }) => {
  await add(page, 'Secret,Clue\n"""I"", Robot | 2","a, ""b"" | c"');
  const [before] = await storedLists(page);
  await button(page, 'Play').click();
  await win(page, await slotOf(page));
  await page.goto('lists/');

  await edit(page);
  await box(page).press('Control+End');
  await box(page).pressSequentially('\nUp | Balloons');
  await save(page, 'Films');
  await expect(cards(page)).toContainText('2 secrets · 1 played');
  expect(await storedLists(page)).toMatchObject([
    {
      id: before.id,
      name: 'Films',
      entries: [
        { secret: '"I", Robot | 2', clue: 'a, "b" | c' },
        { secret: 'Up', clue: 'Balloons' }
      ]
    }
  ]);

  await edit(page);
  await add(page, 'Up');
  await expect(cards(page)).toContainText('1 secret · 0 played');
  await expect(cards(page).getByRole('link', { name: 'Stats' })).toHaveAttribute(
    'href',
    new RegExp(`/stats/#list=${before.id}$`)
  );
});

test('the example in the empty box is read as secrets and clues', async ({ page }) => {
  await box(page).fill(await box(page).getAttribute('placeholder'));
  await expect(previewed(page)).toHaveText(['giraffe', 'penguin']);
});

test('a stale edit erases neither another tab’s changes nor its own text', async ({ page }) => {
  await add(page, 'cat');
  await edit(page);
  await box(page).fill('cat\neel');
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(box(other)).toHaveValue('cat\neel');
  await add(other, 'cat\ndog');

  await button(page, 'Save list').click();
  await expect(page.getByRole('alert')).toContainText('changed in another tab');
  await expect(box(page)).toHaveValue('cat\neel');
  expect(await storedLists(page)).toMatchObject([
    { entries: [{ secret: 'cat' }, { secret: 'dog' }] }
  ]);
  await button(page, 'Cancel').click();
  await edit(page);
  await expect(box(page)).toHaveValue('cat\ndog');
  await add(page, 'cat\ndog\neel');
  await expect(cards(page)).toContainText('3 secrets');
});

test('unsaved typing waits through other screens and a list sent by link', async ({ page }) => {
  async function leaveAndReturn() {
    await goToTab(page, 'Stats');
    await expect(page.getByTestId('stat-played')).toBeVisible();
    await page.goBack();
  }
  async function receiveLink() {
    await page.goto(`${page.url()}#${VERSION_1}`);
    await expect(previewed(page)).toHaveText(LINKED);
    await expect(page.getByLabel('List name')).toHaveValue('Three films');
    await button(page, 'Clear').click();
    await expect(page).toHaveURL(/lists\/$/);
  }
  async function expectToWait(text, name) {
    await box(page).fill(text);
    await page.getByLabel('List name').fill(name);
    for (const interrupt of [leaveAndReturn, receiveLink]) {
      await interrupt();
      await expect(box(page)).toHaveValue(text);
      await expect(page.getByLabel('List name')).toHaveValue(name);
    }
    await save(page);
  }

  await expectToWait('cat\ndog', 'Pets');
  await edit(page);
  await expectToWait('cat\ndog\neel', 'More pets');
  await expect(cards(page)).toContainText([/More pets.*3 secrets/s]);
  await expect(box(page)).toHaveValue('');
});

test('erasing everything also drops a list being typed or edited', async ({ page }) => {
  await add(page, 'cat');
  await box(page).fill('dog');
  await edit(page);
  await goToMore(page, 'Settings');
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').click();
  await expect(page.getByText('Everything has been erased.')).toBeVisible();
  await goToMore(page, 'Your lists');
  await expect(page.getByText('Been sent a link?')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Add a list' })).toBeVisible();
  await expect(box(page)).toHaveValue('');
});

test('a list can be exported, deleted and imported again', async ({ page }) => {
  await add(page, 'I, Robot\t"Laws", three\n=Léon\t2001 or so', 'Mine');
  const [{ id, entries }] = await storedLists(page);
  await button(page, 'Play').click();
  await expect(puzzle(page)).toBeVisible();
  await page.goBack();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);

  await button(page, 'Delete').click();
  await button(page, 'Cancel').click();
  await button(page, 'Delete').click();
  await button(page, 'Delete list').click();
  await expect(cards(page)).toHaveCount(0);
  const records = await readRecords(page);
  expect(records[`round:run:${id}`]).toBeUndefined();

  await choose(page, file.suggestedFilename(), readFileSync(await file.path()));
  await save(page);
  expect(await storedLists(page)).toMatchObject([{ name: 'Mine', entries }]);
});

test('a long list is played freely, until it is deleted', async ({ page }) => {
  await add(page, numbered(51));
  await button(page, 'Play').click();
  expect(numbered(51)).toContain(await secretOf(page));
  await page.goBack();
  await button(page, 'Delete').click();
  await button(page, 'Delete list').click();
  await expect(cards(page)).toHaveCount(0);
  const records = await readRecords(page);
  expect([records.settings.selection, records['round:free']]).toEqual(['films', undefined]);
});

test('a failure to save is shown, and the preview stays', async ({ page }) => {
  await box(page).fill('cat');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeSpace = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(page, 'Save list').click();
  await expect(page.getByRole('alert').filter({ hasText: 'was not saved' })).toContainText('full');
  await expect(previewed(page)).toHaveText(['cat']);
  await page.evaluate(() => window.freeSpace());
  await save(page);
  await add(page, 'dog');
  await expect(cards(page).getByRole('heading')).toHaveText(['My list', 'My list 2']);
});

test('a shared link opens on another phone', async ({ page, browser }) => {
  await add(page, 'cat\tpurrs\ndog\tbarks', 'Pets');
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: 'Editable copy' }).check();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const other = await browser.newPage();
  await other.goto(await page.getByLabel('Link to share').inputValue());
  await save(other);
  const [{ name, entries, language }] = await storedLists(page);
  expect(await storedLists(other)).toMatchObject([{ name, entries, language }]);
  await other.close();
});

test('a link opens in place, pasted or offline, and is saved once', async ({ page, server }) => {
  const link = `${page.url()}#${VERSION_1}`;
  await page.goto(link);
  await expect(previewed(page)).toHaveText(LINKED);
  await save(page);
  await pasteLink(page, `Try this: ${link}.`);
  await expect(page.getByLabel('List name')).toBeInViewport();
  await save(page);
  await expect(page.getByText('You have this list already')).toBeVisible();
  await expect(cards(page).getByRole('heading')).toHaveText(['Three films']);

  await cachedForOffline(page);
  await server.stop();
  await page.goto('friends/');
  await pasteLink(page, link);
  await expect(previewed(page)).toHaveText(LINKED);
  await page.reload();
  await expect(previewed(page)).toHaveText(LINKED);
});

test('a cut link, and one that unpacks past the limit, are refused', async ({ page }) => {
  await page.goto(`lists/#${VERSION_1.slice(0, -9)}`);
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(`lists/#${await makeFragment('list', ['', ['a'.repeat(6_000_000)], []])}`);
  await expect(page.getByRole('alert')).toContainText('5 MB');
});

for (const colorScheme of ['light', 'dark']) {
  test(`it is accessible and fits a small ${colorScheme} screen`, async ({ page }) => {
    async function check() {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 320, height: 568 });
    await add(page, 'cat', 'W'.repeat(60));
    await choose(page, 'long.csv', `Title,Clue\n${'W'.repeat(120)},x\n1917,y\n${numbered(60)}`);
    await expect(previewed(page)).toHaveCount(50);
    await check();
    await edit(page);
    await expect(previewed(page)).toHaveCount(1);
    await check();
  });
}

test('an edit is dated, which a restore relies on', async ({ page }) => {
  await add(page, 'cat\ndog', 'Pets');
  const [{ editedAt }] = await storedLists(page);
  await edit(page);
  await page.getByLabel('List name').fill('Animals');
  await page.getByRole('button', { name: /^Save/ }).click();
  await expect.poll(() => storedLists(page)).toMatchObject([{ name: 'Animals' }]);
  expect((await storedLists(page))[0].editedAt).toBeGreaterThan(editedAt);
});
