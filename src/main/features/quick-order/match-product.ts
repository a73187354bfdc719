import type { CompanyItem } from '../../../domain/items.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { Differences, Entry } from '../../../domain/quick-order.ts';
import type { Catalogue } from '../../platform/catalogue/catalogue.ts';
import { compactCode, fold } from '../../platform/search/text/fold.ts';
import { hasLostDigits, quoted } from '../../platform/sheets/sheet.ts';

export type ListCatalogue = Pick<Catalogue, 'find' | 'findByCode' | 'list' | 'match'>;
type Wording = Pick<Entry, 'item' | 'description'> & { size?: string };

export type Match =
  /** `rival` has the row's code for its SKU. */
  | { product: ProductSummary; remembered?: { item: CompanyItem; rival: ProductSummary | null } }
  /** Best first; none when nothing comes near. */
  | {
      candidates: ProductSummary[];
      reason: string;
      sure: boolean;
      differences: Differences | null;
    };

/** As long as a barcode. */
const LONGEST_NUMERIC_CODE = 14;

/** Case and what stands between its parts mean nothing in a code. A sign does, as in `A+` and `M1.5`. */
function codeKey(code: string): string {
  return fold(code)
    .replace(/(?<=\d)\.(?=\d)/g, 'point')
    .replace(/(?<=\d)\/(?=\d)/g, 'over')
    .replace(/^-|-$/g, 'minus')
    .replace(/[\s._/\\,:;()-]/g, '');
}

/** Where a code's digits are apart, counted in its letters and digits. */
function gapsIn(code: string): number[] {
  return [...code.matchAll(/\d(?=[^\p{L}\d]+\d)/gu)].map(
    ({ index }) => compactCode(code.slice(0, index)).length,
  );
}

/** The products that certainly have this SKU. Several sellers can use one. */
export function productsWithSku(catalogue: ListCatalogue, text: string): ProductSummary[] {
  // A gap between digits may be left out, but not added or moved: `HLM-1 2` is not `HLM-12`.
  const found = catalogue
    .findByCode(text)
    .filter(({ productId }) => gapsIn(text).every((gap) => gapsIn(productId).includes(gap)));
  for (const key of [fold, codeKey]) {
    const same = found.filter(({ productId }) => key(productId) === key(text));
    if (same.length > 0) return same;
  }
  // Some programs write every number with a fraction.
  return /^\d+\.0$/.test(text) ? productsWithSku(catalogue, text.slice(0, -2)) : [];
}

/** The words of a line that are SKUs, and could be nothing else: no plain word, no bare number. */
export function skusIn(catalogue: ListCatalogue, line: string): string[] {
  return line
    .split(/[\s,;:|()]+/)
    .map((word) => word.replace(/[.!?]+$/, ''))
    .filter((word) => /\p{L}/u.test(word) && /[\d+_-]/.test(word))
    .filter((word) => productsWithSku(catalogue, word).length > 0);
}

export function findsAllWords(catalogue: ListCatalogue, text: string): boolean {
  return /\p{L}{3}/u.test(text) && catalogue.list({ text, pageSize: 1 }).exactTotal > 0;
}

const COLOURS = /\b(?:black|white|red|blue|green|yellow|orange|gr[ae]y|brown|pink|purple)\b/g;
const NUMBERS = /\d+(?:[./]\d+)?/g;

/** The words give a colour or a number in place of the product's own. */
export function namesOtherVariant(
  product: ProductSummary,
  words: string,
  kinds = [COLOURS, NUMBERS],
): boolean {
  const name = fold(`${product.name} ${product.color ?? ''}`).replaceAll('gray', 'grey');
  const known = `${name} ${fold([product.productId, product.unit, ...product.sizes].join(' '))}`;
  return kinds.some((kind) => {
    const all = (text: string): string[] => text.match(kind) ?? [];
    const written = all(fold(words).replaceAll('gray', 'grey'));
    return (
      written.some((word) => !all(known).includes(word)) &&
      all(name).some((word) => !written.includes(word))
    );
  });
}

export function namesOtherColour(product: ProductSummary, words: string): boolean {
  return namesOtherVariant(product, words, [COLOURS]);
}

/** The buyer's own code for something may be a seller's SKU for something else. */
function describesOtherGoods(
  catalogue: ListCatalogue,
  product: ProductSummary,
  description: string,
): boolean {
  const stems = (text: string): string[] => fold(text).match(/(?<!\p{L})\p{L}{3}/gu) ?? [];
  const own = new Set(stems([product.name, product.brand, ...product.categories].join(' ')));
  const written = stems(description);
  const [named] = productsWithSku(catalogue, description);
  if (named) return named.key !== product.key;
  if (namesOtherVariant(product, description)) return true;
  if (written.length === 0 || written.some((stem) => own.has(stem))) return false;
  return /^\d{1,4}$/.test(product.productId) || findsAllWords(catalogue, description);
}

/** Codes that differ in punctuation that matters, or in the zeros that a spreadsheet drops. */
function productsWithLikeSku(catalogue: ListCatalogue, text: string): ProductSummary[] {
  if (!/^\d+$/.test(text)) return catalogue.findByCode(text);
  const bare = text.replace(/^0+(?=\d)/, '');
  const zeros = Math.max(0, LONGEST_NUMERIC_CODE - bare.length);
  return Array.from({ length: zeros + 1 }, (_, count) =>
    catalogue.findByCode('0'.repeat(count) + bare),
  ).flat();
}

function looksLikeCode(text: string): boolean {
  return /\d/.test(text) && !text.includes(' ');
}

/** A code beside a description is the maker's number if that settles the matter, and else the buyer's own. */
function matchWords(
  catalogue: ListCatalogue,
  { item, description, size = '' }: Wording,
): ReturnType<ListCatalogue['match']> {
  const plain = catalogue.match(`${description || item} ${size}`);
  if (plain.sure || !description) return plain;
  const withCode = catalogue.match(`${description} ${item} ${size}`);
  const hasCode =
    withCode.candidates.length > 0 &&
    withCode.differences.inRow.length <= plain.differences.inRow.length;
  return hasCode ? withCode : plain;
}

/** Only a SKU makes a match. Everything else is for the buyer to confirm, however sure it is. */
export function matchProduct(catalogue: ListCatalogue, wording: Wording, most: number): Match {
  const { item, description } = wording;
  const guess = (candidates: ProductSummary[], reason: string): Match => ({
    candidates,
    reason,
    sure: false,
    differences: null,
  });
  if (item === '') return guess([], 'The row names no product.');

  const bySku = productsWithSku(catalogue, item);
  if (bySku.length === 1) {
    const product = bySku[0]!;
    if (!description || !describesOtherGoods(catalogue, product, description)) return { product };
    const described = catalogue
      .match(description)
      .candidates.filter(({ key }) => key !== product.key);
    return guess(
      [...described.slice(0, most), product],
      `The SKU ${quoted(item)} is ${quoted(product.name)}, but the row says ${quoted(description)}.`,
    );
  }
  const text = description || item;
  const named = (product: ProductSummary): boolean => fold(product.name) === fold(text);
  const namedFirst = (products: ProductSummary[]): ProductSummary[] =>
    products.toSorted((a, b) => Number(named(b)) - Number(named(a)));
  if (bySku.length > 1)
    return guess(namedFirst(bySku), `${bySku.length} products have the SKU ${quoted(item)}.`);

  const noSku = hasLostDigits(item)
    ? `The SKU ${quoted(item)} has lost digits in a spreadsheet.`
    : `No product has the SKU ${quoted(item)}.`;
  const alike = productsWithLikeSku(catalogue, item);
  if (alike.length > 0) return guess(namedFirst(alike), noSku);

  const { candidates, sure, differences } = matchWords(catalogue, wording);
  // What merely shares a few characters with a code is no candidate.
  if (looksLikeCode(text) && differences.inRow.length > 0) return guess([], noSku);
  const reason =
    description || looksLikeCode(text)
      ? noSku
      : candidates.length === 0
        ? `Nothing in the catalogue matches ${quoted(item)}.`
        : `${quoted(item)} is a description, not a SKU.`;
  return { candidates: candidates.slice(0, most), reason, sure, differences };
}
