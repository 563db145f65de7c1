import { button, goToTab } from '../../tests/e2e/app';
import { PAUSE_MS, timeGuess } from '../harness';
import { forBothPlayers } from '../players';

export default function match(): Promise<void> {
  return forBothPlayers(async ({ page, time, report }) => {
    const press = (name: string) => () => button(page, name).click();

    await time('Open Friends', '.choices button.primary', () => goToTab(page, 'Friends'));
    await time('Set a secret', '#to-guess', press('Set a secret'));
    await page.getByLabel('Secret').fill('Otter');
    await time('Start', '#spotlight', press('Start'));
    await time('I’m ready', '[data-testid=puzzle]', press('I’m ready'));

    await goToTab(page, 'Friends');
    await time('Open the set-up', 'input[type=radio]', press('New match'));
    for (let more = 0; more < 4; more++) await press('Add a player')();
    await page.getByLabel('The game deals').check();
    await press('Start the match')();
    await time('Deal a film to six teams', '[data-testid=puzzle]', press('Start the new match'));
    await page.waitForTimeout(4 * PAUSE_MS);
    report('A team’s guess', await timeGuess(page, 'e'));
  });
}
