import { setImmediate } from 'node:timers/promises';
import { PURCHASE_LIST_LIMITS, type Entry } from '../../../domain/quick-order.ts';
import { tidyCell } from '../../platform/sheets/sheet.ts';
import { NO_ITEMS } from '../items/item-list.ts';
import { matchProduct, type ListCatalogue, type Match } from './match-product.ts';
import { chosenMatch, recall } from './recall.ts';

/** How long other calls to the desk may have to wait for a long list, in milliseconds. */
const SLICE = 25;
const GONE: Match = {
  candidates: [],
  reason: 'The chosen product is no longer listed.',
  sure: false,
  differences: null,
};

/** Remembers its answers, so that correcting one row does not search for all the others again. */
export class Matcher {
  readonly #catalogue: ListCatalogue;
  readonly #candidates: number;
  readonly #known = new Map<string, Match>();

  /** `candidates` is how many guesses a row needs. */
  constructor(catalogue: ListCatalogue, candidates: number) {
    this.#candidates = candidates;
    this.#catalogue = catalogue;
  }

  /** Call it when the catalogue has changed. */
  forget(): void {
    this.#known.clear();
  }

  async matchAll(entries: readonly Entry[], items = NO_ITEMS): Promise<Match[]> {
    if (this.#known.size > PURCHASE_LIST_LIMITS.rows * 2) this.forget();
    const chosen = this.#catalogue.find(entries.flatMap(({ chosenKey }) => chosenKey ?? []));
    const matches: Match[] = [];
    const byWords = this.#match.bind(this);
    let pauseAt = performance.now() + SLICE;
    for (const entry of entries) {
      const product = chosen.get(entry.chosenKey ?? '');
      if (entry.chosenKey === null)
        matches.push(recall(items, this.#catalogue, entry, byWords) ?? byWords(entry));
      else matches.push(product ? chosenMatch(items, this.#catalogue, entry, product) : GONE);
      if (performance.now() < pauseAt) continue;
      await setImmediate();
      pauseAt = performance.now() + SLICE;
    }
    return matches;
  }

  #match({ item, description, size }: Pick<Entry, 'item' | 'description' | 'size'>): Match {
    const key = `${item}\n${description}\n${size}`;
    const match =
      this.#known.get(key) ??
      matchProduct(this.#catalogue, { item: tidyCell(item), description, size }, this.#candidates);
    this.#known.set(key, match);
    return match;
  }
}
