import { defineMessages } from '../language/define-messages';

export const m = defineMessages({
  recognised: 'An unlikely letter. Had you spotted the answer?',
  bestHit: 'The coach’s choice too.',
  bestMiss: 'The best try there was.',
  goodHit: 'A good choice.',
  boldHit: 'A bold pick that paid off.',
  fairMiss: 'A fair try.',
  saferBet: '<kbd>{best}</kbd> was likelier, and would have hit.',
  saferButAbsent: '<kbd>{best}</kbd> was likelier, but would have missed too.',

  noLetters: 'You guessed no letters, so there is no skill or luck to score.',
  unknownLanguage: 'The coach knows only English, so it sits this round out.',

  longShots:
    '{count, plural, one {# miss was a long shot} other {# misses were long shots}}, such as <kbd>{letter}</kbd>. Try common letters first.',
  slip: '<kbd>{best}</kbd> was far likelier than <kbd>{letter}</kbd>, and would have saved you a miss.',
  unlucky: '<kbd>{letter}</kbd> was a good guess, and just unlucky.',
  lucky: '<kbd>{letter}</kbd> was a long shot, and it paid off.',
  solvedSooner:
    'You got it after trying {yours, plural, one {# letter} other {# letters}}. The coach needed {coach, number}.',
  noMisses: 'Not one miss, where the coach made {coach, number}.',

  advice: 'The coach’s advice',
  lookingBack: 'The coach is looking at your latest rounds…',
  noHabit: 'The coach has found no costly habit so far.',
  triesLetter:
    '<b>Save</b> <kbd>{letter}</kbd> <b>for later.</b> Trying it too soon costs you about {misses, plural, one {# miss} other {# misses}} in ten rounds.',
  passesOver:
    '<b>Try</b> <kbd>{letter}</kbd> <b>sooner.</b> Passing it over costs you about {misses, plural, one {# miss} other {# misses}} in ten rounds.',
  triesVowels:
    '<b>Try a consonant sooner.</b> Hunting for vowels costs you about {misses, plural, one {# miss} other {# misses}} in ten rounds.',
  triesConsonants:
    '<b>Try a vowel sooner.</b> Putting them off costs you about {misses, plural, one {# miss} other {# misses}} in ten rounds.',
  triesRareLetters:
    '<b>Leave rare letters for last.</b> The likes of <kbd>J</kbd>, <kbd>Q</kbd> and <kbd>Z</kbd> cost you about {misses, plural, one {# miss} other {# misses}} in ten rounds.',

  review: 'Review',
  yourPoints: 'Your points',
  coachPoints: 'Coach’s points',
  ending:
    '{outcome, select, won {{misses, plural, =0 {Won without a miss} one {Won with # miss} other {Won with # misses}}} other {Lost}}',
  skill: 'Skill',
  skillMeaning: 'How well you chose your letters, out of 100',
  luck: 'Luck',
  luckMeaning: 'Hits above or below what the odds promised',
  chances: 'Chance of a hit, before this move',
  yourChance: 'Yours',
  bestChance: 'Best',
  moves: 'Moves',
  hitMove: '{letter}, hit',
  missMove: '{letter}, miss',
  rightAnswerMove: 'right answer',
  wrongAnswerMove: 'wrong answer',
  clueMove: 'clue',
  gaveUpMove: 'gave up',
  finalBoard: 'Result',
  previousMove: 'Previous move',
  nextMove: 'Next move',
  moveNumber: 'Move {move, number} of {moves, number}.',
  end: 'The end.'
});
