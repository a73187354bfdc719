// `Directory/{Company or Seller}/_{term}~{id}` has an entry for each word of a name and each GSTIN,
// so that an operator finds a party by the start of any of them.
import { z } from 'zod';
import type { Listed } from '../domain/api/console.ts';
import { readEach } from './read-each.ts';
import type { DatabaseReader } from './rest.ts';
import { readChildren } from './schemas.ts';
import { text } from './stored-values.ts';

export type DirectoryRoot = 'Company' | 'Seller';

const TERM_LENGTH = 40;
const TERMS_ASKED = 4;
const PER_TERM = 100;

const listedRecord = z.object({ party: text, name: text, gstins: z.array(text).default([]) });

export function termsOf(...texts: string[]): string[] {
  const words = texts.flatMap((each) => each.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return [...new Set(words.map((word) => [...word].slice(0, TERM_LENGTH).join('')))];
}

export function directoryPath(root: DirectoryRoot, term: string, id: string): string {
  return `Directory/${root}/_${term}~${id}`;
}

/** Those that have every word. `isCut` says that each word is too common to have seen all. */
export async function searchDirectory(
  rest: DatabaseReader,
  root: DirectoryRoot,
  query: string,
): Promise<{ found: Listed[]; isCut: boolean }> {
  const words = termsOf(query);
  const pages = await readEach(words.slice(0, TERMS_ASKED), async (word) => {
    const range = { startAt: `_${word}`, endAt: `_${word}\uf8ff`, limitToFirst: PER_TERM };
    const page = await rest.get(`Directory/${root}`, { orderBy: '$key', ...range });
    return readChildren(listedRecord, page);
  });
  const found = new Map<string, Listed>();
  for (const { party: id, name, gstins } of pages.flat()) {
    const terms = termsOf(name, ...gstins);
    if (words.every((word) => terms.some((term) => term.startsWith(word))))
      found.set(id, { id, name, gstins });
  }
  return {
    found: [...found.values()].sort((a, b) => a.name.localeCompare(b.name)),
    isCut: pages.length > 0 && pages.every(({ length }) => length === PER_TERM),
  };
}
