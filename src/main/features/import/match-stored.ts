import { looseText } from '../../../marketplace/loose-values.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import { folded } from './categories.ts';
import { warn, type CodedListing } from './listing.ts';
import { newProductKey } from './product-keys.ts';
import { areAlike } from './same-goods.ts';
import { isSameSeller, sellerKey, sellerLabel } from './sellers.ts';
import type { StoredProduct } from '../../../marketplace/stored-products.ts';

export type Match = { listing: CodedListing } & (
  { key: string; earlier?: StoredProduct } | { problem: string }
);

/** Finds each listing's product among those stored with its SKU. No product is claimed twice. */
export function matchStored(
  prefix: string,
  listings: readonly CodedListing[],
  stored: readonly StoredProduct[] = [],
): Match[] {
  const unclaimed = new Set(stored);
  const sellersOwn = listings.map(({ fields }) => {
    // A bare SKU does not say which of several sellers is meant.
    if (!fields.productName && !sellerKey(fields) && stored.length > 1) return undefined;
    const own = [...unclaimed].find(({ record }) => isSameSeller(fields, record));
    if (own) unclaimed.delete(own);
    return own;
  });
  const taken = new Set(stored.map(({ key }) => key));
  return listings.map((listing, index) => {
    const earlier = sellersOwn[index] ?? withoutSeller(listing, [...unclaimed]);
    if (typeof earlier === 'string') return { listing, problem: earlier };
    if (earlier) unclaimed.delete(earlier);
    const seller = listing.fields.gstNo ?? '';
    const key = earlier?.key ?? newProductKey(prefix, seller, (other) => taken.has(other));
    taken.add(key);
    return { listing, key, earlier };
  });
}

/** Where the sellers cannot be compared, the name decides. Gives the product, or why there is doubt. */
function withoutSeller(
  listing: CodedListing,
  stored: readonly StoredProduct[],
): StoredProduct | string | undefined {
  const { fields } = listing;
  const name = fields.productName;
  const nameOf = ({ record }: StoredProduct): string => looseText(record.productName) ?? '';
  const possible = stored.filter(
    (product) =>
      isSameSeller(fields, product.record) !== false && (!name || areAlike(nameOf(product), name)),
  );
  const [product] = possible;
  if (!product) return undefined;

  const owner = sellerLabel(product.record);
  const isNamedAlike = name !== undefined && folded(name) === folded(nameOf(product));
  if (
    possible.length === 1 &&
    (sellerKey(fields) ? isNamedAlike && !owner : isNamedAlike || !name)
  ) {
    if (owner)
      warn(listing, `The row names no seller, and is taken to be the product of ${quoted(owner)}.`);
    return product;
  }
  const whose = possible.slice(0, 3).map((other) => {
    const seller = sellerLabel(other.record);
    return `${quoted(nameOf(other))} of ${seller ? quoted(seller) : 'an unnamed seller'}`;
  });
  return `The SKU ${quoted(fields.productId)} is that of ${whose.join(' and ')}, and the row does not show that it is the same seller's. Give the product's name, and the seller as before: with --seller or in a seller column.`;
}
