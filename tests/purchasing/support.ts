import type { ProductSummary } from '../../src/domain/product.ts';
import { readPack } from '../../src/domain/read-pack.ts';
import type { ListCatalogue } from '../../src/main/features/quick-order/match-product.ts';
import {
  openList,
  readList,
  type ReadOptions,
} from '../../src/main/features/quick-order/read-list.ts';
import { buildIndex, openIndex } from '../../src/main/platform/search/index.ts';
import { isChoice, refuseChoice } from '../../src/main/platform/sheets/table.ts';
import { product } from '../domain/support.ts';

export const listed = (productId: string, name: string, fields: Partial<ProductSummary> = {}) =>
  product({
    key: `-O${productId.replace(/\W/g, '_')}${name.length}`,
    productId,
    name,
    stock: 200_000,
    pack: readPack(name, fields.unit ?? 'piece', null),
    ...fields,
  });

export const readFrom =
  (catalogue: ListCatalogue) =>
  async (source: string | Buffer, options: ReadOptions = {}) => {
    const opened = await openList(source, options);
    return readList(isChoice(opened) ? refuseChoice(opened) : opened, catalogue, options);
  };

/** These products in the real search index, without a cache or a marketplace. */
export function catalogueOf(products: ProductSummary[]): ListCatalogue {
  const index = openIndex(
    buildIndex(products.map((product, id) => ({ ...product, id, specifications: [] }))),
  );
  return {
    find: (keys) =>
      new Map(products.filter(({ key }) => keys.includes(key)).map((found) => [found.key, found])),
    findByCode: (code) => index.findByCode(code).map((id) => products[id]!),
    list(query) {
      const page = index.list(query);
      return { ...page, items: page.items.map((id) => products[id]!) };
    },
  };
}
