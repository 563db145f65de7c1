import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { frontCode } from '../src/lib/catalogue/front-coding.ts';
import { dataModules, moduleOf } from './data-modules.ts';

const FOLDER = 'src/lib/catalogue/words';

export const readWords = (list: string): string[] =>
  readFileSync(`${FOLDER}/${list}.txt`, 'utf8').trimEnd().split('\n');

export const wordLists = dataModules('word', () => {
  const lists = readdirSync(FOLDER).map((file) => basename(file, '.txt'));
  const coded = lists.sort().map((list) => [list, frontCode(readWords(list))]);
  return { lists: moduleOf(Object.fromEntries(coded)) };
});
