import { refuse } from '../../engine/parsed';
import { MAX_LIST_BYTES, MAX_LIST_ENTRIES, MAX_LIST_MB } from '../own-list';

/** A character takes one to three bytes, so most texts need not be encoded to tell. */
export const isTooLarge = (text: string): boolean =>
  text.length > MAX_LIST_BYTES ||
  (3 * text.length > MAX_LIST_BYTES && new TextEncoder().encode(text).length > MAX_LIST_BYTES);

export const TOO_LARGE = refuse({ code: 'listTooLarge', megabytes: MAX_LIST_MB });

export const TOO_MANY = refuse({ code: 'tooManyEntries', max: MAX_LIST_ENTRIES });
