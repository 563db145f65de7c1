import { defineMessages } from '../../language/define-messages';

export const m = defineMessages({
  title: 'On one device',
  invitation: 'Two to six players or teams. Set each other secrets, or share one board.',
  setSecret: 'Set a secret',
  setUp: 'Set up a match',
  carryOn: 'Carry on',
  newMatch: 'New match',
  seeWinner: 'See who won',

  players: 'Players or teams',
  player: 'Player {number, number}',
  playerName: 'Player {number, number}’s name',
  addPlayer: 'Add a player',
  removePlayer: 'Remove {player}',
  way: 'How to play',
  typed: 'We set the secrets',
  typedRules:
    'Each in turn types one for the next. The guesser scores 1 by finding it, and the setter otherwise. If scores end level, fewer clues wins.',
  dealt: 'The game deals',
  dealtRules:
    'All play one board. A hit scores 1 a place and keeps the turn, and a miss passes it. Finishing scores {finishing, number}, plus 1 for each blank. A clue costs {clue, number}.',
  list: 'List',
  chooseList: 'Choose a list',
  listGone: 'That list is not on this device. Choose another.',
  length: 'Number of secrets',
  begin: 'Start the match',
  replaceQuestion: 'Leave the match under way?',
  replaceEffect: 'Its score will be lost.',
  replace: 'Start the new match',

  progress: 'Secret {number, number} of {length, number}',
  openProgress: 'Secret {number, number}',
  thisMatch: 'This match',
  endNow: 'End the match now',
  endAfterThis: 'End after this secret',

  prompt: '{setter}, think of something',
  hint: 'A word, a title or a phrase. No peeking, {guesser}.',
  handOver: 'Hand over to <b>{guesser}</b>',
  ready: 'I’m ready',
  turn: '<b>{player}</b> to play',
  score: 'Score',
  pointTo: 'A point to <b>{player}</b>',
  finishedBy: 'Finished by <b>{player}</b>',
  setsNext: '{player} sets the next one.',
  startsNext: 'The next one starts with {player}.',

  winner: 'The winner is <b>{player}</b>',
  tie: 'It’s a tie between <b>{players}</b>',
  wonOnClues: 'The scores were level, so fewer clues decided it.',
  finalScore: 'Final score',
  points: '<b>{count, number}</b> {count, plural, one {point} other {points}}',
  rematch: 'Rematch'
});
