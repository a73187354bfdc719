import { folded } from './categories.ts';

const FILLERS = new Set(['a', 'and', 'for', 'in', 'of', 'the', 'with']);

export function wordsOf(name: string): string[] {
  const words = folded(name).match(/\d+(?:\.\d+)?|[\p{L}\p{M}]+/gu) ?? [];
  return words.filter((word) => !FILLERS.has(word));
}

/** The share of words that one name swaps for others. A swapped number counts as all of them. */
function swappedShare(before: string, after: string): number {
  const [old, fresh] = [wordsOf(before), wordsOf(after)];
  if (old.join('') === fresh.join('')) return 0;
  const missing = (from: string[], among: string[]): string[] =>
    from.filter((word) => !among.some((other) => isSameWord(word, other)));
  const [lost, gained] = [missing(old, fresh), missing(fresh, old)];
  const hasNumber = (words: string[]): boolean => words.some((word) => /\d/.test(word));
  if (lost.length === old.length || (hasNumber(lost) && hasNumber(gained))) return 1;
  return Math.min(lost.length, gained.length) / Math.min(old.length, fresh.length);
}

/** Whether a new name only adds words, drops some or mends their spelling. One swap may be a colour. */
export function isRewording(before: string, after: string): boolean {
  return swappedShare(before, after) === 0;
}

/** Whether two names are near enough that they may be of the same goods. */
export function areAlike(one: string, other: string): boolean {
  return swappedShare(one, other) <= 0.2;
}

/** The same but for a plural or, in a long word, one letter. */
function isSameWord(one: string, other: string): boolean {
  if (one === other) return true;
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (/\d/.test(short)) return false;
  if (short.length > 2 && [`${short}s`, `${short}es`].includes(long)) return true;
  if (long.length < 6 || long.length - short.length > 1) return false;
  let at = 0;
  while (short[at] === long[at]) at++;
  return at > 0 && short.slice(at + (short.length === long.length ? 1 : 0)) === long.slice(at + 1);
}
