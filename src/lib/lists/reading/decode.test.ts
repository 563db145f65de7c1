import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../../../tests/dom-parser';
import { MAX_LIST_BYTES } from '../own-list';
import { decodeListFile, tellingWords } from './decode';
import { parseList } from './list-file';
import { withYearClues } from '../year-clues';
import { say } from '../../language/define-messages';
import { refusalMessages } from '../screens/reading-messages';

const decode = (text, encoding = 'utf8') => decodeListFile(new Blob([Buffer.from(text, encoding)]));

const FOLDER = 'tests/fixtures/lists';
const FILMS = [
  ['Amélie', 2001],
  ['Crouching Tiger, Hidden Dragon', 2000],
  ["Ocean's Eleven", 2001],
  ['Léon: The Professional', 1994],
  ['Jaws', 1975]
];

test.each(readdirSync(FOLDER))('%s gives the five films', async (file) => {
  const { text } = await decode(readFileSync(`${FOLDER}/${file}`));
  const hasClues = !/^(plain|notepad)/.test(file);
  expect(withYearClues(await parseList(text)).entries).toEqual(
    FILMS.map(([secret, year]) => (hasClues ? { secret, clue: `Released in ${year}` } : { secret }))
  );
});

test('one accent in English prose is still UTF-8', async () => {
  const text = 'Amélie\tThe girl in the city\nJaws\tThe thing in the water at the end of the pier';
  expect(await decode(text)).toMatchObject({ ok: true, text, encoding: 'utf-8' });
});

test.each([
  ['caf\xe9', undefined, 'café'],
  ['\xfe\xff\0U\0p', undefined, 'Up'],
  ['\xec\xee\xf0\xe5', 'windows-1251', 'море'],
  ['\xe3\xdc\xf4\xe1', 'windows-1253', 'γάτα'],
  [
    '\xa2\xed\xef\xe9\xee\xe7 \xea\xe1\xe9 \xf4\xef \xed\xe5\xf1\xfc',
    undefined,
    'Άνοιξη και το νερό'
  ],
  ['\xbf\xf3\xb3w', 'windows-1250', 'żółw'],
  ['da\xf0', 'windows-1254', 'dağ'],
  ['\xfeuv\xeb', 'windows-1257', 'žuvė'],
  ['caf\x8e', 'macintosh', 'café']
])('reads the bytes %j as %s', async (bytes, encoding, text) => {
  const file = new Blob([Buffer.from(bytes, 'latin1')]);
  expect(await decodeListFile(file, encoding)).toMatchObject({ ok: true, text });
});

test('an encoding is shown by the words that depend on it most', async () => {
  const { sample } = await decode(
    'kot;cat\nkr\xf3l;king\n\xbf\xf3\xb3w;turtle\nr\xf3\xbfa;rose',
    'latin1'
  );
  expect(tellingWords(sample, 'windows-1250')).toBe('żółw, róża');
  expect(tellingWords(sample, 'windows-1252')).toBe('¿ó³w, ró¿a');
});

test('any text survives UTF-8, and UTF-16 with its mark', async () => {
  const line = fc.string({ unit: fc.constantFrom(...'the é’λжї😀\n'), minLength: 1 });
  await fc.assert(
    fc.asyncProperty(line, async (text) => {
      expect((await decode(text)).text).toBe(text);
      expect((await decode(`\ufeff${text}`)).text).toBe(text);
      expect((await decode(`\ufeff${text}`, 'utf16le')).text).toBe(text);
    })
  );
});

test.each([
  ['\x89PNG\r\n', /picture.*paste/],
  ['\xff\xd8\xff\xe0', /picture/],
  ['\0\0\0\x18ftypheic', /picture/],
  ['%PDF-1.7', /PDF.*paste/],
  ['PK\x03\x04\0xl/workbook.xml', /is a workbook\..*CSV/],
  ['PK\x03\x04\0word/document.xml', /is a document.*plain text/],
  ['{\\rtf1 Jaws}', /is a document/],
  ['PK\x03\x04\0collection.anki21', /Anki.*Plain Text/],
  ['PK\x03\x04\0profile.csv', /Unzip/],
  ['\xd0\xcf\x11\xe0', /workbook.*CSV/],
  ['\0\x01\x02', /cannot be read as text/]
])('says what to do with a file that starts %j', async (start, advice) => {
  expect(say(refusalMessages, (await decode(start, 'latin1')).problem)).toMatch(advice);
});

test('refuses a file past the limit without reading it', async () => {
  expect((await decodeListFile({ size: MAX_LIST_BYTES + 1 })).problem).toEqual({
    code: 'listTooLarge',
    megabytes: 5
  });
});
