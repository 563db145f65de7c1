import { listOf } from '../sample-data';
import {
  button,
  clueButton,
  expect,
  goToTab,
  guess,
  missesLeft,
  playAgain,
  puzzle,
  secretOf,
  solve,
  test,
  writeRecords
} from './app';

const scores = (page) => page.getByRole('list', { name: 'Score' }).getByRole('listitem');
const lit = (page) => scores(page).and(page.locator('[aria-current=true]'));
const heading = (page) => page.getByRole('heading', { level: 1 });

async function setSecret(page, secret, clue = '') {
  await page.getByLabel('Secret').fill(secret);
  await page.getByLabel('Clue').fill(clue);
  await button(page, 'Start').click();
}

test('players set each other secrets until one wins, and none of it reaches the statistics', async ({
  page
}) => {
  await page.goto('friends/');
  await button(page, 'Set up a match').click();
  await page.getByLabel('Player 1’s name').fill('<b>Ada');
  await page.getByLabel('Player 2’s name').fill('Bo');
  await page.getByLabel('Number of secrets').selectOption('2');
  await button(page, 'Start the match').click();
  await expect(page.getByLabel('Secret', { exact: true })).toHaveCSS(
    '-webkit-text-security',
    'disc'
  );
  await button(page, 'Show').click();
  await expect(page.getByLabel('Secret')).toHaveCSS('-webkit-text-security', 'none');
  await setSecret(page, 'Otter', '<i>Swims</i>');

  await expect(heading(page)).toHaveText('Hand over to Bo');
  expect(await page.content()).not.toMatch(/Otter|Swims/);
  await expect(page.getByRole('button')).toHaveText(['I’m ready']);
  await page.keyboard.press('z');
  await button(page, 'I’m ready').click();
  await clueButton(page).click();
  await expect(page.getByRole('list', { name: 'Clues' })).toHaveText('<i>Swims</i>');
  await expect(missesLeft(page)).toHaveText('7');
  await expect(button(page, 'Skip')).toBeHidden();

  await goToTab(page, 'Friends');
  await expect(page.getByRole('heading', { name: 'A challenge' })).toBeVisible();
  await button(page, 'Carry on').click();
  await guess(page, 'oter');
  await expect(page.getByText('A point to Bo')).toBeVisible();
  await playAgain(page);

  await expect(page.getByLabel('Secret')).toHaveValue('');
  await page.getByLabel('Language').selectOption('Spanish');
  await setSecret(page, 'Año');
  await button(page, 'I’m ready').click();
  await expect(page.getByText('<b>Ada to play')).toBeVisible();
  await guess(page, 'naño');
  await page.reload();
  await expect(scores(page)).toHaveText(['<b>Ada 1', 'Bo 1']);
  await button(page, 'See who won').click();
  await expect(heading(page)).toHaveText('The winner is <b>Ada');
  await expect(page.getByText('fewer clues decided it')).toBeVisible();

  await button(page, 'Rematch').click();
  await expect(page.getByRole('heading', { name: 'Bo, think of something' })).toBeVisible();
  await expect(scores(page)).toHaveText(['<b>Ada 0', 'Bo 0']);
  await goToTab(page, 'Stats');
  await expect(page.getByTestId('stat-played')).toHaveText('0');
});

test('teams take turns at a board dealt from an own list', async ({ page }) => {
  const list = listOf(['Otter', 'Otten']);
  await writeRecords(page, {
    'list:own-pets': list,
    'list-summary:own-pets': { id: list.id, name: list.name, size: 2 }
  });
  await page.goto('friends/#list=own-pets');
  await expect(page.getByLabel('Number of secrets')).toHaveValue('2');
  await button(page, 'Add a player').click();
  for (const [seat, name] of ['Ants', 'Bees', 'Cats'].entries())
    await page.getByLabel(`Player ${seat + 1}’s name`).fill(name);
  await button(page, 'Start the match').click();

  const first = await secretOf(page, 'friends');
  await guess(page, 'tz');
  await expect(lit(page)).toHaveText('Bees 0');
  await button(page, 'Clue for 3 points').click();
  await expect(puzzle(page)).toHaveAttribute('data-mask', 'Ott__');
  await solve(page, 'Ottis');
  await expect(lit(page)).toHaveText('Cats 0');
  await page.reload();
  await expect(page.getByText('Cats to play')).toBeVisible();
  await solve(page, first);
  await expect(page.getByText('Finished by Cats')).toBeVisible();
  await expect(scores(page)).toHaveText(['Ants 2', 'Bees -3', 'Cats 7']);
  await playAgain(page);

  const second = await secretOf(page, 'friends');
  expect(second).not.toBe(first);
  await expect(lit(page)).toHaveText('Bees -3');
  await solve(page, second);
  await button(page, 'See who won').click();
  await expect(heading(page)).toHaveText('It’s a tie between Bees and Cats');
  await button(page, 'New match').click();
  await expect(page.getByLabel('Player 3’s name')).toHaveValue('Cats');
});

test('a match whose list is gone carries on with another, and is not replaced unasked', async ({
  page
}) => {
  await writeRecords(page, { match: { names: ['', ''], length: 5, list: 'own-gone', rounds: [] } });
  await page.goto('friends/#match');
  await expect(page.getByRole('alert')).toContainText('not on this device');
  await page.getByLabel('List').selectOption('Animals');
  await guess(page, 'e');
  await button(page, 'Secret 1 of 5').click();
  await page.getByLabel('Player 2’s name').fill('Bo');
  await button(page, 'End after this secret').click();
  await button(page, 'Secret 1 of 1').click();
  await button(page, 'New match').click();
  await button(page, 'Start the match').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goBack();
  await expect(page.getByTestId('guessed')).toHaveText('E');
  await expect(scores(page).last()).toHaveText('Bo 0');
});
