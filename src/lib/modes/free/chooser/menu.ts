import { derived } from 'svelte/store';
import { builtIn } from '../../../catalogue/built-in';
import { selectionLabel } from '../../../catalogue/labels';
import { filmTitleOf, listOf, type Selection } from '../../../catalogue/selection';
import { LOCALE } from '../../../language/locale';
import { readListSummaries } from '../../../lists/stored-lists';
import { titles } from '../../../settings/film-titles';
import { readAllPlayed } from '../../../storage/played';
import { stored } from '../../../storage/stored';

export interface MenuItem {
  id: string;
  label: string;
  size: number;
  played: number;
}

const isLevel = ({ id }: Selection) => id.startsWith('words-');

const records = stored(async (draft) => ({
  played: new Map(
    [...(await readAllPlayed(draft))].map(([list, { ever }]) => [list, new Set(ever)])
  ),
  lists: await readListSummaries(draft)
}));

/** Everything that can be played, in groups, with how much of each has been. */
export const menu = derived([records, titles], ([$records, $titles]) => {
  if (!$records || !$titles) return undefined;
  const { played, lists } = $records;
  const { films, words, decades, genres } = builtIn($titles);
  const count = ({ id, entries }: Selection): MenuItem => {
    const secrets = played.get(listOf(id));
    return {
      id,
      label: selectionLabel(id),
      size: entries.length,
      played: entries.filter((entry) => secrets?.has(filmTitleOf(entry))).length
    };
  };
  const own = lists.map(({ id, name, size }) => ({
    id,
    label: name,
    size,
    played: played.get(id)?.size ?? 0
  }));
  return {
    films: films.map(count),
    own,
    levels: words.filter(isLevel).map(count),
    topics: words.filter((list) => !isLevel(list)).map(count),
    decades: decades.map(count),
    genres: genres.map(count).sort((a, b) => a.label.localeCompare(b.label, LOCALE))
  };
});
