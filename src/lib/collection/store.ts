import { readAggregated } from '../storage/aggregates';
import { readTally } from '../storage/history';
import { latestAnswer } from '../storage/latest-answer';
import { stored } from '../storage/stored';
import { COLLECTION, type Collection } from './collection';

export const readCollection = async (): Promise<Collection> =>
  (await readAggregated('collection-1', COLLECTION)).state;

/** Undefined until it has been read. */
export const collection = latestAnswer(stored(readTally), readCollection);
