import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import {
  clueButton,
  button,
  cachedForOffline,
  expect,
  FAILED_IMPORT,
  goToMore,
  goToTab,
  guess,
  playAgain,
  playFilm,
  puzzle,
  result,
  ROUTES,
  test,
  win
} from './app';
import { serve } from './server';

// These tests build the app again, and two builds cannot run at once.
test.describe.configure({ mode: 'default', timeout: 300_000 });

const CHALLENGE = readFileSync('tests/fixtures/challenge-link-v1.txt', 'utf8').trim();

const builds = {};

/** Each build is made once, and shared by the tests that need it. */
function build(name, env, options = '') {
  const BUILD_DIR = `.cache/${name}`;
  builds[name] ??= execSync(`npm run build -- ${options}`, {
    env: { ...process.env, ...env, BUILD_DIR },
    stdio: 'pipe'
  });
  return BUILD_DIR;
}
/** Left unminified, so that every script differs, even the catalogue's. */
const nextBuild = () => build('next', { APP_VERSION: 'next' }, '--minify false');
const BASE_PATH = '/games/hangman';
const basedBuild = () => build('based', { BASE_PATH });

/** The next build's worker and scripts, with this build's pages. */
function halfUploaded(directory) {
  cpSync(nextBuild(), directory, { recursive: true });
  for (const route of [...ROUTES, 'any/'])
    cpSync(`build/${route}index.html`, `${directory}/${route}index.html`);
  return directory;
}

const signalReturns = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const wipeCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** Looks for an update, and resolves to how its download ended. */
const updateOutcome = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing')
      await new Promise((changed) => worker.addEventListener('statechange', changed));
    return worker?.state ?? 'redundant';
  });

async function expectEverythingOffline(page, server) {
  await page.goto(server.url);
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  await server.stop();
  await win(page);
  await playAgain(page);
  for (const route of [...ROUTES, 'stats', 'daily/?utm_source=chat']) {
    await page.goto(server.url + route);
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  }
  await expect(puzzle(page)).toBeVisible();
  await page.goto(`${server.url}challenge/#${CHALLENGE}`);
  await expect(puzzle(page)).toHaveAttribute('data-mask', '******');
  await goToMore(page, 'Settings');
  await expect(page.getByText('Everything is downloaded')).toBeVisible();
  await expect(page.getByText('Ready to play offline.')).toBeHidden();
}

test('after one visit, every route and the catalogue work without the server', ({ page, server }) =>
  expectEverythingOffline(page, server));

test('and so they do under a base path', async ({ page }) => {
  await expectEverythingOffline(page, await serve(basedBuild(), BASE_PATH));
});

for (const missing of ['service-worker.js', 'licences.txt']) {
  test(`a first download cut off at ${missing} is finished when the signal returns`, async ({
    page,
    server
  }, { outputDir }) => {
    cpSync('build', outputDir, { recursive: true });
    rmSync(`${outputDir}/${missing}`);
    server.deploy(outputDir);
    await page.goto('settings/');
    await expect.poll(() => server.requested).toContain(`/${missing}`);
    await expect
      .poll(() =>
        page.evaluate(
          async () => (await navigator.serviceWorker.getRegistration())?.installing?.state
        )
      )
      .toBeUndefined();
    await expect(page.getByText('Not yet downloaded for offline play.')).toBeVisible();

    server.deploy('build');
    await expect(async () => {
      await page.evaluate(() => dispatchEvent(new Event('online')));
      await expect(page.getByText('Everything is downloaded')).toBeVisible({ timeout: 2000 });
    }).toPass({ timeout: 30_000 });
    await server.stop();
    await page.goto('help/');
    await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
  });
}

test('an update waits for the round, the typing and the second tab, and loses nothing', async ({
  page,
  context,
  server
}) => {
  const next = nextBuild();
  await playFilm(page, 'Jaws');
  await cachedForOffline(page);
  await guess(page, 'az');
  const other = await context.newPage();
  await other.goto('friends/#match');
  await other.getByLabel('Secret').fill('Half typ');

  server.deploy(next);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await goToMore(page, 'Settings');
  await button(page, 'Update to the new version').click();
  await expect(page.getByText('Close the game’s other tabs first')).toBeVisible();
  await expect(other.getByLabel('Secret')).toHaveValue('Half typ');
  await goToTab(other, 'Daily');
  await expect(puzzle(other)).toBeVisible();

  await other.close();
  await server.stop();
  await expect(async () => {
    await button(page, 'Update to the new version')
      .click({ timeout: 1000 })
      .catch(() => {});
    await expect(page.getByText('Version next.')).toBeVisible({ timeout: 2000 });
  }).toPass();
  await goToTab(page, 'Play');
  await expect(page.getByTestId('guessed')).toHaveText('AZ');
  await guess(page, 'jws');
  await expect(result(page)).toContainText('Steven Spielberg');
});

test('a half-finished upload is refused, and the finished one is taken', async ({ page, server }, {
  outputDir
}) => {
  const half = halfUploaded(outputDir);
  await page.goto('settings/');
  await cachedForOffline(page);
  server.deploy(half);
  expect(await updateOutcome(page)).toBe('redundant');

  server.deploy(nextBuild());
  await expect.poll(() => updateOutcome(page)).toBe('installed');
  await server.stop();
  await button(page, 'Update to the new version').click();
  await expect(page.getByText('Version next.')).toBeVisible();
  await goToTab(page, 'Play');
  await expect(puzzle(page)).toBeVisible();
});

test('a dead page that version 1.0.0 cached is brought back to life', async ({
  page,
  server,
  expectError
}, { outputDir }) => {
  expectError(FAILED_IMPORT);
  // That version's worker, in short: it serves whatever it cached, under Workbox's names.
  writeFileSync(
    `${halfUploaded(outputDir)}/service-worker.js`,
    `onfetch = (event) => event.respondWith(
      caches.match(event.request, { ignoreSearch: true }).then((hit) => hit ?? fetch(event.request))
    );`
  );
  const [starter] = /_app[^"]*entry\/app[^"]*/.exec(
    readFileSync(`${nextBuild()}/index.html`, 'utf8')
  );
  server.deploy(outputDir);
  await page.goto('icons/icon-192.png');
  await page.evaluate(async (starter) => {
    const cache = await caches.open(`workbox-precache-v2-${location.origin}/`);
    await cache.addAll(['/?__WB_REVISION__=0123abcd', `/${starter}`]);
    await navigator.serviceWorker.register('/service-worker.js');
    await navigator.serviceWorker.ready;
  }, starter);
  await page.goto('./');
  await expect(puzzle(page)).toBeHidden();

  server.deploy(nextBuild());
  await page.evaluate(() => void navigator.serviceWorker.ready.then((found) => found.update()));
  await expect(puzzle(page)).toBeVisible();
});

test('wiped caches are owned up to, and refill', async ({ page, server }) => {
  await page.goto('./');
  await expect(page.getByText('Ready to play offline.')).toBeVisible();
  await goToMore(page, 'Settings');
  await expect(page.getByText('Everything is downloaded')).toBeVisible();
  await goToTab(page, 'Play');
  await expect(puzzle(page)).toBeVisible();
  server.cut();
  await wipeCaches(page);
  await goToMore(page, 'Settings');
  await expect(page.getByText('Not yet downloaded for offline play.')).toBeVisible();

  server.reconnect();
  await expect(async () => {
    await signalReturns(page);
    await expect(page.getByText('Everything is downloaded')).toBeVisible({ timeout: 2000 });
  }).toPass();
  await server.stop();
  await page.goto('daily/');
  await expect(puzzle(page)).toBeVisible();
});

test('with wiped caches and a newer version on the host, the game still opens', async ({
  page,
  server
}) => {
  const next = nextBuild();
  await page.goto('./');
  await cachedForOffline(page);
  await wipeCaches(page);
  server.deploy(next);
  await page.goto('settings/');
  await expect(page.getByText('Version next.')).toBeVisible();
});

test('a copy at the root leaves a copy in a folder alone', async ({ page, server }, {
  outputDir
}) => {
  cpSync('build', outputDir, { recursive: true });
  cpSync(basedBuild(), outputDir + BASE_PATH, { recursive: true });
  server.deploy(outputDir);
  for (const copy of [`${BASE_PATH}/`, '/']) {
    await page.goto(`${copy}settings/`);
    await expect(page.getByText('Everything is downloaded')).toBeVisible();
    await cachedForOffline(page);
  }
  await server.stop();
  await page.goto(`${BASE_PATH}/`);
  await expect(puzzle(page)).toBeVisible();
});

test.describe('when the first download is cut and the host moves on', () => {
  async function cutThenDeploy(page, server, route, prepare = async () => {}) {
    const next = nextBuild();
    server.cut((url) => url.includes('service-worker'));
    await page.goto(route);
    await expect.poll(() => server.requested).toContain('/service-worker.js');
    await prepare();
    server.deploy(next);
    server.reconnect();
    await signalReturns(page);
    await expect(page.getByText('Ready to play offline.')).toBeVisible();
    await server.stop();
  }

  test('Settings opens', async ({ page, server, expectError }) => {
    expectError(FAILED_IMPORT);
    await cutThenDeploy(page, server, './');
    await goToMore(page, 'Settings');
    await expect(page.getByText('Version next.')).toBeVisible();
  });

  test('a reload waits for the player while there is typing to lose', async ({ page, server }) => {
    await cutThenDeploy(page, server, './', () => expect(puzzle(page)).toBeVisible());
    await page.evaluate(() => {
      const [clue, solve] = ['Clue', 'Solve'].map((name) =>
        [...document.querySelectorAll('button')].find((each) => each.ariaLabel?.startsWith(name))
      );
      clue.click();
      solve.click();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'q' }));
    });
    await expect(page.getByText('needs a fresh start')).toBeVisible();
    await expect(puzzle(page)).toContainText('Q pencilled');
    await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
    await clueButton(page).click();
    await expect(page.getByRole('list', { name: 'Clues' })).toBeVisible();
  });
});

test('index.html opens offline', async ({ page, server }) => {
  await page.goto('./');
  await cachedForOffline(page);
  await server.stop();
  await page.goto('index.html');
  await expect(puzzle(page)).toBeVisible();
  await page.goto('settings/index.html');
  await expect(page.getByText('Everything is downloaded')).toBeVisible();
  await page.goto(`challenge/index.html#${CHALLENGE}`);
  await expect(puzzle(page)).toHaveAttribute('data-mask', '******');
});

test('the licences open inside the app, offline, and Back closes them', async ({
  page,
  server
}) => {
  await page.goto('help/');
  await cachedForOffline(page);
  await server.stop();
  await page.getByRole('link', { name: 'licences' }).click();
  for (const name of ['SCOWL', 'Unicode', 'The Rubik Project Authors', 'idb-keyval'])
    await expect(page.getByRole('dialog')).toContainText(name);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
});

test('an install offer made before the app starts is kept', async ({ page }) => {
  await page.addInitScript(() =>
    document.addEventListener('DOMContentLoaded', () =>
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => {} }))
    )
  );
  await page.goto('settings/');
  await expect(button(page, 'Install')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(button(page, 'Install')).toBeHidden();
});

test('the manifest is still found after a change of tab', async ({ page, baseURL }) => {
  await page.goto('./');
  await expect(puzzle(page)).toBeVisible();
  await goToMore(page, 'Settings');
  await expect(page).toHaveURL(/settings/);
  await expect(page.locator('[rel=manifest]')).toHaveJSProperty(
    'href',
    `${baseURL}manifest.webmanifest`
  );
});

test('the manifest’s icons, screenshots and shortcuts are all there, at their stated sizes', async ({
  request
}) => {
  const { icons, screenshots, shortcuts } = await (
    await request.get('manifest.webmanifest')
  ).json();
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of [...icons, ...screenshots].filter(
    ({ type }) => type === 'image/png'
  )) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  for (const { url } of shortcuts) await expect(await request.get(url)).toBeOK();
});

test('Install is offered once the browser allows it', async ({ page }) => {
  await page.goto('settings/');
  await expect(page.getByText('Version')).toBeVisible();
  await expect(button(page, 'Install')).toBeHidden();
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), {
        prompt: async () => (window.prompted = true)
      })
    )
  );
  await button(page, 'Install').click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test('an iPhone gets the Add to Home Screen steps', async ({ page }) => {
  await page.addInitScript(() => (navigator.standalone = false));
  await page.goto('settings/');
  await expect(page.getByText('Add to Home Screen')).toBeVisible();
});
