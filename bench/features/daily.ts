import { button, puzzle, secretOf, solve } from '../../tests/e2e/app';
import { localDate } from '../../src/lib/engine/calendar';
import { timeUntil } from '../harness';
import { forBothPlayers } from '../players';

export default async function daily() {
  await forBothPlayers(async ({ page, report }) => {
    await page.goto('daily/');
    await puzzle(page).waitFor();
    const secret = await secretOf(page, `daily:${localDate(Date.now())}`);
    const scored = '[data-testid=coach-score] [role=img]';
    report(
      'The coach’s score after the daily film',
      await timeUntil(page, scored, () => solve(page, secret))
    );
    const share = await timeUntil(page, 'dialog textarea', () => button(page, 'Share').click());
    report('Share the daily film', share, { limit: 300 });
  });
}
