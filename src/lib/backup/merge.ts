import { isUnderWay, takesSlot } from '../game/rival-rounds';
import { findMode } from '../modes/registry';
import type { FinishedRound, GameRound } from '../engine/game-round';
import { DEFAULT_SETTINGS } from '../settings/settings';
import { mergeDamaged } from './damaged';
import type { Draft } from '../storage/draft';
import { pause, writeHistory } from '../storage/history';
import { writeList } from '../lists/stored-lists';
import { mergeLists, relisted } from './merge-lists';
import { endingsOf, mergeHistories, withOwnIdIfDiverged } from './merge-rounds';
import { readPlayed, writePlayed } from '../storage/played';
import {
  finishedRoundsOf,
  MODES_WITH_RECORDS,
  readPlayerData,
  type PlayerData
} from './player-data';
import { writeSlot } from '../storage/slots';
import { writeSettings } from '../settings/stored-settings';
import { m } from './messages';

/** What a backup adds to this device, and what is left out to keep the games under way here. */
export interface Additions {
  rounds: number;
  roundsUnderWay: number;
  lists: string[];
  /** What each mode says that its record gains. */
  addedByModes: string[];
  settings: number;
  damaged: number;
  /** False when not even a name or a played secret is new. */
  changesAnything: boolean;
  roundsLeftOut: number;
  leftOutByModes: string[];
}

async function mergeSlots(
  draft: Draft,
  here: PlayerData['slots'],
  backedUp: [string, GameRound][],
  finished: FinishedRound[]
) {
  const slots = new Map(Object.entries(here));
  const inSlots = [...slots, ...backedUp].map(([, round]) => round);
  const endings = await endingsOf(inSlots, finished, () => pause(draft));
  const counts = { roundsUnderWay: 0, roundsLeftOut: 0 };

  function offer(slot: string, round: GameRound) {
    const mode = findMode(round.mode);
    if (!mode) return;
    const ours = slots.get(slot);
    if (takesSlot(mode, round, ours)) {
      slots.set(slot, round);
      writeSlot(draft, slot, round);
      if (isUnderWay(mode, round)) counts.roundsUnderWay++;
    } else if (isUnderWay(mode, round) && round.id !== ours?.id) counts.roundsLeftOut++;
  }

  // Whichever side a round is on, it stands as it ended if either side has finished it.
  for (const [slot, round] of [...slots, ...backedUp]) offer(slot, endings.get(round.id) ?? round);
  return counts;
}

async function mergePlayed(draft: Draft, { played }: PlayerData, idsHere: Map<string, string>) {
  const idHere = (id: string) => idsHere.get(id) ?? id;
  for (const [list, theirs] of Object.entries(played)) {
    const ours = await readPlayed(draft, idHere(list));
    const ever = [...new Set(ours.ever.concat(theirs.ever))];
    const theirLaps = Object.entries(theirs.laps).map(([id, lap]) => [idHere(id), lap] as const);
    const laps = { ...Object.fromEntries(theirLaps), ...ours.laps };
    const hasNewLaps = Object.keys(laps).length > Object.keys(ours.laps).length;
    if (ever.length > ours.ever.length || hasNewLaps)
      writePlayed(draft, idHere(list), { ever, laps });
  }
}

async function renameDivergedRounds(draft: Draft, { slots }: PlayerData, backup: PlayerData) {
  const rounds = [...Object.values(backup.slots), ...finishedRoundsOf(backup)];
  const endings = await endingsOf(Object.values(slots), rounds, () => pause(draft));
  for (const [slot, round] of Object.entries(slots)) {
    const renamed = withOwnIdIfDiverged(endings, round);
    if (renamed !== round) writeSlot(draft, slot, (slots[slot] = renamed));
  }
}

function mergeRecords(draft: Draft, here: PlayerData, backup: PlayerData) {
  return MODES_WITH_RECORDS.map(({ id, record: { key, initial, merge } }) => {
    const partOf = ({ records, slots }: PlayerData) => ({ record: records[key] ?? initial, slots });
    const merged = merge(partOf(here), partOf(backup));
    if (JSON.stringify(merged.record) !== JSON.stringify(here.records[key]))
      draft.put(key, merged.record);
    return { id, key, ...merged };
  });
}

/** Adds a backup to what is here. It takes nothing away, and writes nothing the second time. */
export async function mergeBackup(draft: Draft, backup: PlayerData): Promise<Additions> {
  const here = await readPlayerData(draft);
  const writesBefore = draft.writeCount;
  await renameDivergedRounds(draft, here, backup);

  const { lists, idsHere } = mergeLists(here, backup, (name) => m.copyName({ name }));
  for (const list of lists) writeList(draft, list);
  await mergePlayed(draft, backup, idsHere);
  await pause(draft);

  // Rounds here are relisted too, since an earlier restore may have left them under the other id.
  const merged = await mergeHistories(here.history, backup.history, () => pause(draft));
  const history = merged.map((round) => relisted(round, idsHere));
  if (history.some((round, at) => round !== here.history[at])) await writeHistory(draft, history);
  await pause(draft);

  const merges = mergeRecords(draft, here, backup);
  const records = Object.fromEntries(merges.map(({ key, record }) => [key, record]));

  const slots = Object.entries(backup.slots)
    .filter(([, { mode }]) => merges.find(({ id }) => id === mode)?.takesSlots !== false)
    .map(([slot, round]): [string, GameRound] => [slot, relisted(round, idsHere)]);
  const finished = finishedRoundsOf({ history, records });
  const slotCounts = await mergeSlots(draft, here.slots, slots, finished);

  const settings = Object.entries(relisted(backup.settings, idsHere)).filter(
    ([name]) => Object.hasOwn(DEFAULT_SETTINGS, name) && !(name in here.settings)
  );
  if (settings.length) await writeSettings(draft, Object.fromEntries(settings));

  const damaged = await mergeDamaged(draft, backup.damaged);
  return {
    rounds: history.length - here.history.length,
    ...slotCounts,
    lists: lists.map(({ name }) => name),
    addedByModes: merges.flatMap(({ added }) => added ?? []),
    settings: settings.length,
    damaged,
    changesAnything: draft.writeCount > writesBefore,
    leftOutByModes: merges.flatMap(({ leftOut }) => leftOut ?? [])
  };
}
