import { spokenDecade } from '../language/locale';
import { m as genres } from './genre-messages';
import { m } from './messages';
import { builtInName } from './names';
import { FILMS_LIST } from './selection';

const GENRES = new Map<string, () => string>(Object.entries(genres));

export const genreLabel = (genre: string): string => GENRES.get(genre)?.() ?? genre;

/** From a decade's id, such as `1990s`. */
export const decadeLabel = (id: string): string =>
  m.decade({ decade: spokenDecade(id.slice(0, -1)) });

/** The short name that a built-in selection has under its group's heading. */
export function selectionLabel(id: string): string {
  const [, part = ''] = id.split('/');
  if (id === FILMS_LIST) return m.wellKnownFilms();
  if (part === 'children') return m.filmsForChildren();
  if (/^\d/.test(part)) return decadeLabel(part);
  return GENRES.get(part)?.() ?? builtInName(id) ?? id;
}
