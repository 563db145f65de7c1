import * as v from 'valibot';
import type { FinishedRound } from '../engine/game-round';
import { transact } from './database';
import type { Draft } from './draft';
import { pageKey, readHistory, readTally } from './history';
import { CountSchema, FinishedRoundSchema } from './schemas';

/** The last round taken in. Its id shows whether the history has been rewritten since. */
export const BookmarkSchema = v.object({ page: CountSchema, index: CountSchema, id: v.string() });
export type Bookmark = v.InferOutput<typeof BookmarkSchema>;

const PageSchema = v.array(FinishedRoundSchema);

/** Keys that differ only in their last digit, which one request fetches together. */
const PAGES_PER_SLICE = 10;

/** The next rounds after a bookmark, or undefined if it no longer fits the history. */
async function sliceIn(draft: Draft, after: Bookmark | undefined) {
  const { pages } = await readTally(draft);
  // `under`, unlike `get`, leaves no copy of a page in memory.
  const records = after ? await draft.under(pageKey(after.page)) : [];
  let next = after ? after.page + 1 : 0;
  while (next < pages && records.length < PAGES_PER_SLICE) {
    const isAligned = next % PAGES_PER_SLICE === 0;
    records.push(...(await draft.under(pageKey(next).slice(0, isAligned ? -1 : undefined))));
    next += isAligned ? PAGES_PER_SLICE : 1;
  }

  const rounds: FinishedRound[] = [];
  let bookmark = after;
  for (const [key, page] of records) {
    if (!v.is(PageSchema, page)) {
      // Reading it all sets aside what is corrupt, and rewrites the rest.
      await readHistory(draft);
      return undefined;
    }
    rounds.push(...page);
    const id = page.at(-1)?.id;
    if (id !== undefined) bookmark = { page: Number(key.slice(-6)), index: page.length - 1, id };
  }
  if (after && rounds[after.index]?.id !== after.id) return undefined;
  return { rounds: rounds.slice(after ? after.index + 1 : 0), bookmark, isLast: next >= pages };
}

/** Each slice is a transaction of its own, so a guess never waits for the whole history. */
export const readSlice = (after: Bookmark | undefined) =>
  transact((draft) => sliceIn(draft, after));

type Slice = Awaited<ReturnType<typeof readSlice>>;

interface Reader {
  after: Bookmark | undefined;
  resolve: (slice: Slice) => void;
  reject: (error: unknown) => void;
}

const waiting = new Set<Reader>();
let isServing = false;

const pageOf = ({ after }: Reader) => after?.page ?? -1;

async function serve() {
  isServing = true;
  while (waiting.size) {
    const { after } = [...waiting].reduce((a, b) => (pageOf(b) < pageOf(a) ? b : a));
    const level = [...waiting].filter((it) => JSON.stringify(it.after) === JSON.stringify(after));
    for (const reader of level) waiting.delete(reader);
    await readSlice(after).then(
      (slice) => level.forEach(({ resolve }) => resolve(slice)),
      (error) => level.forEach(({ reject }) => reject(error))
    );
  }
  isServing = false;
}

/**
 * For a long read. The reader furthest behind is served first, so that readers draw level and each
 * slice is then read and checked once for them all.
 */
export const shareSlice = (after: Bookmark | undefined): Promise<Slice> =>
  new Promise((resolve, reject) => {
    waiting.add({ after, resolve, reject });
    if (!isServing) void serve();
  });
