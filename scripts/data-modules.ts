import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { cellsOf } from '../src/lib/catalogue/film.ts';

/** The rows of a tab-separated file, without its header. */
export const readRows = (path: string): string[][] => cellsOf(readFileSync(path, 'utf8')).slice(1);

export const moduleOf = (data: unknown): string => `export default ${JSON.stringify(data)};`;

/** Serves each source as `virtual:<its name>`. They are all made at once, when one is first used. */
export function dataModules(name: string, make: () => Record<string, string>): Plugin {
  const prefix = `virtual:${name}-`;
  let sources: Record<string, string> | undefined;
  return {
    name: `${name}-modules`,
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load: (id) =>
      id.startsWith(`\0${prefix}`) ? (sources ??= make())[id.slice(prefix.length + 1)] : null
  };
}
