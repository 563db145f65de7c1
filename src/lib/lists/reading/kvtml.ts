import { refuse, type Problem } from '../../engine/parsed';
import type { Table } from './layout';
import type { ReadingProblem } from './problems';
import { countLineEnds, isFilled } from './rows';

const CDATA_OR_BARE_AMPERSAND =
  /<!\[CDATA\[[^]*?(?:\]\]>|$)|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;
const ENTRY_OR_HIDDEN = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|(<e(?:ntry)?[\s/>])/g;

/** A selector for each cell of each entry would take most of a preview's time. */
function childOf(parent: Element | undefined, name: string, id?: string): Element | undefined {
  let place = 0;
  for (let child = parent?.firstElementChild; child; child = child.nextElementSibling)
    if (child.tagName === name && (!id || id === (child.getAttribute('id') ?? `${place++}`)))
      return child;
}

/** An element's own text, without that of the elements inside it. */
function textOf(element?: Element): string {
  if (!element?.firstElementChild) return element?.textContent ?? '';
  const own = [...element.childNodes].filter((node) => /text|cdata/.test(node.nodeName));
  return own.map((node) => node.nodeValue).join('');
}

/** The word, its comment and its translation, in version 1 or 2. */
function cellsOf(entry: Element): string[] {
  if (entry.tagName === 'e') {
    const word = childOf(entry, 'o');
    return [textOf(word), word?.getAttribute('r') ?? '', textOf(childOf(entry, 't'))];
  }
  const [first, second] = ['0', '1'].map((id) => childOf(entry, 'translation', id));
  return [childOf(first, 'text'), childOf(first, 'comment'), childOf(second, 'text')].map(textOf);
}

/** The word lists of KHangMan and Parley. */
export function readKvtml(xml: string): Table | Problem<ReadingProblem> | undefined {
  const start = /^\s*</.test(xml) ? xml.search(/<kvtml[\s>]/) : -1;
  if (start < 0) return undefined;
  // Without its DOCTYPE a file can define no entity. One edited by hand may have "Tom & Jerry".
  const source = xml
    .slice(start, xml.lastIndexOf('</kvtml>') + '</kvtml>'.length)
    .replace(CDATA_OR_BARE_AMPERSAND, (found) => (found === '&' ? '&amp;' : found));
  const root = new DOMParser().parseFromString(source, 'text/xml').documentElement;
  if (root.tagName !== 'kvtml' || root.querySelector('parsererror'))
    return refuse({ code: 'damagedKvtml' });
  // The XML parser keeps no line numbers.
  const starts = [...xml.matchAll(ENTRY_OR_HIDDEN)].flatMap((found) =>
    found[1] ? found.index : []
  );
  let line = 1;
  const rows = [...root.querySelectorAll('kvtml > e, entries > entry')].map((entry, at) => {
    line += countLineEnds(xml.slice(starts[at - 1], starts[at] ?? 0));
    const cells = cellsOf(entry);
    return { line, text: cells.filter(isFilled).join(' – '), cells };
  });
  const name = root.getAttribute('title') ?? textOf(childOf(childOf(root, 'information'), 'title'));
  return { ok: true, rows: rows.filter((row) => row.text), name, labels: [] };
}
