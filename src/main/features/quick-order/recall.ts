// What the company's item list says that a row means.
import type { CompanyItem } from '../../../domain/items.ts';
import { goodsKey } from '../../../domain/offers.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { Entry } from '../../../domain/quick-order.ts';
import { itemId } from '../../../marketplace/item-record.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import type { ItemList } from '../items/item-list.ts';
import {
  namesOtherColour,
  namesOtherVariant,
  productsWithSku,
  type ListCatalogue,
  type Match,
} from './match-product.ts';

type Words = Pick<Entry, 'item' | 'description' | 'size'>;

/** All that a row says of its goods. Its quantity is no part of that. */
export function wordingOf({ item, description, size }: Words): string {
  return [item, description, size].filter(Boolean).join(' ');
}

export function codeOf(list: ItemList, text: string): CompanyItem | null {
  return list.get(itemId({ kind: 'code', text }));
}

/** The row gives another rating, size or colour than the product and the code's own wording have. */
export function contradicts(words: Words, code: CompanyItem, product?: ProductSummary): boolean {
  if (!product) return false;
  const name = `${product.name} ${code.description}`;
  return namesOtherVariant({ ...product, name }, wordingOf({ ...words, item: '' }));
}

export function rememberedItem(list: ItemList, words: Words): CompanyItem | null {
  const id = itemId({ kind: 'wording', text: wordingOf(words) });
  const [wording, code] = [list.get(id), codeOf(list, words.item)];
  if (wording && code) return code.at > wording.at ? code : wording;
  if (wording ?? code) return wording ?? code;
  const [first, ...others] = list.describedAs(id);
  const agree = others.every(
    (each) => each.productKey === first!.productKey && each.size === first!.size,
  );
  return first && agree ? first : null;
}

/** Null for a row that the list does not know. `match` finds products by words. */
export function recall(
  list: ItemList,
  catalogue: ListCatalogue,
  entry: Entry,
  match: (words: Words) => Match,
): Match | null {
  const item = rememberedItem(list, entry);
  if (!item) return null;
  const product = catalogue.find([item.productKey]).get(item.productKey);
  const guess = (words: Words, reason: string): Match => {
    const found = match(words);
    const near = 'product' in found ? [found.product] : found.candidates;
    const candidates = near.length > 0 || !product ? near : [product];
    return { candidates, reason, sure: false, differences: null };
  };

  const isCode = item.id === codeOf(list, entry.item)?.id;
  // A seller's equal SKU has nothing to do with it, so a code is left out of the search.
  const words = isCode
    ? {
        item: entry.description || item.description || item.name,
        description: '',
        size: entry.size,
      }
    : entry;
  const was = `${isCode ? `Your code ${quoted(item.text)} is` : 'This is remembered as'} ${quoted(product?.name ?? item.name)}`;
  if (!product) return guess(words, `${was}, which is no longer listed.`);
  if (isCode && contradicts(entry, item, product))
    return guess(words, `${was}, but the row says ${quoted(wordingOf({ ...entry, item: '' }))}.`);
  if (namesOtherColour(product, entry.note))
    return guess(words, `${was}, but the note ${quoted(entry.note)} names another colour.`);

  const rival = productsWithSku(catalogue, entry.item).find(({ key }) => key !== product.key);
  return { product, remembered: { item, rival: rival ?? null } };
}

/** The product that the buyer chose. Another offer of the remembered goods keeps their size and rounding. */
export function chosenMatch(
  list: ItemList,
  catalogue: ListCatalogue,
  entry: Entry,
  product: ProductSummary,
): Match {
  const item = rememberedItem(list, entry);
  const earlier =
    item && (item.size ?? item.rounding) && catalogue.find([item.productKey]).get(item.productKey);
  return earlier && goodsKey(earlier) === goodsKey(product)
    ? { product, remembered: { item, rival: null } }
    : { product };
}

/** For reading a list: the company's codes tell a code from a quantity as SKUs do. */
export function knowingCodes(catalogue: ListCatalogue, list: ItemList): ListCatalogue {
  return {
    ...catalogue,
    findByCode(text) {
      const code = codeOf(list, text);
      const product = code && catalogue.find([code.productKey]).get(code.productKey);
      return product ? [{ ...product, productId: code.text }] : catalogue.findByCode(text);
    },
  };
}
