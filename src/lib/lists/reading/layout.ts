import { tidy } from '../../engine/secret';
import { chooseColumns, type Columns } from './columns';
import { findHeader, isMarkedHeading, kindOf } from './header';
import type { SkipReason } from './problems';
import { filledCells, isFilled, LIST_MARKER, mendCommas, shareOf, type Row } from './rows';

/** The rows of any kind of file, before its columns are chosen. */
export interface Table {
  ok: true;
  rows: Row[];
  /** Absent where the format has none to choose. */
  separator?: string;
  separators?: { marks: string[]; doubtful?: string };
  name?: string;
  /** Set, even if empty, by a format that has no header row, bullets or headings. */
  labels?: string[];
  /** Where a program's own text starts. Any line above it was typed in as a heading. */
  firstLine?: number;
  /** Columns that the exporting program uses for its own data. */
  reserved?: number[];
  /** Turns a cell into the text that it stands for. */
  readCell?: (cell: string) => string;
}

/** The player's choices. Whatever is left out, or names a column that is not there, is guessed. */
export type ReadingOptions = Partial<
  Columns & { separator: string; hasHeader: boolean; splitsBrackets: boolean }
>;

/** How a list was read, and its toss-ups. An option is absent where there is nothing to choose. */
export type Layout = ReturnType<typeof arrange>['layout'];

/** What a row turned out to be. Column names beyond doubt are nothing to report. */
export type Reading = { secret: string; clue: string; year?: string } | SkipReason | undefined;

const MAX_COLUMNS = 50;
const SAMPLE_ROWS = 200;
const BRACKETS = /(?<=\S)\s?[([]([^()[\]]+)[)\]]$/;
/** A catalogue files "The Third Man" under T for Third. */
const ARTICLE_LAST = /^(.+),\s(The|An?|L[ae]s?|Il|El|Los|Der|Die|Das)(?=\s\(|$)/;

/** The year in a cell, however a spreadsheet has formatted it. */
const yearIn = (cell = ''): string | undefined =>
  /^(1[,. ]?[89]|2[,. ]?0)\d\d(?=([.,]0+)?$)/.exec(tidy(cell))?.[0].replace(/\D/, '');

/** Moves the brackets of "borrow (v.)" to its clue, and those of "Heat (1995)" if it has none. */
function splitBrackets(text: string, clue: string) {
  const found = BRACKETS.exec(text);
  const [secret, year] = [text.slice(0, found?.index), yearIn(found?.[1])];
  if (!year) return { secret, clue: `${found?.[0] ?? ''} ${clue}` };
  return { secret: secret.replace(ARTICLE_LAST, '$2 $1'), clue: clue || year };
}

/** Finds the header, the headings and the columns, with the player's options over any guess. */
export function arrange(table: Table, options: ReadingOptions) {
  const { separator, separators, readCell = String, reserved = [], firstLine = 0 } = table;
  const isAboveStart = (at: number) => (table.rows[at]?.line ?? firstLine) < firstLine;
  const seen = separator && !isAboveStart(0) ? findHeader(table.rows) : undefined;
  // A program's own file has no header row, though someone may have typed a title into it.
  const found = table.labels && seen?.isLikely ? undefined : seen;
  const hasHeader = table.labels && !found ? undefined : (options.hasHeader ?? !!found?.isLikely);
  const headerAt = hasHeader ? (found?.at ?? 0) : -1;
  const header = table.rows[headerAt];
  const given = table.labels ?? (header && filledCells(header).length > 1 ? header.cells : []);
  const isExact = !!table.labels || given.join() === 'Secret,Clue';
  const isOverfull = (row: Row) =>
    separator === ',' && row.cells.slice(given.length).some(isFilled);
  const rows = table.rows.map((row) => (isOverfull(row) ? mendCommas(row) : row));
  // The first line is left to the player's switch.
  const isHeading = (at: number) =>
    isExact ? isAboveStart(at) : at > 0 && isMarkedHeading(rows, at);
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const sample = rows.filter((_, at) => at > headerAt && at % step === 0 && !isHeading(at));
  const cellOf = (row: Row, column: number) => readCell(row.cells[column] ?? '').trim();

  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), given.length);
  const labels = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => given[at] ?? '');
  const samples = labels.map((_, column) => sample.map((row) => cellOf(row, column)));
  const { secretColumn, rivals, ...guess } = chooseColumns(labels, samples, reserved, options);
  const secrets = samples[secretColumn]?.filter(isFilled) ?? [];
  const mostly = (pattern: RegExp) => !isExact && shareOf(secrets, (it) => pattern.test(it)) > 0.5;
  const marked = isExact ? 0 : secrets.filter((cell) => LIST_MARKER.test(cell)).length;
  const isNumbered = marked > 0 && marked * 2 >= secrets.length;
  const hasHeadings = isNumbered && marked > 1;
  const splitsBrackets = mostly(BRACKETS) ? (options.splitsBrackets ?? true) : undefined;
  const areTitles = kindOf(labels[secretColumn]) === 'title';
  const clueKind = kindOf(labels[guess.clueColumn ?? -1]);
  const yearsInTitles = areTitles && splitsBrackets && clueKind !== 'clue' && mostly(/\d{4}.$/);
  const clueColumn = yearsInTitles && options.clueColumn === undefined ? null : guess.clueColumn;
  const cluesAreYears = areTitles && (clueColumn === null || clueKind === 'year');
  // A spreadsheet's rows are all as wide as each other. A typed clue runs to the end of its line.
  const isUneven = rows.length === 1 || sample.some(({ cells }) => cells.length === 2);
  const runsOn = isUneven && !given.length && !isExact && !secretColumn && separator !== '\t';

  function read(row: Row, at: number): Reading {
    if (at === headerAt && given.length)
      return found?.isCertain ? undefined : { code: 'headerRow' };
    const cell = cellOf(row, secretColumn);
    const isUnnumbered = hasHeadings && cell && !LIST_MARKER.test(cell);
    if (at <= headerAt || isUnnumbered || isHeading(at)) return { code: 'heading' };
    if (header && given.length && isOverfull(row)) return { code: 'tooManyColumns' };
    const secret = isNumbered ? cell.replace(LIST_MARKER, '') : cell;
    const rest =
      clueColumn === null ? [] : row.cells.slice(clueColumn, runsOn ? undefined : clueColumn + 1);
    const clue = readCell(rest.filter(isFilled).join(separator?.charAt(0)));
    const pair = splitsBrackets ? splitBrackets(secret, clue) : { secret, clue };
    if (!cluesAreYears) return pair;
    return { ...pair, secret: pair.secret.replace(ARTICLE_LAST, '$2 $1'), year: yearIn(pair.clue) };
  }

  const doubted = found && !found.isCertain && (found.isLikely || !hasHeadings) && rows[found.at];
  const doubts = {
    separator: separators?.doubtful,
    header: doubted ? filledCells(doubted).map(tidy).join(' · ') : undefined,
    // The game's own way to type a list is "secret | clue".
    columns: runsOn && (labels.length > 2 || separator === '|') ? undefined : rivals
  };
  // A column without a name goes by the first thing in it.
  const columns = labels.map((label, at) => tidy(label || (samples[at]?.find(isFilled) ?? '')));
  const choices = { separator, hasHeader, splitsBrackets, secretColumn, clueColumn };
  return { layout: { ...choices, marks: separators?.marks ?? [], columns, doubts }, rows, read };
}
