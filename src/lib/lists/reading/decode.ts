import { refuse, type Problem } from '../../engine/parsed';
import { MAX_LIST_BYTES } from '../own-list';
import { TOO_LARGE } from './limits';
import type { ReadingProblem, WrongFile } from './problems';

/** The encodings that can hold a language with a keyboard here. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'windows-1250',
  'iso-8859-2',
  'windows-1251',
  'koi8-r',
  'windows-1253',
  'iso-8859-7',
  'windows-1254',
  'windows-1257',
  'macintosh'
] as const;

export type Encoding = (typeof ENCODINGS)[number];

/** The detector often cannot tell an ISO encoding from its commoner Windows twin. */
const ALIASES: Record<string, string> = {
  ascii: 'utf-8',
  'iso-8859-1': 'windows-1252',
  'iso-8859-2': 'windows-1250',
  'iso-8859-7': 'windows-1253',
  'iso-8859-9': 'windows-1254'
};
/** A word list is little to go by, so the common encodings start ahead. */
const HEAD_START: Record<string, number> = { 'utf-8': 100, 'windows-1252': 12 };
const SAMPLE_BYTES = 4096;

async function detect(sample: Uint8Array): Promise<Encoding> {
  const { analyse } = await import('chardet');
  const [best] = analyse(sample)
    .flatMap(({ name, confidence }) => {
      const label = name.toLowerCase();
      const encoding = ENCODINGS.find((it) => it === (ALIASES[label] ?? label));
      // The detector rates any text without a faulty sequence 10 as UTF-8.
      return encoding && confidence > (encoding === 'utf-8' ? 10 : 0)
        ? { encoding, score: confidence + (HEAD_START[encoding] ?? 0) }
        : [];
    })
    .sort((a, b) => b.score - a.score);
  return best?.encoding ?? 'windows-1252';
}

/** How the files that people pick by mistake begin. The first match is used. */
const NOT_LISTS: [start: RegExp, code: WrongFile][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif1|avif))/s, 'picture'],
  [/^%PDF-/, 'pdf'],
  [/^PK\cC\cD.*(xl\/|opendocument\.spreadsheet)/s, 'workbook'],
  [/^(PK\cC\cD.*(word\/|opendocument\.text)|\{\\rtf)/s, 'document'],
  [/^PK\cC\cD.*collection\.anki/s, 'ankiPackage'],
  [/^PK\cC\cD.*\.csv/s, 'zipOfCsv'],
  [/^(PK\cC\cD|\xd0\xcf\cQ\xe0)/, 'officeOrZip']
];

/** Only Unicode can be told from a file's bytes. Any older encoding is a guess. */
export const isGuess = (encoding: Encoding): boolean => !encoding.startsWith('utf');

export interface Decoding {
  encoding: Encoding;
  /** The part of the file in which encodings differ. */
  sample: Uint8Array;
}

/** The words that show best whether an encoding is right: those with the most letters beyond ASCII. */
export function tellingWords(sample: Uint8Array, encoding: Encoding): string {
  const words = new TextDecoder(encoding).decode(sample).split(/[\0-@[-`{-~]/);
  const rarity = (word: string) => new Set(word.match(/[^ -~]/g)).size;
  const telling = [...new Set(words)].filter(rarity).sort((a, b) => rarity(b) - rarity(a));
  return telling.slice(0, 2).join(', ');
}

const UNREADABLE = refuse({ code: 'notText' });

export async function decodeListFile(
  file: Blob,
  chosen?: Encoding
): Promise<(Decoding & { ok: true; text: string }) | Problem<ReadingProblem>> {
  if (file.size > MAX_LIST_BYTES) return TOO_LARGE;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const start = String.fromCharCode(...bytes.subarray(0, 4096));
    const [, code] = NOT_LISTS.find(([pattern]) => pattern.test(start)) ?? [];
    if (code) return refuse({ code });
    const from = Math.max(0, bytes.findIndex((byte) => byte > 127) - SAMPLE_BYTES / 8);
    const sample = bytes.slice(from, from + SAMPLE_BYTES);
    const encoding = chosen ?? (await detect(sample));
    const text = new TextDecoder(encoding).decode(bytes);
    return text.includes('\0') ? UNREADABLE : { ok: true, text, encoding, sample };
  } catch {
    return refuse({ code: 'fileNotOpened' });
  }
}
