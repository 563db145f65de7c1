const ENDING = /(?:s|ed|ing|er|est)$/;

/** Common words that only look like another with an ending: a mother is no kind of moth. */
const NOT_FORMS = new Set(
  `banner bitter brother butter corner dinner earring evening flower forest hammer herring ladder
  letter manner master matter mother news number offer pepper seed shower shoulder summer supper
  tower wicked`.split(/\s+/)
);

/** Each base with its irregular forms, except those that are words in their own right, as "saw" is. */
const IRREGULAR = `become became, begin began begun, bend bent, bite bitten, blow blew blown,
  break broke broken, bring brought, build built, buy bought, catch caught, child children,
  choose chose chosen, come came, dig dug, do did done, draw drew drawn, drink drank drunk,
  drive drove driven, eat ate eaten, fall fell fallen, feed fed, fight fought, find found,
  fly flew flown, foot feet, forget forgot forgotten, freeze froze frozen, get got, give gave given,
  go went gone, goose geese, grow grew grown, hang hung, have has had, hear heard, hide hid hidden,
  hold held, keep kept, know knew known, lend lent, lose lost, make made, man men, mean meant,
  meet met, mouse mice, pay paid, ride rode ridden, ring rang, run ran, say said, see seen,
  sell sold, send sent, shake shook shaken, shine shone, shoot shot, sing sang sung, sink sank sunk,
  sit sat, sleep slept, speak spoke spoken, spend spent, stand stood, steal stole stolen,
  sweep swept, swim swam swum, take took taken, teach taught, tear tore torn, tell told,
  think thought, throw threw thrown, tooth teeth, understand understood, wake woke woken,
  wear wore worn, woman women, write wrote written`
  .split(/,\s+/)
  .map((forms) => forms.split(' '));

/** A word with each regular English ending, spelt as it then is: hopped but hoped, and flies. */
function inflect(word: string): string[] {
  const doubled = word + word.slice(-1);
  const withI = `${word.slice(0, -1)}i`;
  const isShort = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word);
  const stems = isShort ? [doubled] : /[aeiou][^aeiouwxy]$/.test(word) ? [word, doubled] : [word];
  if (/[^aeiou]y$/.test(word))
    return [`${word}ing`, `${word}s`, ...['es', 'ed', 'er', 'est'].map((end) => withI + end)];
  return [
    `${word}s`,
    ...(/(?:[sxzo]|[cs]h)$/.test(word) ? [`${word}es`] : []),
    ...(/fe?$/.test(word) ? [word.replace(/fe?$/, 'ves')] : []),
    ...(word.endsWith('e') ? [`${word.replace(/ie$/, 'y')}ing`] : []),
    ...stems.flatMap((stem) =>
      ['ed', 'ing', 'er', 'est'].map((end) => stem.replace(/e$/, '') + end)
    )
  ];
}

/** The word itself, and each word that it could be a form of. */
export function basesOf(word: string): string[] {
  const irregular = IRREGULAR.find((forms) => forms.includes(word));
  if (irregular) return irregular;
  if (!ENDING.test(word) || NOT_FORMS.has(word)) return [word];
  const stem = word.replace(ENDING, '');
  // What is left of "thing" or "shed" is no word.
  if (!/[aeiouy]/.test(stem)) return [word];
  const cut = stem.slice(0, -1);
  const shorter = stem.slice(0, -2);
  const guesses = [
    stem,
    `${stem}e`,
    cut,
    `${cut}y`,
    `${cut}ie`,
    `${shorter}y`,
    `${shorter}f`,
    `${shorter}fe`
  ];
  // "is" is not a form of "I".
  const isWord = (base: string) => base.length > 2 || base === 'go' || base === 'do';
  return [word, ...guesses.filter((base) => isWord(base) && inflect(base).includes(word))];
}
