import { get, writable, type Readable } from 'svelte/store';
import type { LanguageCode } from '../engine/languages';
import type { OnProgress, Problem } from '../engine/parsed';
import { parseListLink } from './list-link';
import { decodeListFile, type Encoding } from './reading/decode';
import { parseEditable } from './reading/editable';
import type { ReadingOptions } from './reading/layout';
import { parseList, type ParsedList } from './reading/list-file';
import type { ReadingProblem } from './reading/problems';
import { withYearClues } from './year-clues';
import type { LinkProblem } from '../links/fragment';

type Text = { kind: 'typed' | 'edited'; text: string };

type ListInput =
  Text | { kind: 'file'; file: File; encoding?: Encoding } | { kind: 'link'; fragment: string };

/** What the player has chosen over what was guessed or suggested. */
interface Choices {
  options: ReadingOptions;
  name?: string;
  language?: LanguageCode;
}

export type Typing = Choices & { input: Text };

interface ImportState extends Choices {
  input?: ListInput;
  /** The typing that Clear, a file or a link has taken the place of. */
  replaced?: Typing;
  /** The previous result stays in view until the next is ready. */
  result?: ParsedList | Problem<LinkProblem | ReadingProblem>;
  /** The share read so far, while reading takes long enough to notice. */
  progress?: number;
}

export interface ListImport extends Readable<ImportState> {
  /** Abandons any reading under way. With no input, it clears the preview. */
  read(input?: ListInput, options?: ReadingOptions): void;
  choose(choices: Omit<Choices, 'options'>): void;
  /** Starts again from some earlier typing, or from nothing. */
  resume(typing?: Typing): void;
  /** Goes back to the typing that was replaced, or to nothing if there was none. */
  undo(): void;
  /** The result of the latest reading, once it is ready. */
  finished(): Promise<ImportState['result']>;
}

/** How long reading may keep the screen from redrawing. */
const SLICE_MS = 100;
/** Text this long takes more than a slice before it first reports progress. */
const SLOW_LENGTH = 500_000;

async function parse(input: ListInput, options: ReadingOptions, onProgress: OnProgress) {
  if (input.kind === 'link') return parseListLink(input.fragment, onProgress);
  if (input.kind === 'edited') return parseEditable(input.text, onProgress);
  if (input.kind !== 'file') return parseList(input.text, options, onProgress);
  const decoded = await decodeListFile(input.file, input.encoding);
  if (!decoded.ok) return decoded;
  const { text, ...decoding } = decoded;
  const list = await parseList(text, options, onProgress);
  return list.ok ? { ...list, decoding } : list;
}

const lengthOf = (input: ListInput) =>
  input.kind === 'file' ? input.file.size : input.kind === 'link' ? 0 : input.text.length;

const typingIn = ({ input, options, name, language }: ImportState): Typing | undefined =>
  input && 'text' in input && input.text ? { input, options, name, language } : undefined;

/**
 * Reads a list for its preview, in slices, so that the screen keeps responding. `keep` is told of
 * each change to the typing that would be lost if the app were closed.
 */
export function createListImport(keep?: (typing?: Typing) => void): ListImport {
  const state = writable<ImportState>({ options: {} });
  let current: AbortController | undefined;
  let reading: ReturnType<ListImport['finished']> = Promise.resolve(undefined);

  async function run(input: ListInput, options: ReadingOptions, signal: AbortSignal) {
    let sliceStart = performance.now();
    async function pause(progress: number) {
      if (!signal.aborted) state.update((now) => ({ ...now, progress }));
      await new Promise((resume) => setTimeout(resume));
      signal.throwIfAborted();
      sliceStart = performance.now();
    }
    try {
      if (lengthOf(input) > SLOW_LENGTH) await pause(0);
      const parsed = await parse(
        input,
        options,
        (share) => performance.now() - sliceStart > SLICE_MS && pause(share)
      );
      signal.throwIfAborted();
      const result = parsed.ok ? withYearClues(parsed) : parsed;
      state.update((now) => ({ ...now, result, progress: undefined }));
      return result;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  function show(next: ImportState) {
    const { input, options } = next;
    current?.abort();
    current = new AbortController();
    state.update(({ result }) => ({ ...next, result: input && result }));
    reading = input ? run(input, options, current.signal) : Promise.resolve(undefined);
  }

  function keepTyping() {
    const now = get(state);
    keep?.(typingIn(now) ?? (now.input && now.replaced));
  }

  function resume(typing?: Typing) {
    show(typing ?? { options: {} });
  }

  function undo() {
    resume(get(state).replaced);
    keepTyping();
  }

  return {
    subscribe: state.subscribe,
    read(input, options = {}) {
      const before = get(state);
      const next = { input, options };
      const isAnother = !input || input.kind === 'link';
      show({
        ...next,
        ...(!isAnother && { name: before.name, language: before.language }),
        replaced: typingIn(next) ? undefined : (typingIn(before) ?? before.replaced)
      });
      keepTyping();
    },
    choose(choices) {
      state.update((now) => ({ ...now, ...choices }));
      keepTyping();
    },
    resume,
    undo,

    finished: () => reading
  };
}
