import {
  solveButton,
  button,
  expect,
  goToMore,
  goToTab,
  guess,
  key,
  lose,
  message,
  missesLeft,
  playAgain,
  playFilm,
  puzzle,
  readRecords,
  result,
  secretOf,
  test,
  win,
  writeRecords
} from './app';
import { listRecords } from './data';

const GREYSTOKE = 'Greystoke: The Legend of Tarzan, Lord of the Apes';

test('the worked example, by touch and by typing, with the answer nowhere in the page', async ({
  page
}) => {
  await playFilm(page, GREYSTOKE);
  for (const letter of 'toa') await key(page, letter).tap();
  await page.keyboard.type('EhL');
  await expect(puzzle(page)).toHaveAttribute(
    'data-mask',
    '__e__to_e: The Le_e__ o_ Ta__a_, Lo__ o_ the A_e_'
  );
  await expect(page.getByTestId('guessed')).toHaveText('AEHLOT');
  await expect(message(page)).toContainText('L is there twice');
  expect(await page.content()).not.toMatch(/Greystoke|Tarzan/);
});

test('repeats, symbols and shortcuts cost nothing', async ({ page }) => {
  await playFilm(page, 'Jaws');
  await guess(page, 'z');
  await expect(message(page)).toContainText('No Z in this title.');
  await key(page, 'z').click();
  await expect(message(page)).toContainText('You already tried Z.');
  await page.keyboard.press('7');
  await expect(message(page)).toContainText('“7” is not one of the letters.');
  for (const event of [
    { ctrlKey: true },
    { metaKey: true },
    { repeat: true },
    { isComposing: true },
    { key: 'Dead' }
  ]) {
    await page.locator('body').dispatchEvent('keydown', { key: 'q', ...event });
  }
  await guess(page, 'a');
  await expect(page.getByTestId('guessed')).toHaveText('AZ');
  await expect(missesLeft(page)).toHaveText('6');
});

test('an answer typed while Solve and the result are still downloading arrives whole', async ({
  page
}) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await playFilm(page, 'Jaws', { rules: 'traditional' });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await guess(page, 'a');
  await solveButton(page).click();
  await page.keyboard.type('jawz');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('s\n');
  release();
  await expect(result(page)).toHaveAttribute('data-outcome', 'won');
});

test('Traditional rules apply at once before a guess, and stay with the round after one', async ({
  page
}) => {
  const choose = async (name) => {
    await goToMore(page, 'Settings');
    await page.getByRole('radio', { name }).check();
    await goToTab(page, 'Play');
  };
  await playFilm(page, 'Jaws');
  await choose('Traditional');
  await expect(missesLeft(page)).toHaveText('10');
  await guess(page, 'za');
  await choose('Classic');
  await expect(puzzle(page)).toHaveAttribute('data-mask', '*a**');
  await expect(page.getByTestId('guessed')).toHaveText('ZA');
  await solveButton(page).click();
  await expect(message(page)).toContainText('A wrong answer ends the round');
  await page.keyboard.type('Cars\n');
  await expect(result(page)).toHaveAttribute('data-outcome', 'lost');
  await page.keyboard.press('Enter');
  await expect(missesLeft(page)).toHaveText('7');
});

test('skipping before a guess records nothing, and giving up after one is a loss', async ({
  page
}) => {
  await playFilm(page, 'Zzyzx');
  await button(page, 'Skip').click();
  await expect.poll(() => secretOf(page)).not.toBe('Zzyzx');
  const secret = await secretOf(page);
  await guess(page, 'e');
  await button(page, 'Give up').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await expect(result(page)).toHaveAttribute('data-outcome', 'lost');
  await expect(puzzle(page)).toHaveAttribute('data-mask', secret);
  expect((await readRecords(page))['history:000000']).toMatchObject([
    { secret, moves: ['e', { giveUp: true }] }
  ]);
});

test('a stray tap where a key was does not start the next round', async ({ page }) => {
  await page.clock.install();
  await playFilm(page, 'Jaws');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type('jaws');
  const { x, y } = await button(page, 'Play again').boundingBox();
  await page.touchscreen.tap(x + 30, y + 20);
  await page.clock.resume();
  await expect(result(page)).toContainText('Steven Spielberg');
  expect(await secretOf(page)).toBe('Jaws');
  await playAgain(page);
});

test('a selection one step in waits for a round under way, and counts what was played', async ({
  page
}) => {
  const chip = page.locator('header .chip');
  const topics = page.getByRole('button', { name: /^Topics/ });
  await page.goto('./');
  await chip.click();
  await topics.click();
  await page.getByRole('button', { name: /^Animals 0 of/ }).click();
  await expect(chip).toHaveText('Animals');
  await guess(page, 'q');
  await chip.click();
  await button(page, 'Decade').click();
  await page.getByRole('button', { name: /^1950s/ }).click();
  await expect(page.getByText('Up next, after this round: 1950s.')).toBeVisible();
  await expect(chip).toHaveText('Animals');
  await win(page);
  await playAgain(page);
  await win(page);
  await expect(result(page)).toContainText(/195\d · /);
  await chip.click();
  await topics.click();
  await expect(page.getByRole('button', { name: /^Animals 1 of/ })).toBeVisible();
  await page.goBack();
  await button(page, 'Decade').click();
  await expect(page.getByRole('button', { name: /^1950s 1 of/, pressed: true })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText(/All films\s+1 of/);
});

test('the next tap finishes the drawing of the last miss', async ({ page }) => {
  await playFilm(page, 'Jaws');
  await guess(page, 'z');
  const drawing = page.locator('.stage svg');
  // Held still, or they might end by themselves.
  const paused = await drawing.evaluate(async (svg) => {
    document.querySelector('[data-key=q]').click();
    while (!svg.querySelector('.worn')) await new Promise(requestAnimationFrame);
    return svg.getAnimations({ subtree: true }).map((animation) => animation.pause()).length;
  });
  expect(paused).toBeGreaterThan(0);
  await guess(page, 'a');
  const states = await drawing.evaluate((svg) =>
    svg.getAnimations({ subtree: true }).map(({ playState }) => playState)
  );
  expect(states).not.toContain('paused');
});

test('Back closes a sheet and stays in the round', async ({ page }) => {
  await playFilm(page, 'Jaws');
  for (const close of [() => page.goBack(), () => page.keyboard.press('Escape')]) {
    await page.locator('header .chip').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await close();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.locator('header .chip')).toBeFocused();
  }
});

test('the streak on the play screen follows every round', async ({ page }) => {
  await playFilm(page, 'Jaws');
  for (const [end, streak] of [
    [win, 1],
    [win, 2],
    [win, 3],
    [lose, 0]
  ]) {
    await end(page);
    await expect(page.locator('header')).toContainText(`Streak ${streak}`);
    await playAgain(page);
  }
});

test('Skip never deals the same secret again, even when it is the only one not played', async ({
  page
}) => {
  const played = Array.from({ length: 50 }, (_, at) => `cat ${at}`);
  const entries = [...played, 'dog'].map((secret) => ({ secret }));
  await writeRecords(page, {
    ...listRecords({ id: 'own-two', name: 'Two', alphabet: 'latin', editedAt: 1, entries }),
    'played:own-two': { ever: played, laps: {} },
    settings: { selection: 'own-two' }
  });
  await page.goto('./');
  for (const secret of [/dog/, /cat/, /dog/, /cat/]) {
    await expect.poll(() => secretOf(page)).toMatch(secret);
    await button(page, 'Skip').click();
  }
});
