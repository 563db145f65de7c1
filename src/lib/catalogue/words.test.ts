import { gzipSync } from 'node:zlib';
import { cuss } from 'cuss';
import naughtyWords from 'naughty-words/en.json';
import { describe, expect, it } from 'vitest';
import { readWords } from '../../../scripts/word-lists';
import { englishWords } from '../../../scripts/words/english';
import { readList } from '../../../scripts/words/lists';
import { animals, food } from '../../../scripts/words/topics';
import { searchable } from '../engine/letters';
import { parseSecret } from '../engine/secret';
import { builtInName } from './names';
import { ENGLISH_WORDS, WORD_LISTS } from './words';

const wordsOf = (id) => WORD_LISTS.find((list) => list.id === id).words;
const levels = ['words-easy', 'words-medium', 'words-hard'].map(wordsOf);
const english = new Set(ENGLISH_WORDS);
const inEnglish = (text) => text.split(' ').filter((word) => english.has(word));

/** The words of the entries that are listed, or that differ from a listed word by an ending. */
function listedIn(entries, listed) {
  const endings = ['', 's', 'es', 'ed', 'ing'];
  const inflect = (word) => endings.map((ending) => word + ending);
  const words = new Set(listed);
  const inflections = new Set(listed.flatMap(inflect));
  return entries
    .flatMap((entry) => [entry, ...entry.split(' ')])
    .filter((word) => inflections.has(word) || inflect(word).some((form) => words.has(form)));
}

describe('the word lists', () => {
  it('are three levels and three topics', () => {
    expect(WORD_LISTS.map(({ id }) => `${id}: ${builtInName(id)}`)).toEqual([
      'words-easy: Easy to guess',
      'words-medium: Harder to guess',
      'words-hard: Hardest to guess',
      'animals: Animals',
      'food: Food',
      'countries: Countries'
    ]);
  });

  it.each(WORD_LISTS)('$id has 100 or more sorted, distinct, playable entries', ({ words }) => {
    expect(words.length).toBeGreaterThanOrEqual(100);
    expect(words).toEqual(words.toSorted());
    expect(new Set(words.map(searchable)).size).toBe(words.length);
    expect(words.map((word) => parseSecret(word))).toEqual(
      words.map((secret) => ({ ok: true, secret, alphabet: 'latin' }))
    );
  });

  it.each(WORD_LISTS)('$id reaches the app as its file has it', ({ id, words }) => {
    expect(words).toEqual(readWords(id));
  });

  it('fit in 19 KB gzipped', () => {
    const text = WORD_LISTS.flatMap((list) => list.words).join('\n');
    expect(gzipSync(text).length).toBeLessThanOrEqual(19_000);
  });

  it('hold the words that the generator picks', () => {
    expect(ENGLISH_WORDS.toSorted()).toEqual(englishWords());
    expect(wordsOf('animals')).toEqual(animals());
    expect(wordsOf('food')).toEqual(food());
  });
});

describe('the English words', () => {
  it('are 4,500 or more words of 4 to 12 letters, each in one of three equal levels', () => {
    expect(english.size).toBeGreaterThanOrEqual(4500);
    expect(english.size).toBe(levels.flat().length);
    expect(ENGLISH_WORDS.filter((word) => !/^[a-z]{4,12}$/.test(word))).toEqual([]);
    for (const level of levels) expect(Math.abs(level.length - english.size / 3)).toBeLessThan(1);
  });

  it('are base forms, including those that only look inflected', () => {
    expect(inEnglish('books cities walked making taller biggest quickly went mice')).toEqual([]);
    const baseForms = 'string glass family seed number teacher reply honest';
    expect(inEnglish(baseForms)).toEqual(baseForms.split(' '));
  });

  it('are spelled alike in Britain and America', () => {
    expect(inEnglish('colour color centre center grey gray tyre tire cheque check')).toEqual([]);
  });

  it('cost more misses at each level, even for a player who only follows letter frequency', () => {
    const order = [...'etaoinshrdlcumwfgypbvkjxqz'];
    const missesOn = (word) =>
      order.findLastIndex((letter) => word.includes(letter)) + 1 - new Set(word).size;
    const [easy, medium, hard] = levels.map(
      (words) => words.reduce((sum, word) => sum + missesOn(word), 0) / words.length
    );
    expect(medium - easy).toBeGreaterThan(1);
    expect(hard - medium).toBeGreaterThan(1);
  });
});

describe('classroom safety', () => {
  const unsafe = [...naughtyWords, ...readList('unsafe')];

  it('allows no English word that any of the filters lists', () => {
    expect(listedIn(ENGLISH_WORDS, [...unsafe, ...Object.keys(cuss)])).toEqual([]);
  });

  it.each(['animals', 'food'])('allows nothing in %s that may be rude', (id) => {
    const rude = Object.keys(cuss).filter((word) => cuss[word] > 0);
    expect(listedIn(wordsOf(id), [...unsafe, ...rude])).toEqual([]);
  });

  it('leaves out known examples of each kind', () => {
    expect(inEnglish('sexy slag heroin vodka suicide noose murder stab knob hump')).toEqual([]);
  });
});

describe('the countries', () => {
  const countries = wordsOf('countries');

  it('are states, not territories', () => {
    expect(countries).toHaveLength(197);
    for (const territory of ['Greenland', 'Puerto Rico', 'Antarctica']) {
      expect(countries).not.toContain(territory);
    }
  });

  it('have their names written out', () => {
    expect(countries.filter((name) => /[&.(]| - |\bSt\b|^[A-Z]{2}$/.test(name))).toEqual([]);
    expect(countries).toEqual(
      expect.arrayContaining(['Myanmar', 'Saint Kitts and Nevis', 'Republic of the Congo'])
    );
  });
});
