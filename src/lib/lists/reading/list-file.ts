import type { LanguageCode } from '../../engine/languages';
import { refuse, type OnProgress, type Problem } from '../../engine/parsed';
import { tidy } from '../../engine/secret';
import { makeCsv, unguardCell } from '../../platform/csv';
import type { Entry } from '../../catalogue/entry';
import { MAX_LIST_NAME_LENGTH } from '../own-list';
import { readAnki, withoutCodes } from './anki';
import type { Decoding } from './decode';
import { collectEntries, shorten, type Entries } from './entries';
import { readKvtml } from './kvtml';
import { arrange, type Layout, type ReadingOptions, type Table } from './layout';
import { isTooLarge, TOO_LARGE, TOO_MANY } from './limits';
import { countLineEnds, filledCells, MAX_ROWS, shareOf, splitRows, type Row } from './rows';
import { findSeparators } from './separator';
import type { ReadingProblem } from './problems';

export interface ParsedList extends Entries {
  /** The name that the file gives its list, or ''. */
  name: string;
  /** Absent where there was nothing to choose. */
  layout?: Layout;
  /** Of a file. */
  decoding?: Decoding;
  /** Of a link. */
  language?: LanguageCode;
}

type Result = Promise<ParsedList | Problem<ReadingProblem>>;

// Comes along with a list copied from a chat or a notes app.
const CODE_FENCE = /^```\w*$/gm;
const CODE = /^\s*(<\?xml|<!doctype|<html|<svg|(\[\s*)?\{\s*"|\[\s*"[^"\n]*"\s*,)/i;
const EXCEL_SEPARATOR_LINE = /^\n*"?sep=(.)"?[\t ,;]*(?=\n|$)/i;

export const listName = (text: string): string => shorten(tidy(text), MAX_LIST_NAME_LENGTH);

/** Quizlet can put a whole set on one line, with semicolons between the cards. */
function unfoldCards(text: string): string {
  if (countLineEnds(text.trim())) return text;
  const cards = text.split(';', 100).filter((card) => card.trim());
  const arePairs = cards.length > 1 && shareOf(cards, (card) => /\t|,\S/.test(card)) >= 0.8;
  return arePairs ? text.replaceAll(';', '\n') : text;
}

/** A plain list, a CSV or anything between the two. */
function readText(text: string, chosen?: string): Table {
  const declared = EXCEL_SEPARATOR_LINE.exec(text)?.[1];
  const body = declared ? text.replace(/.+/, '') : unfoldCards(text);
  const separators = findSeparators(body, declared);
  const separator = chosen ?? separators.best;
  const rows = splitRows(body, separator);
  // A Letterboxd list opens with a small table about the list itself.
  const about = /^"?Letterboxd list export/i.test(rows[0]?.text ?? '') ? rows.splice(0, 3) : [];
  const unguard = separator === 'none' ? String : unguardCell;
  // Older versions of Anki write tabs and no # lines. An export of ours has commas, and is exact.
  const readCell = (cell: string) => unguard(separator === ',' ? cell : withoutCodes(cell));
  return { ok: true, rows, separator, separators, readCell, name: about[2]?.cells[1] };
}

/**
 * If every line is skipped the result has no entries, so that the player can see why and choose
 * another column.
 */
export async function parseList(
  text: string,
  options: ReadingOptions = {},
  onProgress?: OnProgress
): Result {
  if (isTooLarge(text)) return TOO_LARGE;
  const lines = text
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?|[\x85\u2028\u2029]/g, '\n')
    .replace(CODE_FENCE, '');
  const table =
    readKvtml(lines) ??
    (CODE.test(lines)
      ? refuse({ code: 'pageOrData' })
      : (readAnki(lines, options.separator) ?? readText(lines, options.separator)));
  if (!table.ok) return table;
  if (table.rows.length > MAX_ROWS) return TOO_MANY;
  const { layout, rows, read } = arrange(table, options);
  const [first] = rows;
  if (!first) return refuse({ code: 'emptyList' });
  const list = await collectEntries(rows, read, onProgress);
  if (!list.ok) return list;
  const isTitled =
    list.skipped[0]?.line === first.line && list.skipped[0].reason.code === 'heading';
  const title = isTitled
    ? filledCells(first)[0]
        ?.trim()
        .replace(/^#+ |:$/g, '')
    : '';
  return { ...list, name: listName(table.name ?? title ?? ''), layout };
}

/** Checks rows that are known to be a secret and a clue, as a file's are, but guesses nothing. */
export async function parsePairs(name: string, rows: Row[], onProgress?: OnProgress): Result {
  if (!rows.length) return refuse({ code: 'emptyList' });
  if (rows.length > MAX_ROWS) return TOO_MANY;
  const read = ({ cells: [secret = '', ...clue] }: Row) => ({ secret, clue: clue.join('|') });
  const list = await collectEntries(rows, read, onProgress);
  return list.ok ? { ...list, name: listName(name) } : list;
}

/** The headings are part of the format: the reader knows an export by them, in any language. */
export const makeListFile = (entries: readonly Entry[]): string =>
  makeCsv([['Secret', 'Clue'], ...entries.map(({ secret, clue = '' }) => [secret, clue])]);
