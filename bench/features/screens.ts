// The screens that no other part times.
import { listRecords } from '../../tests/e2e/data';
import { button, goToTab, puzzle, writeRecords } from '../../tests/e2e/app';
import { timeToShow, withPhone } from '../harness';
import { forBothPlayers, type Player } from '../players';

const LINK = 'dialog textarea';

async function sets({ page, time, report }: Player) {
  report('Open the sets', await timeToShow(page, 'sets/', 'main li a'));
  // The heavy player has completed every set, and so gets its summary.
  const set = '[data-testid=puzzle], [data-testid=set-summary]';
  await time('Open a set', set, () => page.locator('main li a').first().click());
  report('Reopen that set', await timeToShow(page, page.url(), set));
}

async function challenge({ page, time, report }: Player) {
  await page.goto('friends/#challenge');
  await page.getByLabel('Secret').fill('Otter');
  await time('Make a challenge’s link', LINK, () => button(page, 'Send as a link').click());
  await page.context().grantPermissions(['clipboard-write']);
  await button(page, 'Copy').click();
  const link = await page.locator(LINK).inputValue();
  const reply = await withPhone(link, async (friend) => {
    await friend.goto(link);
    await puzzle(friend).waitFor();
    await friend.keyboard.type('oter');
    await button(friend, 'Send a reply').click();
    return friend.locator(LINK).inputValue();
  });
  report('Open its reply', await timeToShow(page, reply, 'main h2'));
}

async function lists({ page, time, report }: Player) {
  const entries = Array.from({ length: 50 }, (_, at) => ({ secret: `Word ${at}`, clue: 'A clue' }));
  const list = { id: 'own-bench', name: 'Week 3', alphabet: 'latin', editedAt: 1, entries };
  await writeRecords(page, listRecords(list));
  report('Open Lists', await timeToShow(page, 'lists/', 'article'));
  await time('Share a list of 50', LINK, () => button(page, 'Share').click());
  await page.keyboard.press('Escape');
  await time('Edit it', '[data-testid=preview]', () => button(page, 'Edit').click());
  await time('Save it', 'main:not(:has([data-testid=preview])) article', () =>
    button(page, 'Save list').click()
  );
}

async function achievements({ page, time }: Player) {
  await page.goto('./');
  await time('Stats, down to Achievements', '[aria-label=Achievements]', () =>
    goToTab(page, 'Stats')
  );
}

export default () =>
  forBothPlayers(async (player) => {
    for (const measure of [sets, challenge, lists, achievements]) await measure(player);
  });
