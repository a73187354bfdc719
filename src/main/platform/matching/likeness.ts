// How far one part of a wording is found in another wording, from 0 to 1.
import { editDistance, lettersOf } from '../search/text/spelling.ts';
import { otherNames } from './trade-words.ts';
import type { Part, Wording } from './wording.ts';

export const LIKENESS = { same: 1, within: 0.9, misspelt: 0.8, shortened: 0.6 };

/** `word` where the text stands as whole words, `token` where it begins or ends inside one. */
function placeOf(text: string, { compact, breaks }: Wording): 'word' | 'token' | null {
  let found: 'token' | null = null;
  for (let at = compact.indexOf(text); at >= 0; at = compact.indexOf(text, at + 1)) {
    const [start, end] = [breaks.get(at), breaks.get(at + text.length)];
    if (start === 'word' && end === 'word') return 'word';
    // Letters may go on, as a colour or a country does. A number may not.
    if (start && (end || /\D$/.test(text))) found = 'token';
  }
  return found;
}

function isMisspelling(a: string, b: string): boolean {
  const edits = Math.min(a.length, b.length) >= 9 ? 2 : 1;
  if (a[0] !== b[0] || Math.max(a.length, b.length) < 5 || Math.abs(a.length - b.length) > edits)
    return false;
  return a.length < 64 && editDistance(lettersOf(a), lettersOf(b), 0, b.length, edits) <= edits;
}

/** Its start, or its consonants: `adj` and `drvr`. */
function isShortening(short: string, long: string): boolean {
  if (short.length < 3 || short.length >= long.length || short[0] !== long[0]) return false;
  if (long.startsWith(short)) return true;
  let at = 0;
  return (
    !/[aeiou]/.test(short.slice(1)) &&
    [...short].every((letter) => (at = long.indexOf(letter, at) + 1) > 0)
  );
}

function wordLikeness({ value }: Part, other: Wording): number {
  if (value.length > 3 && placeOf(value, other) === 'word') return LIKENESS.within;
  let best = 0;
  for (const { kind, value: word } of other.parts) {
    if (kind !== 'word' || word[0] !== value[0]) continue;
    if (isMisspelling(value, word)) return LIKENESS.misspelt;
    if (isShortening(value, word) || isShortening(word, value)) best = LIKENESS.shortened;
  }
  return best;
}

export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The share of a code that another wording has in one stretch, cut between its pieces. */
function codeLikeness({ value, pieces }: Part, other: Wording): number {
  const place = placeOf(value, other);
  if (place) return place === 'word' ? LIKENESS.same : LIKENESS.within;
  // 6204ZZ is 6204-2Z.
  const has = (piece: string): boolean =>
    other.forms.has(piece) || otherNames(piece).some((name) => other.forms.has(name));
  if (pieces!.every((piece) => piece.length > 1 && has(piece))) return LIKENESS.within;
  let longest = 0;
  for (let from = 0; from < Math.min(2, pieces!.length); from++) {
    for (let to = from + 1, stretch = ''; to <= pieces!.length; to++) {
      stretch += pieces![to - 1];
      if (!placeOf(stretch, other)) break;
      if (stretch.length > 2 && /\d/.test(stretch)) longest = Math.max(longest, stretch.length);
    }
  }
  return (0.8 * longest) / value.length;
}

export function likenessOf(part: Part, other: Wording): number {
  if (part.kind === 'code') return codeLikeness(part, other);
  if (part.kind === 'measure') {
    if (other.forms.has(`${part.amount}${part.dimension}`)) return LIKENESS.same;
    const isBare = ({ kind, value }: Part): boolean => kind === 'number' && value === part.value;
    if (other.parts.some(isBare)) return LIKENESS.within;
    return other.forms.has(part.value + part.unit) ? LIKENESS.within : 0;
  }
  if (part.forms.some((form) => other.forms.has(form))) return LIKENESS.same;
  return part.kind === 'word' ? wordLikeness(part, other) : 0;
}
