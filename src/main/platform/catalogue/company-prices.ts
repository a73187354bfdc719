import type { ProductSummary } from '../../../domain/product.ts';
import type { ContractsByKey, ProductIndex } from '../search/types.ts';
import type { Cache } from './cache.ts';
import { summariesByKey } from './summaries.ts';

const NONE: ContractsByKey = new Map();

/** Lays a company's contract prices over the cache and the saved index, which never hold them. */
export class CompanyPrices {
  /** Gives the same map until a price changes. */
  source = (): ContractsByKey => NONE;
  readonly #onChange: () => void;
  #contracts = NONE;
  /** The index that has `#contracts`. */
  #index: ProductIndex | null = null;

  constructor(onChange = (): void => {}) {
    this.#onChange = onChange;
  }

  /** Lets go of earlier prices at once. The index gets new ones when it is next asked. */
  current(): ContractsByKey {
    const given = this.source();
    const contracts = given.size > 0 ? given : NONE;
    if (contracts !== this.#contracts) {
      this.#contracts = contracts;
      this.#index?.setContractPrices(NONE, []);
      this.#index = null;
      this.#onChange();
    }
    return contracts;
  }

  add<Own extends ProductSummary>(products: Own[]): Own[] {
    const all = this.current();
    if (all === NONE) return products;
    return products.map((product) => {
      const contracts = all.get(product.key);
      return contracts ? { ...product, contracts } : product;
    });
  }

  /** `index`, sorting and filtering by these prices. */
  over(cache: Cache, index: ProductIndex): ProductIndex {
    const contracts = this.current();
    if (contracts !== NONE && index !== this.#index) {
      index.setContractPrices(contracts, summariesByKey(cache, [...contracts.keys()]));
      this.#index = index;
    }
    return index;
  }
}
