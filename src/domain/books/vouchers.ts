// The accounts' entries for some orders: one for each row of their ledgers, whatever program takes them.
import { groupBy } from '../group-by.ts';
import { documentKey, type DocumentLine, type TaxDocument } from '../invoices/document.ts';
import { documentsOf } from '../invoices/invoices.ts';
import { ledgerRows, type LedgerKind, type LedgerRow } from '../invoices/ledger.ts';
import { sumOf, type Paise } from '../money.ts';
import type { Order, OrderLine } from '../order.ts';
import { CASH_REFERENCE } from '../payment-limits.ts';
import { billReferences, type BillReference } from './bills.ts';
import type { Ledger } from './names.ts';

export interface VoucherLine extends DocumentLine {
  order: Order;
  /** Undefined for what the order lacks. */
  ordered: OrderLine | undefined;
}

export interface Voucher {
  /** The same in every export, and unique in the company. */
  id: string;
  kind: LedgerKind;
  at: number;
  /** A document's number, or a payment's reference. */
  reference: string | null;
  /** More than one only for a document that spans them. */
  orders: [Order, ...Order[]];
  document: TaxDocument | null;
  /** A document's, as it prints them. */
  lines: VoucherLine[];
  /** The seller's side: positive where the buyer owes more. */
  amount: Paise;
  bills: BillReference[];
  /** The other side, beside the lines. A debit is positive. */
  others: { ledger: Ledger; amount: Paise }[];
}

/** The ledgers that a row which is no document moves its amount from or to. */
function moneySide(order: Order, { id, kind, amount, reference }: LedgerRow): Voucher['others'] {
  if (kind === 'tds') return [{ ledger: 'tds', amount }];
  if (kind === 'rounding') return [{ ledger: 'roundOff', amount }];
  // Its two halves, on two orders, leave this ledger at nothing.
  if (kind === 'setOff') return [{ ledger: 'setOff', amount }];
  if (kind === 'points' || id === 'points') return [{ ledger: 'points', amount }];
  const payment = order.payments.find((each) => id === `payment~${each.id}`);
  // A payment run names its invoice, and goes by bank however the order was to be paid.
  const byCard = order.payment?.method === 'card' && !payment?.invoice;
  const ledger = reference === CASH_REFERENCE ? 'cash' : byCard ? 'card' : 'bank';
  return [{ ledger, amount }];
}

function partsOf(order: Order): Voucher[] {
  const rows = ledgerRows(order);
  if (rows.length === 0) return [];
  const documents = new Map(documentsOf(order).map((each) => [`${each.kind}~${each.id}`, each]));
  const bills = billReferences(order, rows);
  return rows.map((row, index): Voucher => {
    const { kind, at, reference, amount } = row;
    const document = documents.get(row.id) ?? null;
    const roundOff = (kind === 'credit' ? -1 : 1) * (document?.roundOff ?? 0);
    const lines = document?.lines ?? [];
    return {
      id: document?.number
        ? `${order.seller.id}:${documentKey(document)}`
        : `${order.id}:${row.id}`,
      kind,
      at,
      reference,
      amount,
      document,
      orders: [order],
      bills: bills[index]!,
      lines: lines.map((line) => ({ ...line, order, ordered: order.lines[line.line ?? -1] })),
      others: document ? [{ ledger: 'roundOff', amount: roundOff }] : moneySide(order, row),
    };
  });
}

function addedUp<Part extends { amount: Paise }>(
  parts: readonly Part[],
  keyOf: (part: Part) => string,
): Part[] {
  return [...groupBy(parts, keyOf).values()]
    .map((same) => ({ ...same[0]!, amount: sumOf(same, ({ amount }) => amount) }))
    .filter(({ amount }) => amount !== 0);
}

function joined(parts: readonly Voucher[]): Voucher {
  const [bills, others] = [parts.flatMap((p) => p.bills), parts.flatMap((p) => p.others)];
  return {
    ...parts[0]!,
    orders: [...new Set(parts.flatMap(({ orders }) => orders))] as Voucher['orders'],
    lines: parts.flatMap(({ lines }) => lines),
    amount: sumOf(parts, ({ amount }) => amount),
    bills: addedUp(bills, ({ type, name }) => `${type} ${name}`),
    others: addedUp(others, ({ ledger }) => ledger),
  };
}

/** Oldest first. A document over several orders is one voucher, so give all of its orders. */
export function vouchersOf(orders: readonly Order[]): Voucher[] {
  const parts = [...orders].sort((a, b) => (a.id < b.id ? -1 : 1)).flatMap(partsOf);
  return [...groupBy(parts, ({ id }) => id).values()].map(joined).sort((a, b) => a.at - b.at);
}
