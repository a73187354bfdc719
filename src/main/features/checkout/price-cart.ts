import type { CheckoutChoices } from '../../../domain/api/checkout.ts';
import { chooseBillTo, placeOfSupplyOf, priceOnTerms } from '../../../domain/billing.ts';
import type { Cart } from '../../../domain/cart.ts';
import { registrationOf, type Company, type Site } from '../../../domain/company.ts';
import type { BillTo } from '../../../domain/order.ts';
import type { Pricing } from '../../../domain/pricing.ts';
import type { FindProducts } from '../../../domain/revision.ts';
import { keyOfPath } from '../../../marketplace/catalogue-feed.ts';
import { balanceOf } from '../../../marketplace/points-record.ts';
import type { ProductLookup } from '../../platform/catalogue/types.ts';
import { cartEntries } from '../cart/read-cart.ts';
import type { DeskContext } from '../feature.ts';

export interface PricedCart {
  pricing: Pricing;
  pointsAvailable: number;
  site: Site | null;
  /** Null until the buyer has chosen, where it is open. */
  billTo: BillTo | null;
}

export function priceCart(
  desk: Pick<DeskContext, 'sync'>,
  cart: Cart,
  company: Company | null,
  choices: CheckoutChoices,
): PricedCart {
  const site = company?.sites.find(({ id }) => id === choices.siteId) ?? null;
  if (company && choices.gstin !== null) registrationOf(company, choices.gstin);
  const billTo = company && chooseBillTo(company, choices);
  const placeOfSupply = billTo && placeOfSupplyOf(billTo, site?.address);

  const pointsAvailable = company ? Math.max(0, balanceOf(desk.sync.data, company.id)) : 0;
  const entries = cartEntries(desk.sync.data, desk.sync.session.uid);
  const items = cart.lines.flatMap(({ productKey, product, size, quantity }) => {
    const replaced = entries.get(productKey)?.replaced?.get(size);
    return product ? { product, size, quantity, replaced } : [];
  });
  return {
    pricing: priceOnTerms(
      items,
      { billTo, placeOfSupply },
      choices.usePoints ? pointsAvailable : 0,
    ),
    pointsAvailable,
    site,
    billTo,
  };
}

/** By key, so that a product which has moved to another category is still found. */
export function finderIn(catalogue: Pick<ProductLookup, 'find'>): FindProducts {
  return (paths) => {
    const products = catalogue.find(paths.map(keyOfPath));
    return paths.map((path) => products.get(keyOfPath(path)));
  };
}
