import { writable } from 'svelte/store';
import { expect, test } from 'vitest';
import { latestAnswer } from './latest-answer';

test('an answer that a later one has overtaken is never shown', async () => {
  const view = writable<string | undefined>();
  const replies = {};
  const shown = [];
  latestAnswer(view, (value) => new Promise((reply) => (replies[value] = reply))).subscribe(
    (answer) => shown.push(answer)
  );
  view.set('first');
  view.set('second');
  await replies['second']('new');
  await replies['first']('old');
  expect(shown).toEqual([undefined, 'new']);
});
