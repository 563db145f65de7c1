import lists from 'virtual:word-lists';
import { frontDecode } from './front-coding';

interface WordList {
  id: string;
  words: readonly string[];
}

const listOf = (id: string): WordList => ({ id, words: frontDecode(lists[id] ?? '') });

const LEVELS = ['words-easy', 'words-medium', 'words-hard'].map(listOf);

export const WORD_LISTS: readonly WordList[] = [
  ...LEVELS,
  ...['animals', 'food', 'countries'].map(listOf)
];

export const ENGLISH_WORDS: readonly string[] = LEVELS.flatMap((level) => level.words);
