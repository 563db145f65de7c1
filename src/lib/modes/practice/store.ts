import { get } from 'svelte/store';
import { ownClue } from '../../catalogue/clues';
import type { Entry } from '../../catalogue/entry';
import { NOTHING_PLAYED, pickEntry } from '../../catalogue/picking';
import type { Game } from '../../game/game';
import type { OwnList } from '../../lists/own-list';
import type { PlayChoices } from '../../lists/play-choices';
import { readAggregated } from '../../storage/aggregates';
import { transact } from '../../storage/database';
import { readTally } from '../../storage/history';
import { latestAnswer } from '../../storage/latest-answer';
import { readSlots } from '../../storage/slots';
import { announceChange, stored } from '../../storage/stored';
import { RUN_SLOTS } from './mode';
import { NEW_RUN, RUNS, standingOf, type Pass, type Run } from './run';

/** A list with the terms that it is played on. */
export type ListToRun = Omit<OwnList, 'editedAt'> & Partial<PlayChoices>;

async function readRuns(): Promise<Map<string, Run>> {
  const runs = new Map((await readAggregated('list-runs-1', RUNS)).state);
  // Until its first round ends, only the slot knows of a new pass.
  for (const round of (await transact((draft) => readSlots(draft, RUN_SLOTS))).values())
    RUNS.add(runs, round);
  return runs;
}

export const runs = latestAnswer(stored(readTally), readRuns);

export async function dealEntry(
  game: Game,
  { id, name, alphabet, language, showsClues, missLimit }: ListToRun,
  { lap, retry }: Pass,
  { secret, clue }: Entry
): Promise<void> {
  const origin = {
    selection: id,
    selectionName: name,
    alphabet,
    lap,
    retry,
    ...(language && { language }),
    ...(missLimit && { missLimit }),
    ...(showsClues && clue ? { shownClue: ownClue(clue, secret) } : { clue })
  };
  await game.playHangman(secret, origin);
  announceChange();
}

/** Deals the next entry, after `advance` if given. With none due, it empties the slot. */
export async function dealNext(
  game: Game,
  list: ListToRun,
  advance = (run: Run) => run
): Promise<void> {
  const seen = get(game).round;
  const run = advance((await readRuns()).get(list.id) ?? NEW_RUN);
  // A second press, or another tab, has got there first.
  if (get(game).round?.id !== seen?.id) return;
  const entries = standingOf(run, list.entries).due;
  if (!entries.length) return game.clear();
  const last = seen ? [seen.secret] : [];
  const entry = pickEntry({ id: list.id, entries }, NOTHING_PLAYED, Math.random(), last);
  await dealEntry(game, list, run, entry);
}
