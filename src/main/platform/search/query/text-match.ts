import {
  addInAtLeast,
  countBits,
  intersect,
  lowestBit,
  overlap,
  trimmed,
  type Bits,
  type Spanned,
} from '../segment/bits.ts';
import type { Postings } from '../segment/dictionary.ts';
import type { Segment } from '../segment/segment.ts';
import { FIELD } from '../text/product-terms.ts';
import { termOf } from '../text/tokens.ts';
import type { QueryText } from './words.ts';

const FIELD_WEIGHTS: Record<keyof typeof FIELD, number> = {
  name: 1,
  nameHead: 0.3,
  nameTail: 0.6,
  brand: 1,
  category: 0.5,
  detail: 0.3,
  codePart: 0.6,
  code: 1,
};

// BM25's constants. A fixed usual length makes a score the same in whichever segment a product is.
const SATURATION = 1.2;
const LENGTH_EFFECT = 0.25;
const USUAL_NAME_LENGTH = 18;
/** Below 1, so that one rare word does not outweigh two common ones. */
const RARITY_EFFECT = 0.6;

/** From 0 to 255, for each combination of fields. */
const WEIGHT_OF_FIELDS = Float64Array.from({ length: 256 }, (_, fields) => {
  const frequency = (Object.keys(FIELD) as (keyof typeof FIELD)[])
    .filter((field) => fields & FIELD[field])
    .reduce((sum, field) => sum + FIELD_WEIGHTS[field], 0);
  return (255 * frequency) / (frequency + SATURATION);
});

const FACTOR_OF_LENGTH = Float64Array.from({ length: 256 }, (_, length) => {
  const relative = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / USUAL_NAME_LENGTH;
  return (1 + SATURATION) / (1 + SATURATION * relative);
});

/** Of two equally good matches, the one that can be ordered comes first. */
const SOLD_OUT = 0.95;
/** Above any sum of word scores. */
const EXACT_CODE_SCORE = 2 ** 30 - 1;

/** The live products whose code is `code`. */
export function productsWithCode(segment: Segment, code: string): number[] {
  const { blocks, masks, fields, from, to } = segment.dictionary.postingsOf(termOf(code));
  const products: number[] = [];
  for (let at = from; at < to; at++) {
    if ((fields[at]! & FIELD.code) === 0) continue;
    for (let rest = masks[at]! & segment.live[blocks[at]!]!; rest !== 0; rest &= rest - 1) {
      products.push((blocks[at]! << 5) | lowestBit(rest));
    }
  }
  return products;
}

/** Which products of each segment have which words of a query, and how well they match it. */
export class TextMatch {
  readonly #text: QueryText;
  readonly #segments: readonly Segment[];
  /** By segment, then by word. */
  readonly #wordSets: Spanned[][];
  /** By segment, the products whose code is the text. */
  readonly coded: number[][];
  #rarities: number[] = [];

  constructor(text: QueryText, segments: readonly Segment[]) {
    this.#text = text;
    this.#segments = segments;
    this.#wordSets = segments.map((segment, at) =>
      text.words.map(({ readings }) => {
        const set = { bits: segment.borrowBits(), span: { from: segment.whole.to, to: 0 } };
        for (const { postings } of readings) addPostings(set, postings[at]!, segment.live);
        return set;
      }),
    );
    this.coded = segments.map((segment) => (text.code ? productsWithCode(segment, text.code) : []));
  }

  /** Lets a guess stand for its word from now on. Returns how many required words are to be had. */
  admitGuesses(): number {
    this.#rarities = [];
    this.#text.words.forEach(({ guesses }, word) => {
      this.#segments.forEach(({ live }, at) => {
        for (const { postings } of guesses)
          addPostings(this.#wordSets[at]![word]!, postings[at]!, live);
      });
    });
    const known = this.#text.words.filter(
      ({ readings, guesses }) => readings.length + guesses.length > 0,
    );
    return known.filter((word) => word.required).length;
  }

  /** The products of `scope` that have every required word, or the text as their code. */
  withEveryWord(segmentAt: number, scope: Spanned): Spanned {
    const bits = this.#segments[segmentAt]!.borrowBits();
    const words = this.#required(segmentAt);
    const span = words.reduce((common, word) => overlap(common, word.span), scope.span);
    words.forEach((word, at) => intersect(bits, word.bits, at === 0 ? scope.bits : bits, span));
    return this.#withCoded(segmentAt, { bits, span }, scope);
  }

  /** Likewise, for at least `least` of the words. */
  withSomeWords(segmentAt: number, least: number, scope: Spanned): Spanned {
    const bits = this.#segments[segmentAt]!.borrowBits();
    const words = this.#required(segmentAt).map((word) => word.bits);
    const { span } = scope;
    addInAtLeast(bits, words, least, span);
    intersect(bits, bits, scope.bits, span);
    return this.#withCoded(segmentAt, { bits, span }, scope);
  }

  /** Gives `products`, the members of `bits`, their BM25 scores in the segment's `scores`. */
  score(segmentAt: number, bits: Bits, products: Uint32Array): void {
    const { scores, bestWeights, arrays } = this.#segments[segmentAt]!;
    for (let at = 0; at < products.length; at++) scores[products[at]!] = 0;
    this.#text.words.forEach(({ readings, guesses }, word) => {
      for (const { postings, weight } of [...readings, ...guesses]) {
        keepBestWeights(bestWeights, postings[segmentAt]!, weight, bits);
      }
      moveWeights(bestWeights, scores, this.#rarityOf(word), products);
    });
    const { nameLength, stock } = arrays;
    for (let at = 0; at < products.length; at++) {
      const product = products[at]!;
      scores[product]! *= FACTOR_OF_LENGTH[nameLength[product]!]! * (stock[product] ? 1 : SOLD_OUT);
    }
    for (const product of this.coded[segmentAt]!) scores[product] = EXACT_CODE_SCORE;
  }

  /** Gives `blocks`, those of `bits`, a score that none of their members passes, in `ceilings`. */
  bound(segmentAt: number, bits: Bits, blocks: Uint32Array): void {
    const { ceilings, bestBlockWeights, shortestNames } = this.#segments[segmentAt]!;
    ceilings.fill(0);
    this.#text.words.forEach(({ readings, guesses }, word) => {
      for (const { postings, weight } of [...readings, ...guesses]) {
        keepBestBlockWeights(bestBlockWeights, postings[segmentAt]!, weight, bits);
      }
      moveWeights(bestBlockWeights, ceilings, this.#rarityOf(word), blocks);
    });
    for (let at = 0; at < blocks.length; at++) {
      const block = blocks[at]!;
      ceilings[block]! *= FACTOR_OF_LENGTH[shortestNames[block]!]!;
    }
    for (const product of this.coded[segmentAt]!) ceilings[product >>> 5] = EXACT_CODE_SCORE;
  }

  #rarityOf(word: number): number {
    return (this.#rarities[word] ??= this.#countRarity(word));
  }

  #countRarity(word: number): number {
    let total = 0;
    let having = 0;
    this.#segments.forEach(({ liveCount }, at) => {
      const { bits, span } = this.#wordSets[at]![word]!;
      total += liveCount;
      having += countBits(bits, span);
    });
    return Math.ceil(100 * Math.log(1 + (total - having + 0.5) / (having + 0.5)) ** RARITY_EFFECT);
  }

  #required(segmentAt: number): Spanned[] {
    return this.#wordSets[segmentAt]!.filter((_, word) => this.#text.words[word]!.required);
  }

  #withCoded(segmentAt: number, { bits, span }: Spanned, scope: Spanned): Spanned {
    const coded = this.coded[segmentAt]!;
    for (const product of coded)
      bits[product >>> 5]! |= scope.bits[product >>> 5]! & (1 << product);
    return { bits, span: trimmed(bits, coded.length > 0 ? scope.span : span) };
  }
}

/** Widens the set's span to take them in. A word's products tend to share a category, and so a place. */
function addPostings({ bits, span }: Spanned, postings: Postings, live: Bits): void {
  const { blocks, masks, from, to } = postings;
  for (let at = from; at < to; at++) {
    const block = blocks[at]!;
    bits[block]! |= masks[at]! & live[block]!;
    if (block < span.from) span.from = block;
    if (block >= span.to) span.to = block + 1;
  }
}

function moveWeights(
  best: Uint8Array,
  scores: Uint32Array,
  rarity: number,
  products: Uint32Array,
): void {
  for (let at = 0; at < products.length; at++) {
    const product = products[at]!;
    scores[product]! += rarity * best[product]!;
    best[product] = 0;
  }
}

function keepBestBlockWeights(
  best: Uint8Array,
  postings: Postings,
  likelihood: number,
  bits: Bits,
): void {
  const { blocks, masks, fields, from, to } = postings;
  for (let at = from; at < to; at++) {
    const block = blocks[at]!;
    if ((masks[at]! & bits[block]!) === 0) continue;
    const weight = (WEIGHT_OF_FIELDS[fields[at]!]! * likelihood) | 0;
    if (weight > best[block]!) best[block] = weight;
  }
}

function keepBestWeights(
  best: Uint8Array,
  postings: Postings,
  likelihood: number,
  bits: Bits,
): void {
  const { blocks, masks, fields, from, to } = postings;
  for (let at = from; at < to; at++) {
    const block = blocks[at]!;
    let rest = masks[at]! & bits[block]!;
    if (rest === 0) continue;
    const weight = (WEIGHT_OF_FIELDS[fields[at]!]! * likelihood) | 0;
    for (; rest !== 0; rest &= rest - 1) {
      const product = (block << 5) | lowestBit(rest);
      if (weight > best[product]!) best[product] = weight;
    }
  }
}
