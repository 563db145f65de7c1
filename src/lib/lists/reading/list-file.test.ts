import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import '../../../../tests/dom-parser';
import { searchable } from '../../engine/letters';
import { parseSecret, tidy } from '../../engine/secret';
import { makeEditable, parseEditable } from './editable';
import { makeListFile, parseList } from './list-file';

import { withYearClues } from '../year-clues';
import { say } from '../../language/define-messages';
import { skipMessages } from '../screens/reading-messages';

const read = async (text, options) =>
  withYearClues(await parseList(text, options)).entries.map(({ secret, clue }) =>
    clue ? `${secret} → ${clue}` : secret
  );

describe('a plain list keeps every line whole', async () => {
  test.each([
    ['I, Robot', 'Crouching Tiger, Hidden Dragon', 'Paris, Texas'],
    ['I, Robot'],
    ['20,000 Leagues Under the Sea', '10,000 BC'],
    ['"Crocodile" Dundee', '"Heroes"', '"Unclosed', 'Jaws', 'Closed"'],
    ['"Frankly, my dear"', '"Here, kid"'],
    ['Secret', 'Word', 'Title'],
    ['Name', 'Year'],
    ['Movie, The', 'Jaws'],
    ['Steins;Gate', 'Jaws', 'Up'],
    ['#Alive', '<b>Jaws</b> &amp; co', "'-ish"],
    ['[REC]', 'Jaws'],
    ['Alien: Resurrection', 'Tron: Legacy', 'Mission: Impossible'],
    ['Star Wars: Episode IV - A New Hope', 'Mission: Impossible - Fallout'],
    ['Tinker, Tailor, Soldier, Spy'],
    ['12 Angry Men', '3.10 to Yuma', '*batteries not included'],
    ['My Favourite Year', 'Jaws', 'Up']
  ])('%s', async (...lines) => expect(await read(lines.join('\n'))).toEqual(lines));
});

test.each([
  ['old Mac line ends and stray tabs', '\tJaws\t\rUp \r', ['Jaws', 'Up']],
  ['one column from Excel', 'Jaws\n"I, Robot"\n"A ""B"""', ['Jaws', 'I, Robot', 'A "B"']],
  ['one quoted column', '"Up"\n"Jaws"', ['Up', 'Jaws']],
  ['one clue among many', 'Up\nHeat\nJaws\tShark', ['Up', 'Heat', 'Jaws → Shark']],
  ['names in any case and order', 'CLUE;x;title\nShark;1;Jaws', ['Jaws → Shark']],
  [
    'spaces after commas',
    'Title, Clue\n"I, Robot", Laws\nUp, Sky',
    ['I, Robot → Laws', 'Up → Sky']
  ],
  ['unquoted commas', 'Title,Clue\nI, Robot,Laws\nUp,Sky', ['I, Robot → Laws', 'Up → Sky']],
  ['one known name', 'Animal,Hint\ncat,purrs', ['cat → purrs']],
  ['a sep= line', 'sep=|\nJaws|a;b\nUp|c;d', ['Jaws → a;b', 'Up → c;d']],
  ['empty rows and columns', ',,,\n,Films,,\n,,,\n,Title,,Clue\n,Up,,Sky', ['Up → Sky']],

  ['a marked heading', '# Pets\ncat\tpurrs', ['cat → purrs']],
  ['a heading with a colon', 'My films:\nUp\nJaws', ['Up', 'Jaws']],

  [
    'a first secret with no clue',
    'Up,\nJaws,Shark\nHeat,Bank',
    ['Up', 'Jaws → Shark', 'Heat → Bank']
  ],

  ['a stray blank line', 'Amélie\n\nUp\nThe Fly', ['Amélie', 'Up', 'The Fly']],
  ['a numbered list', 'Pets\n1. cat\n2) dog\n10.eel', ['cat', 'dog', 'eel']],
  ['a worksheet', 'Name: ____\nSpellings\na) cat\nb) dog', ['cat', 'dog']],
  ['two languages', 'English,French\ncat,chat\ndog,chien', ['cat → chat', 'dog → chien']],
  ['a first word with no clue', 'cat\ndog\ta\neel\tb', ['cat', 'dog → a', 'eel → b']],
  [
    'a glossary',
    'Ion: A charged atom\nGas: Not solid',
    ['Ion → A charged atom', 'Gas → Not solid']
  ],
  ['bullets', '• cat\n- dog\n* eel', ['cat', 'dog', 'eel']],
  ['bullets from Word', '•\tcat\n•\tdog', ['cat', 'dog']],
  ['dashes', '1. cat - a pet - small\n2. dog – barks', ['cat → a pet - small', 'dog → barks']],
  [
    'colons',
    'cat: a pet: small\nguinea pig: squeaks\ndog: barks',
    ['cat → a pet: small', 'guinea pig → squeaks', 'dog → barks']
  ],
  ['equals signs', 'Katze = cat\nder Hund=dog', ['Katze → cat', 'der Hund → dog']],
  [
    'words along a line',
    'cat, dog, eel, guinea pig, hen',
    ['cat', 'dog', 'eel', 'guinea pig', 'hen']
  ],
  ['a code fence', '```text\nUp\n```', ['Up']],

  ['a sum as the clue', 'seven\t3 + 4', ['seven → 3 + 4']],
  ['no other column for an empty Title', 'Const,Title,Year\ntt1,,2001', []],
  ['numbered rows', '1,Jaws,Shark\n2,Up,Sky', ['Jaws → Shark', 'Up → Sky']],
  ['years and no header', 'Apollo 13,1995', ['Apollo 13 → 1995']],
  ['a formatted year', 'Title;Year\nUp;2.009,00\nHeat;', ['Up → Released in 2009', 'Heat']],
  ['an unknown header', 'Elokuva;Ilmestyi\nUp;3\nHeat;4', ['Up → 3', 'Heat → 4']],
  ['Quizlet tabs', '"Heroes" two\ta; b\ncat\tx, y', ['"Heroes" two → a; b', 'cat → x, y']],
  ['Quizlet commas', 'I, Robot,Laws, three\nUp,Sky', ['I, Robot → Laws, three', 'Up → Sky']],
  ['Quizlet tab cards', 'cat\ta pet, small;dog\tbarks;', ['cat → a pet, small', 'dog → barks']],
  ['Quizlet comma cards', 'cat,a pet, small;dog,barks', ['cat → a pet, small', 'dog → barks']],
  [
    'a Letterboxd diary',
    'Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date\n2026-01-02,Up,2009,u,4.5,Yes,"a, b",2026-01-01',
    ['Up → Released in 2009']
  ],
  [
    'IMDb ratings',
    'Const,Your Rating,Description,Original Title,Title,Title Type,Year\ntt1,9,Good,Gisaengchung,Parasite,Movie,2019',
    ['Parasite → Released in 2019']
  ]
])('reads %s', async (_, text, expected) => expect(await read(text)).toEqual(expected));

test('a Letterboxd list has its name in a table of its own', async () => {
  const text =
    'Letterboxd list export v7\nDate,Name,Tags,URL,Description\n2026-01-01,Best,,u,"One\n\ntwo"\n\nPosition,Name,Year,URL,Description\n1,Up,2009,u,Lovely\n2,1917,2019,u,';
  expect(await parseList(text)).toMatchObject({
    name: 'Best',
    entries: [{ secret: 'Up', year: '2009' }],
    skipped: [{ line: 9, text: '2,1917,2019,u,' }]
  });
});

test('names each skipped line by its place in the file', async () => {
  const list = await parseList(
    'Mine\r\n\r\nTitle,Clue\r\nLéon,"a\r\nb"\r\nLÉON,\r\n千,\r\n,x\r\na,b,c'
  );
  expect(list.name).toBe('Mine');
  expect(
    list.skipped.map(({ line, text, reason }) => `${line} ${text} ${say(skipMessages, reason)}`)
  ).toEqual([
    '1 Mine It is a heading.',
    '6 LÉON, The same secret is on line 4.',
    expect.stringMatching(/^7 千, .*“千”/),
    '8 ,x The secret is empty.',
    expect.stringMatching(/^9 a,b,c .*more columns/)
  ]);
});

test('shows its options and takes others', async () => {
  const text = 'Title,Clue\nJaws,Shark';
  const { layout } = await parseList(text);
  expect(layout).toEqual({
    separator: ',',
    marks: [','],
    doubts: {},
    hasHeader: true,
    columns: ['Title', 'Clue'],
    secretColumn: 0,
    clueColumn: 1
  });
  expect(await read(text, { secretColumn: 1, clueColumn: 0 })).toEqual(['Shark → Jaws']);
  expect(await read(text, { clueColumn: null })).toEqual(['Jaws']);
  expect(await read(text, { hasHeader: false })).toEqual(['Title → Clue', 'Jaws → Shark']);
  expect(await read(text, { separator: 'none', hasHeader: true })).toEqual(['Jaws,Shark']);
  expect(await read('cat - purrs', { separator: '-' })).toEqual(['cat → purrs']);
});

test('a title can be made a secret, and a secret the title', async () => {
  const titled = 'Week 3:\nbecause\nfriend';
  expect(await parseList(titled)).toMatchObject({ name: 'Week 3', layout: { hasHeader: true } });
  expect(await read(titled, { hasHeader: false })).toEqual(['Week 3:', 'because', 'friend']);
  expect(await parseList('Pets\nCat\nDog', { hasHeader: true })).toMatchObject({
    name: 'Pets',
    entries: [{ secret: 'Cat' }, { secret: 'Dog' }]
  });
});

test.each([
  ['Jaws\nγάτα\nσκύλος', 'greek'],
  ['мама\nвода', 'russian'],
  ['мама\nвода\nїжак', 'ukrainian']
])('the alphabet of %j spells the most entries', async (text, alphabet) => {
  expect(await parseList(text)).toMatchObject({ alphabet, skipped: [] });
});

test('shortens a long clue and says so', async () => {
  expect(await parseList(`Up\t${'😀'.repeat(201)}`)).toMatchObject({
    entries: [{ clue: `${'😀'.repeat(199)}…` }],
    shortenedClues: 1
  });
});

test.each([
  [' \n\n', 'emptyList'],
  ['<!DOCTYPE html><p>Jaws', 'pageOrData'],
  ['{ "version": 1 }', 'pageOrData']
])('refuses %j', async (text, code) => expect((await parseList(text)).problem).toEqual({ code }));

test('takes 100,000 entries, with progress, and names the limit past them', async () => {
  const text = Array.from({ length: 100_000 }, (_, index) => `a${index}\n`).join('');
  const shares = [];
  expect((await parseList(`${text}A0`, {}, (share) => shares.push(share))).entries).toHaveLength(
    100_000
  );
  expect([shares[0], shares[50]]).toEqual([0, 50_000 / 100_001]);
  expect((await parseList(`${text}more`)).problem).toEqual({
    code: 'tooManyEntries',
    max: 100_000
  });
  expect((await parseList('é'.repeat(3_000_000))).problem).toEqual({
    code: 'listTooLarge',
    megabytes: 5
  });
}, 30_000);

const piece = fc.constantFrom(
  ...`aéж"',;|#=+-@<&1 \t\n`,
  ...[
    'Title',
    'Clue',
    'Year',
    '2001',
    '1. ',
    'sep=',
    '#html:true',
    '<kvtml>',
    '</kvtml>',
    '<e>',
    '😀'
  ]
);
const messy = fc.string({ unit: piece, maxLength: 20, size: 'max' });

test('an exported or edited list comes back as exactly the same entries', async () => {
  const entry = fc
    .tuple(messy.map(tidy), messy.map(tidy))
    .filter(([secret]) => parseSecret(secret).ok)
    .map(([secret, clue]) => (clue ? { secret, clue } : { secret }));
  const lists = fc.uniqueArray(entry, {
    selector: ({ secret }) => searchable(secret),
    minLength: 1
  });
  await fc.assert(
    fc.asyncProperty(lists, async (entries) => {
      expect(await parseList(makeListFile(entries))).toMatchObject({ entries, skipped: [] });
      expect((await parseEditable(makeEditable(entries))).entries).toEqual(entries);
    }),
    { numRuns: 300 }
  );
  const likeCards = [{ secret: 'a;b,c;d,e;f,g;h,i' }, { secret: '#html:true' }];
  expect((await parseList(makeListFile(likeCards))).entries).toEqual(likeCards);
  const entries = [{ secret: '=1+1 is two', clue: '2001' }];
  expect(makeListFile(entries)).toBe("\ufeffSecret,Clue\r\n'=1+1 is two,2001\r\n");
  expect((await parseList(makeListFile(entries))).entries).toEqual(entries);
});

test('in the editor, all that follows the first bar is the clue', async () => {
  expect((await parseEditable('Title | Clue\nor|a | b')).entries).toEqual([
    { secret: 'Title', clue: 'Clue' },
    { secret: 'or', clue: 'a | b' }
  ]);
});

test('any text gives playable secrets, and the same again from its own layout', async () => {
  const separator = fc.constantFrom(undefined, 'none', 'several', ', ', ...',;|\t-=');
  await fc.assert(
    fc.asyncProperty(fc.array(messy), separator, async (lines, separator) => {
      const text = lines.join('\n');
      const list = await parseList(text, { separator });
      if (!list.ok) return;
      for (const { secret } of list.entries) expect(parseSecret(secret).secret).toBe(secret);
      for (const { line, text: quoted } of list.skipped) {
        if (list.layout.separator) expect(text.split('\n')[line - 1]).toContain(quoted[0]);
      }
      expect(await parseList(text, list.layout)).toEqual(list);
    }),
    { numRuns: 300 }
  );
});
