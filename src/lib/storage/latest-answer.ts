import { derived, type Readable } from 'svelte/store';

/** What `ask` makes of a view of stored data. An answer to an earlier value is dropped. */
export const latestAnswer = <Value, Answer>(
  view: Readable<Value | undefined>,
  ask: (value: Value) => Promise<Answer>
): Readable<Answer | undefined> =>
  derived(view, (value, set) => {
    if (value === undefined) return set(undefined);
    let isLatest = true;
    void ask(value).then((answer) => isLatest && set(answer));
    return () => (isLatest = false);
  });
