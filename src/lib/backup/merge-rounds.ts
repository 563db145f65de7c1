import type { FinishedRound, GameRound } from '../engine/game-round';
import { isFinished } from '../engine/game-round';
import { isLetter } from '../engine/round';
import { carriesOn } from '../game/rival-rounds';

const ROUNDS_BETWEEN_PAUSES = 10_000;

/** In order of ending. Each side keeps its own order, even where its clock was once put back. */
export async function mergeHistories(
  here: FinishedRound[],
  backedUp: FinishedRound[],
  pause: () => Promise<unknown>
): Promise<FinishedRound[]> {
  const ids = new Set<string>();
  for (const [at, { id }] of here.entries()) {
    if (at % ROUNDS_BETWEEN_PAUSES === 0) await pause();
    ids.add(id);
  }
  const merged: FinishedRound[] = [];
  let taken = 0;
  for (const [at, round] of backedUp.entries()) {
    if (at % ROUNDS_BETWEEN_PAUSES === 0) await pause();
    if (ids.has(round.id)) continue;
    ids.add(round.id);
    for (let ours = here[taken]; ours && ours.endedAt <= round.endedAt; ours = here[++taken]) {
      merged.push(ours);
    }
    merged.push(round);
  }
  return merged.concat(here.slice(taken));
}

/** The id that a round had before it diverged. */
const firstIdOf = (id: string): string => (id.includes('~') ? id.slice(0, id.indexOf('~')) : id);

/** The finished rounds, by id, that began as one of `wanted`. */
export async function endingsOf(
  wanted: GameRound[],
  rounds: GameRound[],
  pause: () => Promise<unknown>
): Promise<Map<string, GameRound>> {
  const ids = new Set(wanted.map(({ id }) => firstIdOf(id)));
  const endings = new Map<string, GameRound>();
  for (const [at, round] of rounds.entries()) {
    if (at % ROUNDS_BETWEEN_PAUSES === 0) await pause();
    if (ids.has(firstIdOf(round.id)) && isFinished(round)) endings.set(round.id, round);
  }
  return endings;
}

/**
 * A round under way here that the backup ended by other moves goes on under an id of its own, so
 * that both attempts are kept. Any other is returned as it is.
 */
export function withOwnIdIfDiverged(endings: Map<string, GameRound>, ours: GameRound): GameRound {
  const theirs = endings.get(ours.id);
  if (!theirs || isFinished(ours) || carriesOn(theirs, ours)) return ours;
  return withOwnIdIfDiverged(endings, {
    ...ours,
    id: `${ours.id}~${ours.moves.filter(isLetter).join('')}`
  });
}
