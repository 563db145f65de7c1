import type { FinishedRound } from '../../engine/game-round';
import { ATTEMPTS, setsStanding, standingsOf, type Standing } from './achievements';
import { readCollection } from '../../collection/store';
import { readAggregated } from '../../storage/aggregates';

async function readCompletions() {
  const collection = await readCollection();
  // A player of words alone is spared the catalogue.
  if (!collection.stubs.size) return [];
  return (await import('../../collection/set-progress')).completions(collection);
}

export async function readStandings(signal?: AbortSignal): Promise<Standing[]> {
  const [{ state }, completions] = await Promise.all([
    readAggregated('achievements-2', ATTEMPTS, signal),
    readCompletions()
  ]);
  return [...standingsOf(state), setsStanding(completions)];
}

export async function earnedBy({ id }: FinishedRound): Promise<Standing[]> {
  return (await readStandings()).filter(({ earned }) => earned.at(-1)?.roundId === id);
}
