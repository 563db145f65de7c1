import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import '../../../../tests/dom-parser';
import { withYearClues } from '../year-clues';
import { decodeListFile } from './decode';
import { parseList } from './list-file';

const shown = (list) =>
  withYearClues(list).entries.map(({ secret, clue }) => (clue ? `${secret} » ${clue}` : secret));
/** Lines are written with " / " between them. */
const parse = (lines, options) => parseList(lines.replaceAll(' / ', '\n'), options);

test.each([
  ['own-separator.txt', 4, 'on thin ice » in a risky position'],
  ['arrows.txt', 4, 'la fenêtre » window'],
  ['uneven-dashes.txt', 6, 'Friend » A pal', 'People', 'Island » Land with water all round'],
  [
    'ratings-data.csv',
    4,
    'Jaws » Released in 1975',
    'The Third Man » Released in 1949',
    'Paris, Texas » Released in 1984'
  ],
  ['titles-with-years.txt', 4, 'Heat » 1995'],
  ['parts-of-speech.txt', 4, 'borrow » (v.)'],
  ['weeks.txt', 6, 'knee', 'fraction'],
  ['language-header.csv', 4, 'chat » cat'],
  ['topic-first.csv', 6, 'cahier » notebook', 'stylo » pen'],
  ['typed.txt', 4, 'February', 'Waterloo » 1815'],
  ['cyrillic-1251.txt', 20, 'кошка'],
  ['entities.txt', 2, 'café » coffee', 'niño » child']
])('%s has %i secrets', async (file, count, ...among) => {
  const { text } = await decodeListFile(
    new Blob([readFileSync(`tests/fixtures/list-kinds/${file}`)])
  );
  const entries = shown(await parseList(text));
  expect([entries.length, entries[0]]).toEqual([count, among[0]]);
  expect(entries).toEqual(expect.arrayContaining(among));
});

test.each([
  '=>',
  ' → ',
  '::',
  ' ~ ',
  '/',
  ' ... ',
  '###',
  ' — ',
  '–',
  ' -- ',
  '   ',
  ': ',
  ', ',
  ' <-> ',
  '_',
  ' * ',
  '\\',
  ' @ ',
  '>>',
  ' + '
])('%j divides a word from its clue', async (mark) => {
  const pairs = [
    ['well-known', 'famous'],
    ['How are you?', 'a greeting'],
    ['l’été', 'the warm season']
  ];
  const list = await parseList(pairs.map((pair) => pair.join(mark)).join('\n'));
  expect(shown(list)).toEqual(pairs.map((pair) => pair.join(' » ')));
});

test.each([
  ['Hund - Dog / Katze - Cat / Maus - Mouse', 'Hund » Dog / Katze » Cat / Maus » Mouse'],
  [
    'cat -a pet, small / dog- barks, bites / x-ray - a photo',
    'cat » a pet, small / dog » barks, bites / x-ray » a photo'
  ],
  ['- cat - a pet / - dog - barks', 'cat » a pet / dog » barks'],
  ['1 - cat / 2 - dog', 'cat / dog'],
  ['1.\tcat / 2.\tdog', 'cat / dog'],
  [
    'Unit 4 / Learn these, please / (1) cat: a pet / (2) dog: barks / (3) eel: swims / Test on Friday',
    'cat » a pet / dog » barks / eel » swims'
  ],
  [
    'Dune [2021] / Tron: Legacy (2010) / Thing, The (1982) / Up',
    'Dune » 2021 / Tron: Legacy » 2010 / The Thing » 1982 / Up'
  ],
  ['Dune (2021) / Dune (1984) / Up / Jaws / Heat', 'Dune (2021) / Dune (1984) / Up / Jaws / Heat'],
  ['Heat (1995) | cops / Alien (1979)', 'Heat » cops / Alien » 1979'],
  ['run (verb) - to go fast / cat (noun) - a pet', 'run » (verb) to go fast / cat » (noun) a pet'],
  ['Deutsch\tEnglisch / Hund\tdog / Katze\tcat', 'Hund » dog / Katze » cat'],
  ['Español,Inglés / perro,dog', 'perro » dog'],
  ['Polski;Angielski / pies;dog / kot;cat', 'pies » dog / kot » cat'],
  ['français\tFrench / allemand\tGerman', 'français » French / allemand » German'],
  [
    'Pets,cat,purrs / Pets,dog,barks / Farm,cow,moos / Farm,hen,lays',
    'cat » purrs / dog » barks / cow » moos / hen » lays'
  ],
  [
    'Group,Spanish,Notes,English / Pets,gato,,cat / ,perro,m.,dog / ,pez,,fish',
    'gato » cat / perro » dog / pez » fish'
  ],
  [
    'out in 2001\tAmélie / out in 2000\tMemento / out in 2001\tShrek / out in 1994\tLéon',
    'Amélie » out in 2001 / Memento » out in 2000 / Shrek » out in 2001 / Léon » out in 1994'
  ],
  ['cat\tpet / cat\tpurrs / dog\tbarks', 'cat » pet / dog » barks'],
  ['Word,Type,Meaning / run,verb,go fast / cat,noun,a pet', 'run » go fast / cat » a pet'],
  ['Event,Year / Waterloo,1815 / Moon landing,1969', 'Waterloo » 1815 / Moon landing » 1969'],
  ['Waterloo\t1815 / Armistice\t1918', 'Waterloo » 1815 / Armistice » 1918'],
  ['Position,Name,Year / 1,127 Hours,2010', '127 Hours » Released in 2010'],
  ['Word | a unit of language / cat | a pet', 'Word » a unit of language / cat » a pet'],
  ['Film | a moving picture / Book | you read it', 'Film » a moving picture / Book » you read it'],
  ['title | heading / cat | pet', 'title » heading / cat » pet'],
  ['cat / dog /  / eel | swims / hen | lays', 'cat / dog / eel » swims / hen » lays'],
  [
    'May / Friday | a day / Waterloo | 1815 / Somme | 1916',
    'May / Friday » a day / Waterloo » 1815 / Somme » 1916'
  ],
  ['Film | movie / cat | pet / dog | barks', 'Film » movie / cat » pet / dog » barks'],
  ['Week 1 / ====== / cat / dog /  / Week 2 / ====== / eel', 'cat / dog / eel'],
  ['Heat, 1995 / Alien, 1979', 'Heat » 1995 / Alien » 1979'],
  ['title,year / "Godfather, The",1972', 'The Godfather » Released in 1972'],
  ['| Word | Meaning | / |---|---| / | cat | a pet |', 'cat » a pet'],
  ['x-ray / well-known / re-sign', 'x-ray / well-known / re-sign'],
  ['Tom & Jerry / Fast & Furious', 'Tom & Jerry / Fast & Furious']
])('%j reads as %j', async (lines, entries) => {
  expect(shown(await parse(lines)).join(' / ')).toBe(entries);
});

test.each([
  ['Word', 'Up / Jaws'],
  ['film', 'cat / dog'],
  ['Best films', ' / Up / The Fly'],
  ['Pets', 'cat\tpurrs / dog\tbarks'],
  ['My pets', 'Cat,purrs / Dog,barks']
])('a first line of %j is kept, and asked about', async (first, rest) => {
  const list = await parse(`${first} / ${rest}`);
  expect([list.entries[0], list.layout.doubts.header]).toEqual([{ secret: first }, first]);
  expect(await parse(`${first} / ${rest}`, { hasHeader: true })).toMatchObject({
    name: first,
    entries: list.entries.slice(1)
  });
});

test.each(['Pets', 'Pets;', 'Pets\t /  / Class 3B'])(
  '%j above Anki’s own lines is a heading',
  async (title) => {
    const list = await parse(`${title} / #separator:tab / cat\ta / dog\tb`);
    expect(shown(list)).toEqual(['cat » a', 'dog » b']);
    expect(list.layout.doubts.header).toBeUndefined();
    expect(list.skipped[0]).toMatchObject({ line: 1, reason: { code: 'heading' } });
  }
);

test('a title below Anki’s own lines is asked about', async () => {
  const list = await parse('#separator:tab / Pets / cat\ta / dog\tb');
  expect(list.layout.doubts.header).toBe('Pets');
});

test.each([
  ['Tron: Legacy / Alien: Covenant', { separator: ':' }],
  ['Hund - Dog / Katze - Cat', { separator: '-', columns: [0, 1] }],
  ['cat,chat,Katze / dog,chien,Hund', { columns: [0, 1, 2] }],
  ['Anglais;Français / cat;chat / dog;chien', { columns: [0, 1] }],
  ['Topic,French,English / Pets,chat,cat / Pets,chien,dog', { columns: [1, 2] }],
  ['a pet that purrs\tcat / a pet that barks\tdog', { columns: [0, 1] }],
  ['pet\tcat / pet\tdog / pet\tfish / farm\tcow', { columns: [0, 1] }],
  ['chat\tcat / chien\tdog', { columns: [0, 1] }],
  ['chat | cat / le chien | dog', {}],
  ['cat - a pet / dog - barks / eel / hen / owl', { separator: '-' }],
  ['I, Robot / Monsters, Inc. / Up / Jaws / Heat', {}],
  ['cat - a pet / dog - barks', {}],
  ['Title,Clue / Up,Sky', {}],
  ['cat / dog / eel', {}]
])('the toss-ups in %j are %j', async (lines, doubts) => {
  expect((await parse(lines)).layout.doubts).toEqual(doubts);
});
