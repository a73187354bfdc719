import type { ReactNode } from 'react';

const escaped = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A text with these words of it marked, whatever their case. */
export function Marked({ text, words }: { text: string; words: readonly string[] }): ReactNode {
  if (words.length === 0) return text;
  const wholes = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => {
      // M10x50 has the numbers 10 and 50, and 150 has neither.
      const before = /^\d/.test(word) ? String.raw`(?<![\d.])` : String.raw`(?<!\p{L})`;
      const after = /\d$/.test(word) ? String.raw`(?!\.?\d)` : String.raw`(?!\p{L})`;
      return before + escaped(word) + after;
    });
  return text
    .split(new RegExp(`(${wholes.join('|')})`, 'iu'))
    .map((piece, at) => (at % 2 === 1 ? <mark key={at}>{piece}</mark> : piece));
}
