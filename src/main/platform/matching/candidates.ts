// Finds the products that a line may mean, widely, and compares it with each.
import { groupBy } from '../../../domain/group-by.ts';
import { bestOffer, goodsKey } from '../../../domain/offers.ts';
import type { Product } from '../../../domain/product.ts';
import { rarityOf } from '../search/query/resemble.ts';
import { DIGIT_MARK, measureTerm, pairTerm, termOf } from '../search/text/tokens.ts';
import type { Clue, ProductIndex } from '../search/types.ts';
import { compare, type Comparison, type Goods } from './evidence.ts';
import { joinWordings, readWording, type Part, type Wording } from './wording.ts';

const RETRIEVED = 40;
/** After the first few, a product is compared only if it has this much of what the best one has. */
const LEAST_SHARE = 0.7;
const ALWAYS_COMPARED = 12;
/** In a small catalogue every word is in a large share of the products, and still tells as much. */
const FEWEST_PRODUCTS = 1_000;
const LONGEST_TEXT = 400;
/** A filler keeps one detail's number from taking the next for its unit. */
const DETAILS_APART = ', and ';
const MOST_KEPT = 20_000;

export interface MatchSource {
  index: Pick<ProductIndex, 'size' | 'resembling' | 'frequency' | 'similarWords'>;
  products(ids: readonly number[]): Product[];
}

export interface Candidate extends Comparison {
  /** At its best offer. */
  product: Product;
}

/** The index's terms for a part. It joins a word to the next with a mark. */
function termsOf({ kind, value, unit, forms }: Part): string[] {
  if (kind === 'measure') return [measureTerm(value, unit!)];
  if (kind !== 'word') return [termOf(value)];
  return forms.flatMap((form) => (/\d/.test(form) ? [termOf(form)] : [form, pairTerm(form, '')]));
}

/** Holds what it has worked out about one state of the catalogue. */
export class CandidateFinder {
  readonly #source: MatchSource;
  readonly #frequencies = new Map<string, number>();
  readonly #wordings = new Map<string, Wording>();

  constructor(source: MatchSource) {
    this.#source = source;
  }

  find(text: string): Candidate[] {
    const { index } = this.#source;
    const wording = readWording(text.slice(0, LONGEST_TEXT));
    const clues = wording.parts.flatMap((part) => this.#cluesFor(part));
    const found = index.resembling(clues, RETRIEVED);
    const near = found.filter(({ share }, rank) => rank < ALWAYS_COMPARED || share >= LEAST_SHARE);
    const retrieved = this.#source.products(near.map(({ id }) => id));
    const offers = [...groupBy(retrieved, goodsKey).values()];
    const hasCode = wording.parts.some(({ kind }) => kind === 'code');
    const goods = offers.map(([first]) => this.#goodsOf(first!, hasCode));
    const isBrand = ({ kind, value }: Part): boolean =>
      kind === 'word' && goods.some(({ brand }) => brand?.parts[0]?.value === value);
    const line = { wording, brands: wording.parts.filter(isBrand) };
    const rarity = (part: Part): number =>
      rarityOf(this.#frequency(part), Math.max(index.size, FEWEST_PRODUCTS));
    return offers.map((same, at) => ({
      product: bestOffer(same) as Product,
      ...compare(line, goods[at]!, rarity),
    }));
  }

  #goodsOf(
    { name, brand, color, productId, sizes, categories, specifications, unit }: Product,
    withSku: boolean,
  ): Goods {
    const lacks = (word: string | null): string =>
      word && !name.toLowerCase().includes(word.toLowerCase()) ? word : '';
    const title = `${lacks(brand)} ${name.slice(0, LONGEST_TEXT)}, ${lacks(color)}`;
    const details = [
      ...specifications.map(({ value }) => value.slice(0, 60)).slice(0, 20),
      ...sizes,
      ...categories.slice(1),
      unit,
    ];
    const own = this.#read(title);
    return {
      name: own,
      all: joinWordings(
        withSku ? joinWordings(own, readWording(productId)) : own,
        this.#read(details.join(DETAILS_APART)),
      ),
      brand: brand === null ? null : this.#read(brand),
    };
  }

  #read(text: string): Wording {
    if (this.#wordings.size > MOST_KEPT) this.#wordings.clear();
    let wording = this.#wordings.get(text);
    if (!wording) this.#wordings.set(text, (wording = readWording(text)));
    return wording;
  }

  /** A short form is as common as what it stands for. */
  #frequency(part: Part): number {
    const key = part.unit ? part.value + part.unit : part.value;
    let frequency = this.#frequencies.get(key);
    if (frequency === undefined) {
      const alone = part.kind === 'word' ? (readWording(part.value).parts[0] ?? part) : part;
      frequency = Math.max(...termsOf(alone).map((term) => this.#source.index.frequency(term)));
      this.#frequencies.set(key, frequency);
    }
    return frequency;
  }

  #cluesFor(part: Part): Clue[] {
    const { kind, value, pieces } = part;
    const frequency = this.#frequency(part);
    const terms = termsOf(part);
    if (kind === 'measure')
      return [
        { terms, frequency, weight: 0.6 },
        { terms: [termOf(value)], weight: 0.4 },
      ];
    if (kind === 'number') return [{ terms: part.forms.map(termOf), frequency, weight: 1 }];
    if (kind === 'word') {
      // A word that no product has may be misspelt or cut short.
      const isUnknown = frequency === 0 && value.length > 2;
      const similar = isUnknown && value.length > 3 ? this.#source.index.similarWords(value) : [];
      return [
        { terms: [...terms, ...similar], starts: isUnknown ? [value] : [], frequency, weight: 1 },
      ];
    }
    // A seller may add to a code, cut its end off, or write it apart.
    const starts = pieces!
      .map((_, at) => pieces!.slice(0, at + 1).join(''))
      .filter((start) => start.length > 3 && /\d/.test(start));
    const runs = pieces!.filter((piece) => piece.length > 1);
    return [
      { terms, starts: [DIGIT_MARK + value], weight: 1 },
      { terms: [], starts: starts.slice(-2, -1).map((start) => DIGIT_MARK + start), weight: 0.5 },
      ...runs.map((run) => ({
        terms: termsOf(readWording(run).parts[0] ?? part),
        weight: 1 / Math.max(1.5, runs.length),
      })),
    ];
  }
}
