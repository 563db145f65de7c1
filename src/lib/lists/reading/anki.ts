import type { Table } from './layout';
import { splitRows } from './rows';
import { findSeparators } from './separator';

const HEADER =
  /^"?#(separator|html|tags|columns|notetype|deck|(?:guid|notetype|deck|tags) column):(.*)/i;
const MAX_HEADER_LINES = 30;
const MARKS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' };

/** A separator given by its name or as the character itself. */
function markCalled(given = ''): string | undefined {
  const word = given.trim().toLowerCase();
  return Object.entries(MARKS).find(([name]) => word.startsWith(name))?.[1] ?? (word || given)[0];
}

export const withoutCodes = (field: string): string =>
  field
    .replace(/\[sound:[^[\]]*\]/g, '')
    .replace(/\{\{c\d+::([^{}]*)\}\}/g, (_, cloze: string) => cloze.split('::')[0] ?? '');

const ENTITY = /&#?\w+;/g;

/** What each HTML entity in a file stands for. The parser runs once, and sees none of its tags. */
function entitiesIn(text: string): Map<string, string> {
  const entities = [...new Set(text.match(ENTITY))];
  const html = entities.map((entity) => `<p>${entity}</p>`).join('');
  const decoded = [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('p')];
  return new Map(entities.map((entity, at) => [entity, decoded[at]?.textContent ?? entity]));
}

const withoutHtml = (field: string, entities: Map<string, string>): string =>
  field
    .replace(/<\/?(?:br|div|p|li|tr|td|hr)\b[^<>]*>|&nbsp;/gi, ' ')
    .replace(/<[/!]?[a-z-][^<>]*>/gi, '')
    .replace(ENTITY, (entity) => entities.get(entity) ?? entity);

/** Anki's "Notes in Plain Text", known by its `#key:value` lines. */
export function readAnki(text: string, chosen?: string): Table | undefined {
  const headers = new Map<string, string>();
  const top = text.split('\n', MAX_HEADER_LINES);
  for (const line of top) {
    const [, key, value = ''] = HEADER.exec(line) ?? [];
    if (key) headers.set(key.toLowerCase(), value);
    else if (/^(?!#).*[\t,;|] *[^\s,;|]/.test(line)) break;
  }
  if (!headers.size) return undefined;

  // Headers and comments go, but not a note that starts with #. Line ends stay, for line numbers.
  const body = text.replace(/^#.*/gm, (line) =>
    HEADER.test(line) || !/[\t"]/.test(line) ? '' : line
  );
  const separators = findSeparators(body, markCalled(headers.get('separator')));
  const separator = chosen ?? separators.best;
  const entities = /true/i.test(headers.get('html') ?? '') ? entitiesIn(body) : undefined;
  return {
    ok: true,
    rows: splitRows(body, separator),
    separator,
    separators,
    name: headers.get('deck'),
    firstLine: top.findIndex((line) => HEADER.test(line)) + 1,
    labels: splitRows(headers.get('columns') ?? '', separator)[0]?.cells ?? [],
    reserved: [...headers]
      .filter(([key]) => key.endsWith(' column'))
      .map(([, column]) => parseInt(column) - 1),
    readCell: (field) => withoutCodes(entities ? withoutHtml(field, entities) : field)
  };
}
