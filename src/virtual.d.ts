declare module 'virtual:film-columns' {
  /** The film catalogue, tab-separated, with a line for each column. */
  const columns: string;
  export default columns;
}

declare module 'virtual:film-plots' {
  /** Each film's plot line or nothing, tab-separated, in the catalogue's order. */
  const plots: string;
  export default plots;
}

declare module 'virtual:film-titles' {
  /** By language: each film's title or nothing, tab-separated. `=` stands for the English one. */
  const modules: Record<string, (() => Promise<{ default: string }>) | undefined>;
  export default modules;
}

declare module 'virtual:picture-columns' {
  /** Space-separated, in the same order. A language with no word for an emoji leaves a gap. */
  const columns: { emoji: string; topics: string; words: Record<string, string> };
  export default columns;
}

declare module 'virtual:word-lists' {
  /** Each list by its id, front-coded. */
  const lists: Record<string, string>;
  export default lists;
}
