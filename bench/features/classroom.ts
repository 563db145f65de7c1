import { makeLessonLink } from '../../src/lib/lists/lesson-link';
import { medianOf, timeToPlayable, timeUntil } from '../harness';
import { forBothPlayers, type Player } from '../players';

const link = await makeLessonLink({
  id: 'own-bench',
  madeAt: 1,
  name: 'Week 3',
  language: 'en',
  picture: 'monster',
  showsClues: true,
  missLimit: 10,
  entries: Array.from({ length: 50 }, (_, at) => ({ secret: `a ${at}`, clue: `Clue ${at}` }))
});

async function measure({ page, report }: Player) {
  const opening = (address: string) => medianOf(() => timeToPlayable(page, address), 3);
  report("Open a pupil's link of 50", await timeToPlayable(page, `lesson/#${link}`));
  report('Open it again', await opening(`lesson/#${link}`));
  const next = page.getByRole('button', { name: 'Next word' });
  const dealing = await medianOf(async () => {
    await page.keyboard.press('a');
    await next.waitFor();
    return timeUntil(page, '[data-key=a]', () => next.click());
  }, 3);
  report('Next word', dealing);
  report('Open Pictures', await opening('pictures/'));
  const topics = () => page.getByRole('button', { name: 'All pictures' }).click();
  report('Open its topics', await timeUntil(page, 'dialog', topics));
}

export default () => forBothPlayers(measure);
