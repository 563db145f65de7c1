import { cachedForOffline, expect, puzzle, test } from './app';

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await cachedForOffline(page);
});

test('a relaunch never draws the keys without the round', async ({ page }) => {
  await page.addInitScript(() => {
    window.emptyFrames = 0;
    (function watch() {
      if (document.querySelector('[data-testid=puzzle]')) return;
      if (document.querySelector('[data-key]')?.checkVisibility()) window.emptyFrames++;
      requestAnimationFrame(watch);
    })();
  });
  await page.reload();
  await expect(puzzle(page)).toBeVisible();
  expect(await page.evaluate(() => window.emptyFrames)).toBe(0);
});

test('a database that never answers does not leave the page blank', async ({ page }) => {
  await page.addInitScript(() => (indexedDB.open = () => ({})));
  await page.reload();
  await expect(page.getByRole('navigation')).toBeVisible();
  await expect(puzzle(page)).toHaveCount(0);
});
