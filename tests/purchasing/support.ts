import type { ProductSummary } from '../../src/domain/product.ts';
import { readPack } from '../../src/domain/read-pack.ts';
import type { ListCatalogue } from '../../src/main/features/quick-order/match-product.ts';
import {
  openList,
  readList,
  type ReadOptions,
} from '../../src/main/features/quick-order/read-list.ts';
import { CandidateFinder } from '../../src/main/platform/matching/candidates.ts';
import { matchText } from '../../src/main/platform/matching/match.ts';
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
  const full = products.map((product, id) => ({ specifications: [], ...product, id }));
  const index = openIndex(buildIndex(full));
  const finder = new CandidateFinder({ index, products: (ids) => ids.map((id) => full[id]) });
  return {
    match: (text) => matchText(finder, text),
    find: (keys) =>
      new Map(products.filter(({ key }) => keys.includes(key)).map((found) => [found.key, found])),
    findByCode: (code) => index.findByCode(code).map((id) => products[id]!),
    list(query) {
      const page = index.list(query);
      return { ...page, items: page.items.map((id) => products[id]!) };
    },
  };
}
