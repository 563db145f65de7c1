import AxeBuilder from '@axe-core/playwright';
import { readFilmRows } from '../../scripts/film-columns';
import { historyRecords, sampleHistory } from '../sample-history';
import {
  clueButton,
  solveButton,
  button,
  expect,
  guess,
  key,
  missesLeft,
  playFilm,
  puzzle,
  ROUTES,
  solve,
  test,
  win,
  writeRecords
} from './app';
import { blockStorage } from './storage-trouble';

const STRANGELOVE = 'Dr. Strangelove or: How I Learned to Stop Worrying and Love the Bomb';
const SIZES = [
  [320, 568],
  [390, 844],
  [667, 375],
  [820, 1180],
  [1440, 900],
  [1920, 1080]
];

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });

const lettersOutsideMarquee = (page) =>
  puzzle(page).evaluate((element) => {
    const panel = element.parentElement.getBoundingClientRect();
    return [...element.querySelectorAll('.cell')].filter((cell) => {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      return left < panel.left || right > panel.right || top < panel.top || bottom > panel.bottom;
    }).length;
  });

test.use({ reducedMotion: 'reduce' });

for (const [width, height] of SIZES) {
  test(`long secrets fit ${width}x${height} without scrolling, before and after the end`, async ({
    page
  }) => {
    await page.setViewportSize({ width, height });
    for (const layout of ['qwerty', 'alphabetical']) {
      for (const secret of [
        STRANGELOVE,
        'W'.repeat(120),
        'I am a '.repeat(17).trim(),
        'Supercalifragilisticexpialidocious'
      ]) {
        await playFilm(page, secret, { layout });
        await guess(page, 'z');
        for (const part of [puzzle(page), missesLeft(page), key(page, 'z'), key(page, 'q')])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        expect([await overflow(page), await lettersOutsideMarquee(page)]).toEqual([
          { x: 0, y: 0 },
          0
        ]);
        await solve(page, secret);
        await expect(button(page, 'Play again')).toBeInViewport({ ratio: 0.99 });
        expect(await overflow(page)).toEqual({ x: 0, y: 0 });
      }
    }
  });
}

const longest = (textOf) =>
  readFilmRows().reduce((most, row) => (textOf(row).length > textOf(most).length ? row : most))[0];
const HARDEST_TO_FIT = [
  'Spider-Man: Across the Spider-Verse',
  longest(([title]) => title),
  longest(
    ([, , genres, directors, actors, , , plot]) => genres + directors + actors.split('|')[0] + plot
  )
];

const keyPlaces = (page) =>
  page
    .locator('[data-key]')
    .evaluateAll((keys) => keys.map((key) => JSON.stringify(key.getBoundingClientRect())));

for (const layout of ['qwerty', 'alphabetical']) {
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [667, 375],
    [1024, 700],
    [1920, 1080]
  ]) {
    test(`${layout} keys never move at ${width}x${height}, through every clue and a wrong answer`, async ({
      page
    }) => {
      await page.setViewportSize({ width, height });
      for (const title of HARDEST_TO_FIT) {
        await playFilm(page, title, { layout });
        const places = await keyPlaces(page);
        for (const left of ['−10', '−20', /Clue *$/]) {
          await clueButton(page).click();
          await expect(clueButton(page)).toContainText(left);
        }
        await solve(
          page,
          'q'.repeat((await puzzle(page).getAttribute('data-mask')).split('_').length - 1)
        );
        await expect(missesLeft(page)).toHaveText('6');
        expect(await keyPlaces(page)).toEqual(places);
        expect([await overflow(page), await lettersOutsideMarquee(page)]).toEqual([
          { x: 0, y: 0 },
          0
        ]);
        const [clues, actions] = await Promise.all(
          [page.getByRole('list', { name: 'Clues' }), solveButton(page)].map((part) =>
            part.boundingBox()
          )
        );
        expect(clues.y + clues.height).toBeLessThanOrEqual(actions.y);
        for (const part of [puzzle(page), key(page, 'z')])
          await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });
  }
}

test('the A–Z keys are at least 44 px on the smallest screen', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await playFilm(page, 'Jaws', { layout: 'alphabetical' });
  await expect(page.locator('[data-key]')).toHaveText([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ']);
  const { width, height } = await key(page, 'a').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
});

test('no screen scrolls sideways at 320 px, even with text at 200%', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const route of ROUTES) {
    await page.goto(route, { waitUntil: 'networkidle' });
    for (const size of ['100%', '200%']) {
      await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
      expect.soft((await overflow(page)).x, `${route} at ${size}`).toBe(0);
    }
  }
});

test('at 200% text the puzzle stays inside the marquee', async ({ page }) => {
  for (const secret of ['Up', STRANGELOVE, 'W'.repeat(120)]) {
    await playFilm(page, secret);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      const where = `${secret} at ${width}x${height}`;
      expect.soft(await lettersOutsideMarquee(page), where).toBe(0);
      const [board, marquee] = await Promise.all(
        [puzzle(page), page.locator('.round-marquee')].map((part) => part.boundingBox())
      );
      expect.soft(board.y + board.height, where).toBeLessThan(marquee.y + marquee.height);
    }
  }
});

test('no screen shifts as it loads', async ({ page }) => {
  for (const route of ROUTES) {
    await page.goto(route, { waitUntil: 'networkidle' });
    const shift = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect.soft(shift, route).toBeLessThan(0.001);
  }
});

for (const route of ['./', 'friends/']) {
  test(`a notice covers neither the header nor the puzzle of ${route}`, async ({ page }) => {
    await page.goto(route);
    // A copy takes the notice's place, and stays.
    const notice = await page.getByText('Ready to play offline.').evaluateHandle((element) => {
      element.hidden = true;
      return Object.assign(element.parentElement.appendChild(element.cloneNode(true)), {
        hidden: false
      });
    });
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect(await notice.isVisible()).toBe(true);
      const covered = await notice.evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const parts = [document.querySelector('header'), document.querySelector('.round-marquee')];
        return parts.filter((part) => {
          const box = part?.getBoundingClientRect();
          return box?.left < right && box.right > left && box.top < bottom && box.bottom > top + 1;
        }).length;
      });
      expect.soft(covered, `${width}x${height}`).toBe(0);
    }
  });
}

test('a shared round shows its whole QR code and Copy without scrolling', async ({ page }) => {
  await playFilm(page, 'Jaws');
  await win(page);
  await button(page, 'Share').click();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const part of [page.getByRole('dialog').getByRole('img'), button(page, 'Copy')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test('the coach’s advice fills the place that was kept for it', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await writeRecords(page, await historyRecords(sampleHistory(30)));
  await page.addInitScript(() => {
    window.heights = new Set();
    new MutationObserver(() => {
      const note = document.querySelector('[data-testid=advice]');
      if (note) window.heights.add(`${note.offsetHeight} ${note.textContent.includes('costs')}`);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await page.goto('stats/');
  await expect(page.getByTestId('advice')).toContainText('costs you');
  const [waiting, ...later] = await page.evaluate(() => [...window.heights]);
  expect(later).toEqual([waiting.replace('false', 'true')]);
});

test('the buttons of the "not being saved" notice can be read in the light', async ({ page }) => {
  await blockStorage(page);
  await page.goto('./');
  await expect(button(page, 'Reload')).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).include('.notice').analyze();
  expect(violations).toEqual([]);
});

test.describe('in German', () => {
  test.use({ locale: 'de' });

  test('decades are short unless two could be meant, and the title has no soft hyphen', async ({
    page
  }) => {
    for (const [decade, name] of Object.entries({ 1920: '1920er', 1980: '80er', 2020: '2020er' })) {
      await page.goto(`sets/#set=films/${decade}s`);
      await expect(page.locator('header .chip')).toHaveText(name);
    }
    // Playwright's own matchers ignore soft hyphens.
    expect(await page.title()).toContain('Galgenmännchen');
  });
});

test.describe('before any script runs', () => {
  test.use({ javaScriptEnabled: false });

  test('every prerendered component has its styles', async ({ page }) => {
    for (const route of ROUTES) {
      await page.goto(route);
      const { scopes, styles } = await page.evaluate(() => ({
        // Svelte adds its scoping class last.
        scopes: [...document.querySelectorAll('[class]')]
          .map((element) => [...element.classList].at(-1))
          .filter((name) => /^s[a-z\d]{5,7}$/.test(name)),
        styles: [...document.styleSheets]
          .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
          .join()
      }));
      expect(scopes.length).toBeGreaterThan(0);
      expect
        .soft(
          scopes.filter((name) => !styles.includes(`.${name}`)),
          route
        )
        .toEqual([]);
    }
  });
});
