import { nameOf, NAMES } from './header';
import { isFilled, shareOf } from './rows';

export interface Columns {
  secretColumn: number;
  clueColumn: number | null;
}

const MAX_RIVALS = 3;

const isWords = (cell: string) =>
  /\p{L}/u.test(cell) && !/^\s*(https?:|\d+[-/ ]\w+[-/ ]\d+|[a-z]{2}\d{5})/.test(cell);

const wordsIn = (cells: string[]) => cells.join(' ').match(/\S+/g) ?? [];
const wordsPerCell = (cells: string[] = []) =>
  wordsIn(cells).length / cells.filter(isFilled).length;
const different = (texts: string[] = []) => new Set(texts.filter(isFilled)).size;

/** A secret may come twice by mistake, but a topic or a stock clue repeats its words as well. */
const isDistinct = (cells: string[], most: number) =>
  different(cells) >= most ||
  (different(cells) > most / 2 && different(wordsIn(cells)) > wordsIn(cells).length / 2);

/**
 * The secrets' column is mostly distinct words, and the clues' is mostly filled. Among those, a
 * known name decides, and then the order. Where that is a toss-up, `rivals` are the columns that
 * could hold the secrets.
 */
export function chooseColumns(
  labels: string[],
  samples: string[][],
  reserved: number[],
  chosen: Partial<Columns>
): Columns & { rivals?: number[] } {
  const names = labels.map(nameOf);
  const free = [...labels.keys()].filter((at) => !reserved.includes(at));
  const where = (test: (cells: string[]) => boolean) => free.filter((i) => test(samples[i] ?? []));
  const used = where((cells) => cells.some(isFilled));
  const filled = where((cells) => shareOf(cells, isFilled) >= 0.5);
  const wordy = where((cells) => shareOf(cells.filter(isFilled), isWords) >= 0.5);
  const most = Math.max(...wordy.map((at) => different(samples[at])));
  const distinct = where((cells) => isDistinct(cells, most));
  const named = (...kinds: string[][]) =>
    kinds.flat().flatMap((name) => free.filter((at) => names[at] === name));
  const both = (columns: number[], others: number[]) => columns.filter((at) => others.includes(at));
  const asked = (column?: number | null) =>
    typeof column === 'number' && column in labels ? [column] : [];

  const secrets = named(NAMES.secret, NAMES.title);
  const known = named(...Object.values(NAMES));
  const unknown = wordy.filter((at) => !known.includes(at));
  const [secretColumn = 0] = [
    ...asked(chosen.secretColumn),
    ...both(secrets, distinct),
    ...secrets,
    ...both(unknown, distinct),
    ...both(wordy, distinct),
    ...wordy
  ];

  const after = unknown.filter((at) => at > secretColumn);
  const clues = [
    ...asked(chosen.clueColumn),
    ...both(named(NAMES.clue), filled),
    ...both(named(NAMES.clue, NAMES.year), used),
    ...both(both(after, filled), distinct),
    ...both([...named(NAMES.note), ...after, ...unknown], filled),
    ...both(named(NAMES.note), used),
    ...after,
    // A card's other side may be a sum, a date or an emoji.
    ...used.filter((at) => at > secretColumn && !(names[at] && secrets.length)),
    // One title would give another away.
    ...wordy.filter((at) => !secrets.includes(at) || !secrets.includes(secretColumn)),
    // A sample can miss the few clues of a long list.
    ...free.filter((at) => at === 1 && !names[at])
  ];
  const clueColumn = chosen.clueColumn === null ? null : clues.find((at) => at !== secretColumn);
  const rivals = both(unknown, filled);
  const [first = 0, second] = rivals;
  // A pair without names is a secret and its clue, if the first is distinct and the shorter.
  const isPlainPair =
    rivals.length === 2 &&
    !names[first] &&
    distinct.includes(first) &&
    wordsPerCell(samples[first]) < wordsPerCell(samples[second ?? 0]);
  const isTossUp = !secrets.length && second && !isPlainPair;
  return {
    secretColumn,
    clueColumn: clueColumn ?? null,
    rivals: isTossUp ? rivals.slice(0, MAX_RIVALS) : undefined
  };
}
