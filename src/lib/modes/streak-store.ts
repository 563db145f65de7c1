import * as v from 'valibot';
import { readTally } from '../storage/history';
import { latestAnswer } from '../storage/latest-answer';
import { DERIVED } from '../storage/records';
import { CountSchema } from '../storage/schemas';
import { stored } from '../storage/stored';
import { readAggregated } from '../storage/aggregates';
import { STREAK, type Streak } from './streak';

const NAME = 'streak-1';

const SavedSchema = v.object({
  state: v.object({
    current: CountSchema,
    best: CountSchema
  }),
  bookmark: v.object({ id: v.string() })
});

/** If rounds have been played since it was saved, the latest one's id, which each round changes. */
const savedStreak = stored(async (draft): Promise<Streak | string> => {
  const [saved, { latestRoundId }] = await Promise.all([
    draft.get(DERIVED + NAME),
    readTally(draft)
  ]);
  if (!latestRoundId) return { current: 0, best: 0 };
  return v.is(SavedSchema, saved) && saved.bookmark.id === latestRoundId
    ? saved.state
    : latestRoundId;
});

/** A launch reads nothing of the history unless rounds have been played since it was counted. */
export const streak = latestAnswer(savedStreak, async (saved) =>
  typeof saved === 'string' ? (await readAggregated(NAME, STREAK)).state : saved
);
