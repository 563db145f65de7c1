import type { GameRound } from '../engine/game-round';
import { spokenDecade } from '../language/locale';
import { m } from './name-messages';

const { 'films/decade': decadeFilms, ...named } = m;
const NAMES = new Map<string, () => string>(Object.entries(named));

/** Undefined for an own list, and for an id that this version does not have. */
export function builtInName(id: string): string | undefined {
  const decade = /^films\/(\d+)s$/.exec(id)?.[1];
  return decade ? decadeFilms({ decade: spokenDecade(decade) }) : NAMES.get(id)?.();
}

/** What a round was dealt from. The stored name serves only if the selection is not built in. */
export const selectionNameOf = ({ selection = '', selectionName }: GameRound): string | undefined =>
  builtInName(selection) ?? selectionName;
