import { findHeader, MARKED_HEADING } from './header';
import { CSV_MARKS, cutAt, isFilled, LIST_MARKER, patternOf, shareOf, splitRows } from './rows';

const SAMPLE_LINES = 100;
const SAMPLE_LENGTH = 20_000;
const MAX_MARKS = 40;

/** A run of punctuation or symbols, other than quotes, brackets and the end of a sentence. */
const MARK = /\.{3,}|(?:(?![.!?'"‘’“”«»„()[\]¿¡])[\p{P}\p{S}])+/gu;
const NEVER_ALONE = /^[&#$%–—]$/;
const IN_TITLES = [', ', ':', '-'];
const ENTITY_OR_QUOTED_CELL = /&#?\w+;|(?<=^|[,;\t])"(?:[^"]|"")*"(?=$|[,;\t])/g;

/** Each side of the mark ends in a word with a capital, or a number, and is not just a year. */
const isTitle = (sides: string[]) =>
  !sides.some((side) => /(^|\s)\p{Ll}\S*\s*$|^ ?(19|20)\d\d\s*$/u.test(side));
const isWordPair = (sides: string[]) => sides.every((side) => /^\s*\p{L}+\s*$/u.test(side));

/** How well a mark divides the lines, unless it seems to be their own punctuation. */
function weigh(mark: string, lines: string[], sample: string) {
  const isCsv = CSV_MARKS.includes(mark);
  const pattern = patternOf(mark);
  const pairs = lines
    .map((line) => cutAt(line, pattern))
    .filter((sides) => sides.length > 1 && ((isCsv && mark !== '\t') || sides.every(isFilled)));
  const share = pairs.length / lines.length;
  const hasHeader = isCsv && share > 0 && !!findHeader(splitRows(sample, mark))?.isCertain;
  const isInTitles = IN_TITLES.includes(mark) && !hasHeader;
  const leavesNoWord = shareOf(pairs, ([secret = '']) => !/\p{L}/u.test(secret)) > 0.2;
  const isDoubtful = isInTitles && (leavesNoWord || shareOf(pairs, isTitle) > 0.5);
  const isPunctuation = isDoubtful && !(mark === '-' && shareOf(pairs, isWordPair) > 0.5);
  const dividesMost = share > 0.5 && (pairs.length > 1 || !isInTitles);
  // No title has a tab or a spaced bar in it, so those come before any other mark.
  const isPlain = mark === '\t' || (mark === '|' && sample.includes(' | '));
  const divides = hasHeader || (dividesMost && !isPunctuation) || (isPlain && share >= 0.25);
  const rank = share + Number(isPlain) + 2 * Number(hasHeader) - Number(mark === '  ') / 4;
  const place = pairs.reduce((sum, [secret = '']) => sum + secret.trimEnd().length, 0);
  const dividesSome = share >= 0.25 && pairs.length > 1 && shareOf(pairs, isTitle) < 0.5;
  const isTossUp = dividesMost ? isDoubtful : dividesSome && !divides;
  return { mark, share, hasHeader, divides, isTossUp, rank, place };
}

/** Words along a line are shorter, and have more marks between them, than a title or a pair. */
function isRunOfWords(sample: string, lines: number): boolean {
  const words = splitRows(sample, 'several');
  if (sample.includes('\t')) return lines === 1 && words.length > 2;
  const isShort = words.every(({ text }) => /^[^\d|][^ |]*( [^ |]+){0,2}$/.test(text));
  return words.length >= 5 * lines && isShort && (lines === 1 || sample.includes(', '));
}

/**
 * The separator is the mark that divides the most lines or, of two, the one that comes first. A
 * `doubtful` mark could as well be part of the secrets.
 */
export function findSeparators(text: string, declared?: string) {
  const start = text.trimStart().slice(0, SAMPLE_LENGTH);
  const all = start.split('\n').filter(isFilled).slice(0, SAMPLE_LINES);
  const sample = all.join('\n');
  const numbered = all.filter((line) => LIST_MARKER.test(line) && !/^\S+\t/.test(line));
  const lines = (numbered.length * 2 >= all.length ? numbered : all)
    .filter((line) => !MARKED_HEADING.test(line))
    .map((line) => line.replace(ENTITY_OR_QUOTED_CELL, 'X'));
  const found = (lines.join('\n').match(MARK) ?? []).filter((mark) => !NEVER_ALONE.test(mark));
  const weighed = [...new Set([...CSV_MARKS, '-', '  ', ...found])]
    .slice(0, MAX_MARKS)
    .map((mark) => weigh(mark, lines, sample))
    .filter(({ share }) => share)
    .sort((a, b) => b.rank - a.rank || a.place - b.place || b.mark.length - a.mark.length);
  const marks = weighed.map(({ mark }) => mark);
  const dividing = weighed.find(({ divides }) => divides);

  // A spreadsheet that saves a file again changes its separator, but not the line that names it.
  const isResaved = dividing?.share === 1 && CSV_MARKS.slice(0, -1).includes(dividing.mark);
  if (declared && (sample.includes(declared) || !isResaved)) return { best: declared, marks };
  if (!dividing?.hasHeader && isRunOfWords(sample, all.length)) return { best: 'several', marks };
  const rare = /\S *\t[ \t]*\S/.test(text) ? '\t' : text.includes('|') ? '|' : undefined;
  const likeliest = dividing ?? weighed[0];
  const doubtful = likeliest?.isTossUp && !rare ? likeliest.mark : undefined;
  return { best: dividing?.mark ?? rare ?? 'none', marks, doubtful };
}
