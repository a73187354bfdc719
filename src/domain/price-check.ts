import type { Paise } from './money.ts';

/** The company's latest order of some goods, from any seller. */
export interface LastPaid {
  /** For one, GST included. */
  price: Paise;
  at: number;
  orderId: string;
  poNumber: string;
  seller: string;
}

/** Such as `12%`; null unless the price is higher. */
export function riseOver(paid: LastPaid | undefined, price: Paise): string | null {
  if (!paid || price <= paid.price) return null;
  const percent = (100 * (price - paid.price)) / paid.price;
  return percent < 1 ? 'under 1%' : `${Math.round(percent)}%`;
}
