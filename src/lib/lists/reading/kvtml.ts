import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { refuse, type Problem } from '../../engine/parsed';
import type { Table } from './layout';
import type { ReadingProblem } from './problems';
import { countLineEnds, isFilled } from './rows';

const CDATA_OR_BARE_AMPERSAND =
  /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;

const childrenOf = (parent: XmlElement | undefined, name: string) =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name
  );

/** The own text of the first such child, without that of the elements inside it. */
const textOf = (parent: XmlElement | undefined, name: string) =>
  (childrenOf(parent, name)[0]?.children ?? [])
    .map((node) => (node instanceof XmlText ? node.text : ''))
    .join('');

/** The word, its comment and its translation, in version 1 or 2. */
function cellsOf(entry: XmlElement): string[] {
  if (entry.name === 'e')
    return [textOf(entry, 'o'), childrenOf(entry, 'o')[0]?.attributes.r ?? '', textOf(entry, 't')];
  const sides = childrenOf(entry, 'translation');
  const [first, second] = ['0', '1'].map((id) =>
    sides.find(({ attributes }, at) => id === (attributes.id ?? String(at)))
  );
  return [textOf(first, 'text'), textOf(first, 'comment'), textOf(second, 'text')];
}

/** The browser's own parser takes most of a preview's time, and keeps no positions. */
function rootOf(xml: string): XmlElement | undefined {
  try {
    return parseXml(xml, { includeOffsets: true }).root ?? undefined;
  } catch (error) {
    // Thousands of tags within each other overflow the stack.
    if (!(error instanceof XmlError || error instanceof RangeError)) throw error;
  }
}

/** The word lists of KHangMan and Parley. */
export function readKvtml(xml: string): Table | Problem<ReadingProblem> | undefined {
  const start = /^\s*</.test(xml) ? xml.search(/<kvtml[\s>]/) : -1;
  if (start < 0) return undefined;
  // Without its DOCTYPE a file can define no entity. One edited by hand may have "Tom & Jerry".
  const source = xml
    .slice(start, xml.lastIndexOf('</kvtml>') + '</kvtml>'.length)
    .replace(CDATA_OR_BARE_AMPERSAND, (found) => (found === '&' ? '&amp;' : found));
  const root = rootOf(source);
  if (!root) return refuse({ code: 'damagedKvtml' });
  const entries = childrenOf(root, 'e').concat(childrenOf(childrenOf(root, 'entries')[0], 'entry'));
  let line = 1 + countLineEnds(xml.slice(0, start));
  const rows = entries.map((entry, at) => {
    line += countLineEnds(source.slice(entries[at - 1]?.start, entry.start));
    const cells = cellsOf(entry);
    return { line, text: cells.filter(isFilled).join(' – '), cells };
  });
  const name = root.attributes.title ?? textOf(childrenOf(root, 'information')[0], 'title');
  return { ok: true, rows: rows.filter((row) => row.text), name, labels: [] };
}
