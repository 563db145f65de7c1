import { readdirSync } from 'node:fs';
import { transpose } from '../src/lib/catalogue/film.ts';
import { dataModules, moduleOf, readRows } from './data-modules.ts';

const FILMS = 'src/lib/catalogue/films';
const TITLES = 'src/lib/catalogue/titles';
const PLOT_COLUMN = 7;

/** The rows of every catalogue file, without their headers. */
export const readFilmRows = (): string[][] =>
  readdirSync(FILMS)
    .sort()
    .flatMap((file) => readRows(`${FILMS}/${file}`));

const titleLanguages = () => readdirSync(TITLES).map((file) => file.replace('.tsv', ''));

/** By English title. Empty for a language that has no titles. */
export const readTitles = (language: string): Map<string | undefined, string | undefined> =>
  new Map(
    titleLanguages().includes(language)
      ? readRows(`${TITLES}/${language}.tsv`).map(([film, title]) => [film, title])
      : []
  );

const tableOf = (columns: string[][]) =>
  moduleOf(columns.map((column) => column.join('\t')).join('\n'));

/**
 * Ships the catalogue column by column, which gzips 15% smaller than row by row. The plot lines and
 * each language's titles are further columns, which load on their own.
 */
export const filmColumns = dataModules('film', () => {
  const languages = titleLanguages();
  const titles = languages.map(readTitles);
  // Gaps gzip smaller when they are together, and so do films of a kind, which share words.
  const kindOf = ([film, , genres, , , , children, plot]: string[]) =>
    [titles.every((inLanguage) => !inLanguage.has(film)), !plot, children, genres].join(' ');
  const rows = readFilmRows()
    .map((row) => ({ row, kind: kindOf(row) }))
    .sort((a, b) => a.kind.localeCompare(b.kind, 'en'))
    .map(({ row }) => row);
  const columns = transpose(rows);
  const titlesIn = (at: number) =>
    tableOf([rows.map(([film = '']) => titles[at]?.get(film)?.replace(film, '=') ?? '')]);
  const loaders = languages.map((code) => `${code}: () => import('virtual:film-titles-${code}')`);
  return {
    columns: tableOf(columns.slice(0, PLOT_COLUMN)),
    plots: tableOf(columns.slice(PLOT_COLUMN)),
    titles: `export default { ${loaders.join()} };`,
    ...Object.fromEntries(languages.map((code, at) => [`titles-${code}`, titlesIn(at)]))
  };
});
