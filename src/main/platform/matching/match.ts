// Plain words to products: retrieve widely, weigh each candidate, and say how sure that is.
import type { Product } from '../../../domain/product.ts';
import type { Differences } from '../../../domain/quick-order.ts';
import type { Candidate, CandidateFinder } from './candidates.ts';
import { isMissing } from './evidence.ts';
import { judge } from './judge.ts';
import { varietyOf } from './trade-words.ts';

export interface TextMatch<P> {
  /** Best first, and each at its best offer. Empty when the catalogue has no such goods. */
  candidates: P[];
  /** Of the first. */
  sure: boolean;
  differences: Differences;
}

function differencesOf({ asked, offered }: Candidate): Differences {
  // Any name has more words than a line. Only its sizes, codes and rival varieties set it apart.
  const named = asked.flatMap(({ part }) => varietyOf(part.value)?.variety ?? []);
  const isRival = (word: string): boolean =>
    named.some((variety) => variety === varietyOf(word)?.variety);
  const telling = offered.filter(({ part }) => part.kind !== 'word' || isRival(part.value));
  const wordsOf = (found: typeof asked): string[] =>
    found.filter(isMissing).map(({ part }) => part.written);
  return { inRow: wordsOf(asked), inName: wordsOf(telling) };
}

export function matchText(finder: CandidateFinder, text: string): TextMatch<Product> {
  const { ranked, sure } = judge(finder.find(text));
  return {
    candidates: ranked.map(({ product }) => product),
    sure,
    differences: ranked[0] ? differencesOf(ranked[0]) : { inRow: [], inName: [] },
  };
}
