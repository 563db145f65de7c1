import { defineMessages } from '../../language/define-messages';
import { m as storageMessages } from '../../storage/messages';

export const m = defineMessages({
  title: 'Your lists',
  size: '{count, plural, one {# secret} other {# secrets}} · {played, number} played',
  play: 'Play',
  edit: 'Edit',
  share: 'Share',
  export: 'Export',
  stats: 'Stats',
  dealToTeams: 'Deal to teams',
  delete: 'Delete',
  unreadable: '“{name}” could not be read.',
  deleteQuestion: 'Delete “{name}”?',
  deleteEffect: 'This cannot be undone. The rounds that you played stay in your statistics.',
  deleteList: 'Delete list',
  deleted: 'Deleted “{name}”.',
  notDeleted: '“{name}” was not deleted. {reason}',

  addHeading: 'Add a list',
  addHint:
    'Type or paste, or choose a text or CSV file. Exports from Letterboxd, IMDb, Anki, Quizlet and Parley work too.',
  example: 'giraffe | has a long neck\npenguin | cannot fly',
  defaultName: 'My list',
  editHeading: 'Edit “{name}”',
  editHint:
    'A clue goes after a bar: <b>Jaws | A shark</b>. Or export the list, change it in a spreadsheet and choose that file.',
  cancel: 'Cancel',

  secretsBox: 'Secrets, one on each line',
  sentByLink: 'A list sent by link',
  tooLongToShow: 'Too long to show as text',
  chooseFile: 'Choose file',
  clear: 'Clear',
  undo: 'Undo',
  typingKept: 'What you typed is kept. Undo brings it back.',
  reading: 'Reading the list',
  listName: 'List name',
  save: 'Save list',
  notSaved: 'The list was not saved. {reason}',
  nothingPlayable: 'Nothing here can be played. The reasons are below.',

  preview: 'Preview',
  secrets: '{count, plural, one {# secret} other {{count, number, ::group-off} secrets}}',
  clues: '{count, plural, one {# clue} other {# clues}}',
  linesSkipped: '{count, plural, one {# line} other {# lines}} skipped',
  secret: 'Secret',
  clue: 'Clue',
  andMore: '{count, plural, one {and # more} other {and # more}}',
  cluesShortened:
    '{count, plural, one {# clue} other {# clues}} shortened to {max, number} characters.',
  skippedLines: 'Skipped lines',
  line: 'Line {line, number, ::group-off}:',
  showMore: 'Show {count, number} more',
  showFewer: 'Show fewer',

  askSeparator: 'What comes after the “{mark}”?',
  isClue: 'A clue',
  isOneSecret: 'More of the secret',
  askHeader: 'What is “{line}”?',
  isHeading: 'A heading',
  isSecret: 'A secret',
  askColumns: 'Which is to be guessed?',
  askEncoding: 'Which encoding gives the right letters?',
  keyboard: 'Keyboard',
  column: 'Column {number, number}',
  brackets: 'Brackets',
  splitsBrackets: 'Brackets are clues',
  secretsFrom: 'Secrets from',
  cluesFrom: 'Clues from',
  noClues: 'No clues',
  separator: 'Separator',
  encoding: 'Encoding',
  hasHeader: 'Header row'
});

/** One for each code of a `SaveProblem`. */
export const saveMessages = {
  ...storageMessages,
  ...defineMessages({
    changedElsewhere:
      'It was changed in another tab. Copy your changes, then cancel and edit it again.'
  })
};
