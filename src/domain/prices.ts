// What a quantity of a product costs a company today, and why. Every screen and the office ask here.
import type { Paise } from './money.ts';

/** From this many on, each costs `price`. */
export interface PriceBreak {
  quantity: number;
  price: Paise;
}

/** A price that one company has agreed with the product's seller, and that holds today. */
export interface ContractPrice {
  contractId: string;
  /** With GST, as in the catalogue. */
  price: Paise;
  /** How many may still be had at it. Null where the contract sets no quantity. */
  left: number | null;
  /** Its last day, as `yyyy-mm-dd`. */
  until: string;
}

export interface Priced {
  /** The catalogue's, for one. */
  price: Paise;
  /** By rising quantity. */
  breaks?: readonly PriceBreak[];
  /** Added for the company that is asking. It is in neither the feed nor the snapshot. */
  contracts?: readonly ContractPrice[];
}

export type PriceSource =
  | { kind: 'break'; quantity: number }
  | { kind: 'contract'; id: string }
  | { kind: 'quote'; id: string };

export const PRICE_SOURCES: Readonly<Record<PriceSource['kind'], string>> = {
  break: 'Quantity price',
  contract: 'Your price',
  quote: 'Quoted price',
};

export interface Price {
  unitPrice: Paise;
  /** Null for the catalogue's price. */
  source: PriceSource | null;
}

/**
 * The lowest price that applies. `quantity` counts all sizes of the product together. A contract
 * wins only where it is lower, so that its quantity is not used up for nothing.
 */
export function priceFor({ price, breaks = [], contracts = [] }: Priced, quantity: number): Price {
  let best: Price = { unitPrice: price, source: null };
  for (const step of breaks) {
    if (quantity >= step.quantity && step.price < best.unitPrice)
      best = { unitPrice: step.price, source: { kind: 'break', quantity: step.quantity } };
  }
  for (const { contractId: id, price: agreed, left } of contracts) {
    if (quantity <= (left ?? Infinity) && agreed < best.unitPrice)
      best = { unitPrice: agreed, source: { kind: 'contract', id } };
  }
  return best;
}
