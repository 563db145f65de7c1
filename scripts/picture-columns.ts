import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { dataModules, moduleOf, readRows } from './data-modules.ts';

const FOLDER = 'src/lib/catalogue/pictures';

/** A language's rows, without their header. The emoji is first and the word last. */
export const readPictureRows = (language: string): string[][] =>
  readRows(`${FOLDER}/${language}.tsv`);

/** Every language follows the English rows, so the emoji and topics are shipped once. */
function columns() {
  const english = readPictureRows('en');
  const wordsIn = (language: string) => {
    const words = new Map(readPictureRows(language).map((row) => [row[0], row.at(-1)]));
    return english.map(([emoji]) => words.get(emoji) ?? '').join(' ');
  };
  const languages = readdirSync(FOLDER).map((file) => basename(file, '.tsv'));
  return {
    emoji: english.map(([emoji]) => emoji).join(' '),
    topics: english.map(([, topic]) => topic).join(' '),
    words: Object.fromEntries(languages.sort().map((language) => [language, wordsIn(language)]))
  };
}

export const pictureColumns = dataModules('picture', () => ({ columns: moduleOf(columns()) }));
