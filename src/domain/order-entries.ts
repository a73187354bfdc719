// The goods and the money that move on an order after it is placed.
import type { Paise } from './money.ts';

export interface LineQuantity {
  /** An index into the order's lines. */
  line: number;
  quantity: number;
}

export interface Shipment {
  id: string;
  items: LineQuantity[];
  carrier: string;
  trackingNumber: string;
  invoiceNumber: string;
  /** `yyyy-mm-dd`. */
  invoiceDate: string;
  shippedAt: number;
  deliveredAt: number | null;
}

/** Money that the buyer has paid. */
export interface Payment {
  id: string;
  amount: Paise;
  /** Its payee has not seen it arrive: cash by the seller's word, or a transfer by the buyer's. */
  unconfirmed?: boolean;
  /** The key of the invoice that it pays. */
  invoice?: string;
  /** The part of `amount` that the buyer deducted, and owes the government. */
  tds?: Paise;
  /** It went to the seller's own account, and not to the marketplace's. */
  toSeller?: boolean;
  /** The number of the payment run that it is from. */
  run?: string;
  /** No money moved: it was taken from another order's credit balance. */
  setOff?: boolean;
  /** It came through the gateway, whose id for it is `reference`. */
  gateway?: boolean;
  reference: string | null;
  at: number;
}

export interface Refund {
  id: string;
  /** Money paid back, after setting off what was still due. Points given back are counted apart. */
  amount: Paise;
  points: number;
  /** The goods that it is for; empty when it corrects a payment. */
  items: LineQuantity[];
  /** These goods were given up without having arrived. */
  undelivered: boolean;
  /** The number of its credit note, if its goods had been invoiced. */
  creditNote?: string;
  /** No money moved: it became a payment on another order. */
  setOff?: boolean;
  /** The part of `amount` that a seller's step recorded and the marketplace has yet to pay. */
  toPay?: Paise;
  reason: string;
  at: number;
}

export const GATEWAY_REFUND_STATES = ['pending', 'processed', 'failed', 'paid-by-hand'] as const;

/** The part of a refund that goes back through one of the gateway's payments. */
export interface GatewayRefund {
  id: string;
  /** The id of the order's refund. */
  refund: string;
  /** The gateway's id of the payment. */
  payment: string;
  amount: Paise;
  state: (typeof GATEWAY_REFUND_STATES)[number];
  /** Why the gateway refused it. */
  problem?: string;
  /** The gateway's id of the dashboard's refund or the chargeback that paid it. */
  outside?: string;
}

export const CHARGEBACK_STATES = ['open', 'won', 'lost', 'closed'] as const;

/** The payer's bank disputes a payment through the gateway. One that is lost makes a refund too. */
export interface Chargeback {
  id: string;
  /** Of the payment, which may have been for other orders too. */
  amount: Paise;
  state: (typeof CHARGEBACK_STATES)[number];
  at: number;
}
