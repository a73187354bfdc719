// Holds orders to the credit that is left, by a running total on each line. No earlier order is read.
import { isDeepStrictEqual } from 'node:util';
import {
  chooseCredit,
  creditUseOf,
  lineProblem,
  orderCreditOf,
  type CreditChoice,
  type CreditLine,
  type CreditUse,
} from '../../domain/credit.ts';
import type { Order } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { orderIdOf, type Checkout } from '../../marketplace/checkout-record.ts';
import {
  CREDIT_LINES,
  creditTallyPath,
  creditTallyRecord,
  readCreditLines,
} from '../../marketplace/credit-record.ts';
import { DELETED, markedRecord, ORDERS } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import { lockCompany } from '../company/members.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { accountOf } from '../parties/sellers.ts';
import { fetchCreditLine, saveCreditLine } from './lines.ts';

const UNUSED: CreditUse = { used: 0, dues: {} };

const grantorOf = ({ credit, seller }: Order): string | null =>
  credit?.by === 'seller' ? seller.id : null;

/** A checkout that is paid in another way takes no line. The company must be locked. */
export async function creditFor(
  work: Work,
  { companyId, terms, orders }: Checkout,
): Promise<CreditChoice> {
  if (terms.payment?.method !== 'credit') return { problem: null, lines: [] };
  const granted = readCreditLines(await work.read(companyPath(companyId, CREDIT_LINES)));
  return chooseCredit(granted, orders, work.now);
}

/** Adds to the orders that this write places what decides when they are to be paid, or refuses them. */
export async function freezePaymentTerms(work: Work, checkout: Checkout): Promise<void> {
  const choice = await creditFor(work, checkout);
  if (choice.problem !== null) throw new Refusal('conflict', choice.problem);
  const accounts = await readEach(checkout.orders, ({ seller }) => accountOf(work, seller));
  for (const [at, account] of accounts.entries()) {
    const path = companyPath(checkout.companyId, ORDERS, orderIdOf(checkout.id, at));
    const [line, udyam] = [choice.lines[at], account?.udyam];
    if (line) work.write({ [`${path}/credit`]: orderCreditOf(line) });
    if (udyam === 'micro' || udyam === 'small') work.write({ [`${path}/udyam`]: udyam });
  }
}

/** Why an order cannot rise to `after` on the line that it was placed on, or null. */
export async function raiseProblem(
  work: Work,
  companyId: string,
  before: Order,
  after: Order,
): Promise<string | null> {
  if (before.payment?.method !== 'credit') return null;
  const more = creditUseOf(after).used - creditUseOf(before).used;
  if (more <= 0) return null;
  const line = before.credit && (await fetchCreditLine(work, companyId, grantorOf(before)));
  return line ? lineProblem(line, more, work.now) : `${before.poNumber} has no credit to draw on.`;
}

function withUse(line: CreditLine, was: CreditUse, is: CreditUse): CreditLine {
  const dues = Object.keys({ ...line.dues, ...is.dues })
    .map(
      (day) => [day, (line.dues[day] ?? 0) - (was.dues[day] ?? 0) + (is.dues[day] ?? 0)] as const,
    )
    .filter(([, amount]) => amount > 0);
  const used = Math.max(0, line.used - was.used + is.used);
  return { ...line, used, dues: Object.fromEntries(dues) };
}

async function count(work: Work, companyId: string, orderId: string, raw: unknown): Promise<void> {
  const order = readOrder(orderId, raw)?.order;
  // The last count stands while a record is being corrected.
  if (!order && raw !== null) return;
  await lockCompany(work, companyId);
  const path = creditTallyPath(companyId, orderId);
  const counted = creditTallyRecord.safeParse(await work.readWritten(path)).data;
  const was = counted ? { used: counted.used, dues: counted.dues } : UNUSED;
  const is = order ? creditUseOf(order) : UNUSED;
  if (isDeepStrictEqual(was, is)) return;
  const sellerId = order ? grantorOf(order) : counted!.sellerId;
  const line = await fetchCreditLine(work, companyId, sellerId);
  if (!line) return;
  work.write({ [path]: isDeepStrictEqual(is, UNUSED) ? null : { ...is, sellerId } });
  // A seller that granted it to a GSTIN learns the name with the first order.
  const buyer = order && line.buyer === line.id ? order.billTo.name : line.buyer;
  await saveCreditLine(work, companyId, { ...withUse(line, was, is), buyer });
}

/** It goes by each order's last count, so a record that is corrected or deleted by hand is followed too. */
export const creditUsage: Observer = {
  root: 'Company',
  nodes: [ORDERS, DELETED],
  async observe({ ownerId: companyId, node, key, after }, work) {
    if (node === ORDERS) {
      if (after === null || (isRecord(after) && after.credit))
        await count(work, companyId, key, after);
      return;
    }
    const { node: marked, key: id } = markedRecord(key);
    if (marked === ORDERS && (await work.readWritten(companyPath(companyId, ORDERS, id))) === null)
      await count(work, companyId, id, null);
  },
};
