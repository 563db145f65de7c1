import { expect, test } from 'vitest';
import { ownClue } from './clues';

const pairs = (text) => text.split(/,\s+/).map((pair) => pair.split(' '));

test.each(
  pairs(`believe believed, bake baking, hope hoped, hop hopping, fly flies, carry carried, lie lying,
    baking baked, box boxes, knife knives, go going, big biggest, teach teacher, visit visited,
    travel travelled, see seeing, use used, happy happier, try trying, run ran,
    running ran, sang sung, child children, teeth tooth, goes went`)
)('%s and %s hide each other', (word, form) => {
  expect([ownClue(form, word), ownClue(word, form)]).toEqual(['…', '…']);
});

test.each(
  pairs(`is I, as a, hop hoped, hope hopping, car cared, car cares, be bed, the thing, he her, us use,
    moth mother, new news, universe university, win wines, it its, see seed, she shed, sing sled,
    see saw, leave left, rise rose`)
)('%s and %s are different words', (word, other) => {
  expect([ownClue(other, word), ownClue(word, other)]).toEqual([other, word]);
});
