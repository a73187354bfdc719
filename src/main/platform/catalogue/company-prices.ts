import type { ContractPrice } from '../../../domain/prices.ts';
import type { ProductSummary } from '../../../domain/product.ts';

/** By product key. It is the same object until a price changes. */
export type ContractsByKey = ReadonlyMap<string, readonly ContractPrice[]>;

const NONE: ContractsByKey = new Map();

/** Lays a company's contract prices over what is read from the cache, which never holds them. */
export class CompanyPrices {
  source = (): ContractsByKey => NONE;

  add<Own extends ProductSummary>(products: Own[]): Own[] {
    const all = this.source();
    if (all.size === 0) return products;
    return products.map((product) => {
      const contracts = all.get(product.key);
      return contracts ? { ...product, contracts } : product;
    });
  }
}
