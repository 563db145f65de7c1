import * as v from 'valibot';
import type { Aggregate } from '../engine/aggregate';
import { transact } from './database';
import type { Draft } from './draft';
import { readTally } from './history';
import { BookmarkSchema, readSlice, shareSlice, type Bookmark } from './history-slices';
import { DERIVED } from './records';
import { StorageError } from './storage-error';

/** An aggregate's state over the history up to a bookmark. */
export interface Aggregated<State> {
  state: State;
  bookmark?: Bookmark;
}

/** Brings `aggregated` up to date, in place, and says whether it changed. */
export async function catchUp<State>(
  aggregate: Aggregate<State>,
  aggregated: Aggregated<State>,
  signal?: AbortSignal
): Promise<boolean> {
  let changed = false;
  // One slice is usually enough, and it does not wait for others' long reads.
  for (let read = readSlice; !signal?.aborted; read = shareSlice) {
    const slice = await read(aggregated.bookmark);
    if (!slice) aggregated.state = aggregate.start();
    for (const round of slice?.rounds ?? []) aggregate.add(aggregated.state, round);
    aggregated.bookmark = slice?.bookmark;
    changed ||= slice?.rounds.length !== 0;
    if (slice?.isLast) break;
  }
  return changed;
}

/** Accepts a value that has every field of `model`, each of the same type. */
function schemaLike(model: unknown): v.GenericSchema {
  const kind = Object(model).constructor;
  if (kind !== Object) return v.custom((value) => Object(value).constructor === kind);
  return v.object(
    Object.fromEntries(Object.entries(Object(model)).map(([key, part]) => [key, schemaLike(part)]))
  );
}

async function carryOn<State>(
  name: string,
  aggregate: Aggregate<State>,
  signal?: AbortSignal
): Promise<Aggregated<State>> {
  const key = DERIVED + name;
  const saved = await transact((draft) => draft.get(key));
  const fresh = aggregate.start();
  const aggregated: Aggregated<State> = v.is(
    v.object({ bookmark: BookmarkSchema, state: schemaLike(fresh) }),
    saved
  )
    ? { state: saved.state as State, bookmark: saved.bookmark }
    : { state: fresh };
  if (await catchUp(aggregate, aggregated, signal)) {
    const save = async (draft: Draft) => {
      // The history may have been erased meanwhile, and then nothing of it may be kept.
      if ((await readTally(draft)).pages) draft.put(key, aggregated);
    };
    // It can always be worked out again, so the player is not told if it cannot be saved.
    transact(save, { must: 'save' }).catch(
      (error) => error instanceof StorageError || reportError(error)
    );
  }
  return aggregated;
}

const lastReadings = new Map<string, Promise<unknown>>();

/**
 * An aggregate over the whole history, carried on from where it was last saved. Give it a new `name`
 * whenever what it counts changes.
 */
export function readAggregated<State>(
  name: string,
  aggregate: Aggregate<State>,
  signal?: AbortSignal
): Promise<Aggregated<State>> {
  // One reading at a time, so that the next carries on from what this one saves.
  const read = () => carryOn(name, aggregate, signal);
  const reading = lastReadings.get(name)?.then(read, read) ?? read();
  lastReadings.set(name, reading);
  return reading;
}
