import type { Rolldown } from 'vite';

const matching = (pattern: RegExp) => (id: string) => pattern.test(id.replaceAll('\\', '/'));

export const FIRST_CHUNK = 'first-guess';

/** The router, the layout, the error page and the play screen. */
const FIRST_GUESS = /src\/routes\/\+|generated\/root\.js|kit\/src\/runtime\/client\/client\.js/;

/** What the play screen fetches at the first touch, often on a slow link. */
const FIRST_TOUCH =
  /\/(Picture|Solver|GiveUp|Result|StreakFigure|SelectionChip)\.svelte|\/(results|round-clues|feedback|font|double-taps|catalogue\/film|platform\/offline)\.ts/;

/** Shared links open on these pages, so they are first visits too. */
const LINKED_PAGES = ['challenge', 'daily', 'duel', 'reply', 'lesson'];

const OWN_CODE = /src\/(lib\/|routes\/(?!any))/;

/** The film catalogue and the word lists. */
const BULK_DATA = /virtual:((film|picture)-columns|word-lists)|\.txt\?raw/;

function needs(data: RegExp, id: string, graph: Rolldown.ChunkingContext) {
  const needed = new Set([id]);
  for (const module of needed)
    for (const imported of graph.getModuleInfo(module)?.importedIds ?? []) needed.add(imported);
  return [...needed].some(matching(data));
}

/**
 * Left alone, the bundler makes a hundred files, which take more round trips and more bytes.
 * A group takes its modules and all that they import, except what an earlier group took.
 */
export const chunkGroups: Rolldown.CodeSplittingGroup[] = [
  { name: FIRST_CHUNK, test: matching(FIRST_GUESS) },
  // A relaunch waits for these alone.
  { name: 'schemas', test: matching(/src\/lib\/\w+\/schemas\.ts/) },
  { name: 'first-touch', test: matching(FIRST_TOUCH) },
  ...LINKED_PAGES.map((page) => ({
    name: page,
    test: matching(new RegExp(`src/routes/${page}/`))
  })),
  {
    debugName: 'rest',
    test: matching(OWN_CODE),
    name: (id, graph) => (needs(BULK_DATA, id, graph) ? null : 'rest')
  },
  // Bulk data loads only when it is used.
  ...['catalogue', 'words'].map((name) => ({
    name,
    test: matching(new RegExp(`catalogue/${name}\\.ts`))
  })),
  {
    debugName: 'with-films',
    test: matching(OWN_CODE),
    name: (id, graph) =>
      needs(/film-columns/, id, graph) && !needs(/film-plots/, id, graph) ? 'with-films' : null
  }
];
