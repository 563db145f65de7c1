import { get } from 'svelte/store';
import { refuse, type Parsed } from '../engine/parsed';
import { localDate } from '../engine/calendar';
import { makeBackup, parseBackup, type Backup, type FileProblem } from './backup-file';
import { isTooBig, listsFit, MAX_BACKUP_MB, NO_ROOM_FOR_LISTS } from '../storage/capacity';
import { transact } from '../storage/database';
import { Draft } from '../storage/draft';
import { bytesOf, readListBytes } from '../lists/stored-lists';
import { mergeBackup, type Additions } from './merge';
import { readMilestone, writeMilestone } from '../storage/milestones';
import { finishedRoundsOf, readPlayerData } from './player-data';
import { notifyNotLoaded } from '../platform/notices';
import { loadPart } from '../platform/parts';
import { readInWorker } from './read-in-worker';
import { ERASED_AT, SET_ASIDE } from '../storage/records';
import { StorageError, type Trouble } from '../storage/storage-error';
import { readStandings } from '../stats/achievements/standings';
import { handOver } from '../ui/files';
import { settings } from '../settings/store';
import { readSummary } from '../stats/store';
import { dropFromStash, stashKeys } from '../game/stash';
import { announceChange, change, eraseStored, stored } from '../storage/stored';
import { m } from './messages';

export type { Additions };
export type ShowProgress = (share: number) => void;

export type BackupProblem =
  | FileProblem
  | typeof NO_ROOM_FOR_LISTS
  | { code: 'tooBigToSave'; megabytes: number }
  | { code: Trouble | 'fileRefused' };

export type Outcome<T> = Parsed<T, BackupProblem>;

export interface CheckedBackup {
  backup: Backup;
  additions: Additions;
}

/** What is known to have come of saving a backup. */
export interface BackupReport {
  text: string;
  /** After a download, which only the player can see arrive: call it when they say that it has. */
  confirm?: () => Promise<BackupReport>;
}

export const dataStatus = stored(async (draft) => ({
  backedUpAt: await readMilestone(draft, 'backup-saved'),
  damaged: (await draft.under(SET_ASIDE)).length
}));

const pausingAfter = (show: ShowProgress) => (share: number) => {
  show(share);
  // Nobody sees a hidden page, and its timers are slowed to one a second.
  if (!document.hidden) return new Promise<void>((resume) => setTimeout(resume));
};

/** Turns trouble with storage into a refusal. Any other error is a bug, and is passed on. */
function refuseIfStorage(error: unknown): Outcome<never> {
  if (error instanceof StorageError) return refuse({ code: error.trouble });
  throw error;
}

/** If the database cannot be read, it falls back on the rounds in this tab's memory. */
async function readWhatCanBeRead() {
  try {
    return { data: await transact(readPlayerData, { must: 'read' }), isWhole: true };
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    const data = await transact(readPlayerData);
    if (!finishedRoundsOf(data).length) throw error;
    return { data, isWhole: false };
  }
}

function reportOn(handover: 'shared' | 'download-asked', savedAt: number, faulty: number) {
  const caveat = faulty ? ` ${m.willSetAside({ count: faulty })}` : '';
  async function noteDate(text: string): Promise<BackupReport> {
    await change(async (draft) => writeMilestone(draft, 'backup-saved', savedAt));
    return { text };
  }
  return handover === 'shared'
    ? noteDate(m.shared() + caveat)
    : { text: m.checkDownloads() + caveat, confirm: () => noteDate(m.keepACopy()) };
}

async function makeAndHandOver(show: ShowProgress): Promise<Outcome<BackupReport>> {
  const now = Date.now();
  const { data, isWhole } = await readWhatCanBeRead();
  // Reading everything may have set damaged records aside.
  announceChange();
  const { blob, faulty } = await makeBackup(data, now, pausingAfter(show));
  const name = m.fileName({ picture: get(settings).picture, date: localDate(now) });
  const file = new File([blob], name, { type: 'application/json' });
  if (isTooBig(file)) return refuse({ code: 'tooBigToSave', megabytes: MAX_BACKUP_MB });

  const handover = await handOver(file);
  if (handover === 'refused') return refuse({ code: 'fileRefused' });
  if (handover === 'cancelled') return { ok: true, value: { text: m.cancelled() } };
  if (isWhole) return { ok: true, value: await reportOn(handover, now, faulty) };
  const whereItWent = handover === 'shared' ? m.shared() : m.checkDownloads();
  return { ok: true, value: { text: `${whereItWent} ${m.onlyRecentRounds()}` } };
}

export const saveBackup = (show: ShowProgress = () => {}): Promise<Outcome<BackupReport>> =>
  makeAndHandOver(show).catch(refuseIfStorage);

/** Reads a file and finds what it would add, by merging it into a draft that is thrown away. */
export async function checkBackup(file: File, show: ShowProgress): Promise<Outcome<CheckedBackup>> {
  const parsed = await parseBackup(file, pausingAfter(show), (file) =>
    loadPart(() => readInWorker(file), notifyNotLoaded)
  );
  if (!parsed.ok) return parsed;
  const backup = parsed.value;
  const theirBytes = backup.lists.reduce((total, list) => total + bytesOf(list), 0);

  async function rehearse(draft: Draft): Promise<Outcome<CheckedBackup>> {
    const ourBytes = await readListBytes(draft);
    const additions = await mergeBackup(draft, backup);
    return listsFit(await readListBytes(draft), ourBytes, theirBytes)
      ? { ok: true, value: { backup, additions } }
      : refuse(NO_ROOM_FOR_LISTS);
  }
  return transact((draft) => rehearse(new Draft(draft)), { must: 'read' }).catch(refuseIfStorage);
}

export const restoreBackup = (
  backup: Backup,
  onProgress: ShowProgress
): Promise<Outcome<Additions>> =>
  change((draft) => mergeBackup(draft, backup), { must: 'save', onProgress }).then(
    async (additions) => {
      // Recounting now, while the player is waiting anyway, lets the statistics open at once.
      await Promise.all([readSummary(), readStandings()]);
      return { ok: true, value: additions };
    },
    refuseIfStorage
  );

export async function eraseEverything(): Promise<Outcome<void>> {
  const now = Date.now();
  const refusal = await eraseStored(now).catch(refuseIfStorage);
  if (refusal) return refusal;
  dropFromStash(stashKeys());
  // Apart from the erasure, because a full device can delete but not write.
  await change(async (draft) => draft.put(ERASED_AT, now));
  return { ok: true, value: undefined };
}
