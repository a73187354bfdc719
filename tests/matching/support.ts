import { goodsKey } from '../../src/domain/offers.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { CandidateFinder } from '../../src/main/platform/matching/candidates.ts';
import { buildIndex, openIndex } from '../../src/main/platform/search/index.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { sampleProducts } from '../../src/sandbox/samples/index.ts';

export function finderOver(listed) {
  // As the cache stores them.
  const products = listed.map((product) => ({ ...product, goods: goodsKey(product) }));
  const index = openIndex(buildIndex(products.map((product, id) => ({ ...product, id }))));
  return new CandidateFinder({ index, products: (ids) => ids.map((id) => products[id]) });
}

export function productNamed(name: string, fields = {}) {
  const record = {
    productId: 'ZQ',
    productName: name,
    L1: 'Goods',
    kPrice: 100,
    productAuth: true,
    ...fields,
  };
  return readProduct(`Goods/General/General/${record.productId}`, record)!.product;
}

export function samples(count: number) {
  return [...sampleProducts(count)].map(
    (record) => readProduct(recordPath(record), record)!.product,
  );
}
