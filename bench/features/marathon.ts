// Simulated runs, then the marathon's screens. docs/marathon.md explains the method.
import { readFileSync } from 'node:fs';
import { readFilmRows, readTitles } from '../../scripts/film-columns';
import { filmOfRow } from '../../src/lib/catalogue/film';
import { coachRound } from '../../src/lib/coach/coach-play';
import { buildModel, withAdvice } from '../../src/lib/coach/letter-model/model';
import { ALPHABETS } from '../../src/lib/engine/alphabets';
import { stamp, type GameRound } from '../../src/lib/engine/game-round';
import { keysOf, lettersOf } from '../../src/lib/engine/letters';
import { isLetter, isOver, placesOf, play, progressOf } from '../../src/lib/engine/round';
import { isOpen, PIECES, showingOf, type Run } from '../../src/lib/modes/marathon/run';
import { nextTitle, stepsOf, type Pool } from '../../src/lib/modes/marathon/steps';
import { absentLetters, button, secretOf, win } from '../../tests/e2e/app';
import { seeded } from '../../tests/sample-history';
import { percentile, report, timeToPlayable } from '../harness';
import { forBothPlayers } from '../players';

const RUNS = 2000;
const CARELESS = 1 / 4;
/** The share of letter places at which a player can read a title that is new to them. */
const READS_AT = 0.85;

/** `knows` is the chance of knowing a film, by its fame. A known one is named at `namesAt`. */
const PLAYERS = {
  'Casual player': { knows: [0.8, 0.4, 0.1], namesAt: 0.6 },
  'Film buff': { knows: [0.98, 0.85, 0.5], namesAt: 0.45 }
};
type Player = (typeof PLAYERS)['Film buff'];

const films = readFilmRows().map(filmOfRow);
const english = ['easy', 'medium', 'hard'].flatMap((level) =>
  readFileSync(`src/lib/catalogue/words/words-${level}.txt`, 'utf8').trim().split('\n')
);
const inEnglish = buildModel({ films, english, others: [] });
type Model = typeof inEnglish;
const orders = new Map<string, string[]>();

/** The letters that the coach would try, which never looks up the answer. */
function carefulLetters(model: Model, round: GameRound): string[] {
  const order =
    orders.get(round.secret) ??
    withAdvice(model, round, (advice) => coachRound(model, round, advice)).moves.filter(isLetter);
  orders.set(round.secret, order);
  return order;
}

function playFilm(
  model: Model,
  dealt: GameRound,
  fame: number,
  { knows, namesAt }: Player,
  random: () => number
): GameRound {
  const { secret } = dealt;
  const isKnown = random() < knows[fame - 1];
  const enough = (isKnown ? namesAt : READS_AT) * lettersOf(secret).length;
  const careful = carefulLetters(model, dealt);
  const careless = [...ALPHABETS.latin.letters].filter(
    (key) => !keysOf(secret, 'latin').includes(key) && !careful.includes(key)
  );
  let round = dealt;
  while (!isOver(round)) {
    const { hits, guessed } = progressOf(round);
    const letter = [...(random() < CARELESS ? careless : []), ...careful].find(
      (key) => !guessed.includes(key)
    );
    const isRead = placesOf(round, hits) >= enough;
    round = play(round, isRead || !letter ? { answer: secret } : letter).round;
  }
  return stamp(round, 0);
}

function simulate(name: string, pool: Pool, model = inEnglish) {
  const fames = new Map(pool.map(({ title, fame }) => [title, fame]));
  orders.clear();
  const steps = stepsOf(pool, 'latin');
  for (const [who, player] of Object.entries(PLAYERS)) {
    const random = seeded(1);
    const runs = Array.from({ length: RUNS }, () => {
      let run: Run = [];
      do {
        const dealt: GameRound = {
          id: String(random()),
          mode: 'marathon',
          secret: nextTitle(steps, [run], random()),
          rules: 'classic',
          alphabet: 'latin',
          missLimit: run.at(-1)?.missesLeft ?? PIECES,
          moves: []
        };
        const fame = fames.get(dealt.secret) ?? 1;
        run = [...run, showingOf(playFilm(model, dealt, fame, player, random))];
      } while (isOpen(run));
      return run;
    });
    const lengths = runs.map((run) => run.length);
    report(`${who}, ${name}, median run`, percentile(lengths, 0.5), { unit: 'films' });
    report(`${who}, ${name}, 99 in 100 over by`, percentile(lengths, 0.99), {
      unit: 'films',
      limit: 20
    });
  }
}

const timeScreens = () =>
  forBothPlayers(async ({ page, time, report }) => {
    report('Open the marathon and deal', await timeToPlayable(page, 'marathon/'));
    report('Reopen the marathon', await timeToPlayable(page, 'marathon/'));
    for (const action of ['Next film, first after a launch', 'Next film']) {
      await win(page, 'marathon');
      await time(action, '[data-key]', () => button(page, 'Next film').click());
    }
    const [last, ...others] = absentLetters(await secretOf(page, 'marathon')).slice(0, PIECES);
    await page.keyboard.type(others.join(''));
    await time('The end of the run', '[data-testid=run-over]', () => page.keyboard.press(last));
  });

export default async function marathon() {
  simulate('all films', films);
  // Its players take their letters from a model of these titles alone.
  const titles = readTitles('it');
  const italian = films.flatMap((film) => {
    const title = titles.get(film.title);
    return title ? { ...film, title } : [];
  });
  simulate('Italian titles', italian, buildModel({ films: italian, english: [], others: [] }));
  await timeScreens();
}
