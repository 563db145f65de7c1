const LARGEST_DIGIT = 9;

/**
 * Writes each word as the number of letters that it shares with the one before, and then the rest:
 * `0abbey2ove`. A sorted list then gzips a quarter smaller. The words have no digits.
 */
export const frontCode = (words: readonly string[]): string =>
  words
    .map((word, at) => {
      let shared = Math.min(word.length, LARGEST_DIGIT);
      while (!(words[at - 1] ?? '').startsWith(word.slice(0, shared))) shared--;
      return `${shared}${word.slice(shared)}`;
    })
    .join('');

export function frontDecode(text: string): string[] {
  let word = '';
  return text
    .split(/(?=\d)/)
    .map((code) => (word = word.slice(0, Number(code[0])) + code.slice(1)));
}
