import type { Address } from './address.ts';
import type { Amendment } from './amendments/amendment.ts';
import type { ApprovalStep } from './approval.ts';
import type { Case } from './cases.ts';
import type { DeliveryPromise, Reminder } from './delivery-dates.ts';
import type { TaxSplit } from './gst.ts';
import type { Acceptance, Rejection, TaxDocument } from './invoices/document.ts';
import type { Paise } from './money.ts';
import type { Chargeback, GatewayRefund, Payment, Refund, Shipment } from './order-entries.ts';
import type { Priced, PriceSource } from './prices.ts';
import type { Seller } from './product.ts';
import type { Receipt } from './receipt.ts';

export const ORDER_STATUSES = [
  'OnHold',
  'Pending',
  'ReadyToShip',
  'Shipped',
  'Delivered',
  'Cancelled',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const BEFORE_DISPATCH: readonly OrderStatus[] = ['OnHold', 'Pending', 'ReadyToShip'];

export function isClosed(status: OrderStatus): boolean {
  return status === 'Delivered' || status === 'Cancelled';
}

/** Whichever of the two comes later in an order's life. */
export function furtherStatus(a: OrderStatus, b: OrderStatus): OrderStatus {
  return ORDER_STATUSES.indexOf(b) > ORDER_STATUSES.indexOf(a) ? b : a;
}

/** Names the request to cancel an order, in the outbox and in the operators' queue. */
export function cancellationId(orderId: string): string {
  return `cancel-${orderId}`;
}

export const PAYMENT_METHODS = ['card', 'upi', 'bank', 'cod', 'credit'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const PAYMENT_LABELS: Readonly<Record<PaymentMethod, string>> = {
  card: 'Card/UPI/Net Banking',
  upi: 'UPI',
  bank: 'NEFT/RTGS',
  cod: 'Cash on Delivery',
  credit: 'Credit',
};

/** How much of an order's line is for one line of an indent. */
export interface IndentShare {
  /** Null for an indent kept elsewhere, whose number a list gave. */
  id: string | null;
  number: string;
  /** An index into the indent's lines. Null with `id`. */
  line: number | null;
  quantity: number;
}

/** Another seller's offer of the same goods, which the best basket replaced for so many units. */
export interface ReplacedOffer {
  path: string;
  price: Paise;
  quantity: number;
}

/** When and for whom a line is wanted, and in place of what. */
export interface Need {
  /** `yyyy-mm-dd`. */
  requiredBy?: string;
  indents?: IndentShare[];
  replaced?: ReplacedOffer[];
}

/** Just the need, with no key for what is not said. */
export function needOf({ requiredBy, indents, replaced }: Need): Need {
  return {
    ...(requiredBy && { requiredBy }),
    ...(indents?.length && { indents }),
    ...(replaced?.length && { replaced }),
  };
}

export interface OrderLine extends TaxSplit, Need {
  productKey: string;
  /** Under `Admin/ProductDetails`: the categories, then the key. */
  path: string;
  productId: string;
  name: string;
  brand: string | null;
  size: string | null;
  unit: string;
  hsn: string | null;
  gstRate: number | null;
  quantity: number;
  kPrice: number | string;
  unitPrice: Paise;
  /** Absent at the catalogue's price. */
  priceSource?: PriceSource;
  /** What other quantities cost when it was priced, for a cut or an amendment. */
  ladder?: Omit<Priced, 'price'>;
  /** A quoted price. The line's amounts follow from it, and `unitPrice` is only their rounded average. */
  beforeGst?: Paise;
  /** Absent for a product of the seller's catalogue. Otherwise the key and the path lead nowhere. */
  kind?: 'unlisted' | 'freight';
  /** The seller supplies it without the catalogue's stock. */
  offStock?: true;
  mrp: Paise;
  returnable: boolean;
  /** As the product had it, if it did. */
  leadDays?: number;
  /** The company's own code, which a desk adds for a document. It is not stored. */
  itemCode?: string | null;
}

/** One seller's share of a checkout. */
export interface PricedOrder {
  seller: Seller;
  lines: OrderLine[];
  totals: TaxSplit;
  pointsUsed: number;
  /** The total less the points. */
  payable: Paise;
}

/** Freight is a service, whose code is a SAC. */
export function taxCodeText(line: Pick<OrderLine, 'kind' | 'hsn'>): string | null {
  return line.hsn ? `${isGoods(line) ? 'HSN' : 'SAC'} ${line.hsn}` : null;
}

export function isGoods({ kind }: Pick<OrderLine, 'kind'>): boolean {
  return kind !== 'freight';
}

export function linesOf({ orders }: { orders: readonly PricedOrder[] }): OrderLine[] {
  return orders.flatMap((order) => order.lines);
}

export interface BillTo {
  name: string;
  gstin: string | null;
  address: Address | null;
  /** Set where the registration was an SEZ unit's when the order was made. */
  sez?: boolean;
}

export interface ShipTo {
  siteId: string;
  name: string;
  receiver: string;
  phone: string;
  address: Address;
}

export interface Person {
  uid: string;
  name: string;
  email: string | null;
  phone: string | null;
}

export interface PaymentChoice {
  method: PaymentMethod;
  upiId: string | null;
  /** Only on an order that an earlier version charged to a test card as it was placed. */
  card: { brand: string; last4: string; charge: string } | null;
}

/** What all the orders of one checkout share. */
export interface OrderTerms {
  placedBy: Person;
  billTo: BillTo;
  /** Null only on an older client's order, which recorded neither this nor a payment. */
  shipTo: ShipTo | null;
  payment: PaymentChoice | null;
  placeOfSupply: string | null;
  reference: string | null;
  costCentre: string | null;
}

/** What a checkout freezes. Its record never changes: a revision is appended beside it. */
export interface PlacedOrder extends PricedOrder, OrderTerms {
  id: string;
  checkoutId: string;
  /** Unique in the company, as `id` is in the marketplace. `NO_NUMBER_YET` until it is sent. */
  poNumber: string;
  /** Of the company's logo and terms, if it had any when this was placed. */
  edition?: string;
  /** By the marketplace's clock once the order is sent. */
  placedAt: number;
}

export interface StatusEntry {
  id: string;
  status: OrderStatus;
  at: number;
  note: string | null;
}

/** What an order on credit froze of its grant. The buyer pays whoever granted it. */
export interface OrderCredit {
  by: 'seller' | 'marketplace';
  /** From the invoice's date. */
  days: number;
}

/** Why an order is still on this computer. */
export interface Unsent {
  /** The outbox entry. */
  commandId: string;
  state: 'waiting' | 'needs-decision' | 'refused';
  reason: string | null;
}

export interface Order extends PlacedOrder {
  status: OrderStatus;
  /** Null once the marketplace has the order. Until then it is never shown as placed. */
  unsent: Unsent | null;
  /** An older client placed it, so it is priced from today's catalogue. */
  legacy: boolean;
  /** The last amendment that was accepted, or 0. Lines, amounts and the site are as it left them. */
  revision: number;
  /** Oldest first, whatever came of them. */
  amendments: Amendment[];
  history: StatusEntry[];
  shipments: Shipment[];
  payments: Payment[];
  refunds: Refund[];
  gatewayRefunds?: GatewayRefund[];
  chargebacks?: Chargeback[];
  /** Oldest first. */
  receipts: Receipt[];
  /** Only those that were booked, oldest first. `documentsOf` has them all. */
  taxDocuments: TaxDocument[];
  acceptances: Acceptance[];
  rejections?: Rejection[];
  credit?: OrderCredit;
  /** Set where the seller was such an enterprise when this was placed. */
  udyam?: 'micro' | 'small';
  promises: DeliveryPromise[];
  reminders: Reminder[];
  /** Both empty for an order that needed no approval. */
  approvedBy: { name: string; at: number } | null;
  approvalSteps: ApprovalStep[];
  /** The buyer's request. The order stands until the marketplace makes it Cancelled. */
  cancellation: { reason: string; at: number } | null;
  /** Returns and refund claims, oldest first. */
  cases: Case[];
  /** Credited on delivery, less those of goods that were refunded since. */
  pointsEarned: number;
  /** The UPI or bank reference that the buyer gave. */
  paymentReference: string | null;
  /** What the buyer had paid in all by their own account, that transfer included. Older orders lack it. */
  declaredPaid: Paise | null;
  /** Its goods were taken from stock: on placing, or for an order from before the office on accepting. */
  stockTaken?: true;
  /** Its buyer was told of no time to pay, as it was placed before there was one. */
  neverLapses?: true;
}

/** An order as a list shows it: `lines` holds only the first few. */
export interface OrderCard extends Order {
  lineCount: number;
}
