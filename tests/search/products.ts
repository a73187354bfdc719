import { buildIndex, openIndex } from '../../src/main/platform/search/index.ts';
import type { IndexedProduct, IndexQuery } from '../../src/main/platform/search/types.ts';

export function product(id: number, fields: Partial<IndexedProduct> = {}): IndexedProduct {
  return {
    id,
    key: `key${id}`,
    unit: 'piece',
    pack: null,
    leadDays: null,
    minOrderQty: 1,
    categories: ['Industrial', 'General', 'General'],
    productId: `SKU-${900_000 + id}`,
    name: 'Unnamed',
    brand: null,
    color: null,
    sizes: [],
    price: 10_000,
    mrp: 10_000,
    stock: 10,
    hsn: null,
    seller: { id: 'marketplace', name: null, gstin: null, state: null },
    rating: null,
    createdAt: 0,
    specifications: [],
    ...fields,
  };
}

/** An index of these products or names, which answers with names. */
export function catalogueOf(entries: (string | Partial<IndexedProduct>)[]) {
  const products = entries.map((entry, id) =>
    product(id, typeof entry === 'string' ? { name: entry } : entry),
  );
  const index = openIndex(buildIndex(products));
  const namesOf = (ids: number[]) => ids.map((id) => products[id]!.name);
  return {
    index,
    namesOf,
    /** Everything found, near matches too. */
    found: (text: string, query?: IndexQuery) => namesOf(index.search({ text, ...query }).items),
    /** Only what matches every word. */
    matches(text: string, query?: IndexQuery) {
      const { items, exactTotal } = index.search({ text, ...query });
      return namesOf(items.slice(0, exactTotal));
    },
  };
}
