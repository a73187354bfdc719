// A period's vouchers for one of the books, each beside what the company exported of it before.
import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { DELETED, type Book, type Mark } from '../../../domain/books/exported.ts';
import type { BookNames } from '../../../domain/books/names.ts';
import { vouchersOf } from '../../../domain/books/vouchers.ts';
import type { Order } from '../../../domain/order.ts';
import type { SpendScope } from '../../../domain/spend/period.ts';
import { ordersForBooks, standingLines } from '../../../domain/spend/standing.ts';
import type { CellValue } from '../../../domain/tables.ts';
import { marksOf } from '../../../marketplace/books-record.ts';
import { requireCompany } from '../company/read-company.ts';
import type { XmlElement } from '../documents/books/tally-xml.ts';
import type { DeskContext } from '../feature.ts';
import { namesOf, ordersOfPeriod } from './read-books.ts';
import { accountsHeading, accountsVoucher } from './tally-accounts.ts';
import { orderHeading, orderVoucher } from './tally-orders.ts';
import type { Heading } from './tally-parts.ts';
import { isBill, zohoRows } from './zoho.ts';

type Content = XmlElement | CellValue[][];

export interface Entry {
  mark: Mark;
  state: 'fresh' | 'changed' | 'deleted' | 'unchanged';
  /** Tally's voucher, or Zoho's rows. Null for one that is no more. */
  content: Content | null;
}

interface Draft {
  heading: Heading;
  order: Order;
  write(): Content | null;
}

const WRITTEN_AT_ONCE = 100;

function isInScope({ date, gstin }: Pick<Mark, 'date' | 'gstin'>, scope: SpendScope): boolean {
  return date >= scope.from && date <= scope.to && (scope.gstin ?? gstin) === gstin;
}

function draftsOf(book: Book, orders: Order[], scope: SpendScope, names: BookNames): Draft[] {
  if (book === 'tally-orders') {
    return ordersForBooks(orders, scope).map((order) => ({
      heading: orderHeading(order),
      order,
      write: () => (standingLines(order).length > 0 ? orderVoucher(order, names) : null),
    }));
  }
  return vouchersOf(orders)
    .filter((voucher) => book === 'tally' || isBill(voucher))
    .map((voucher) => ({
      heading: accountsHeading(voucher),
      order: voucher.orders[0],
      write: () => (book === 'tally' ? accountsVoucher : zohoRows)(voucher, names),
    }));
}

function entryOf(facts: Omit<Mark, 'digest'>, content: Content | null, before?: Mark): Entry {
  const digest = content
    ? createHash('sha256').update(JSON.stringify(content)).digest('base64url').slice(0, 16)
    : DELETED;
  const mark = { ...facts, digest };
  if (before?.digest === digest) return { mark, content, state: 'unchanged' };
  if (!content) return { mark, content, state: 'deleted' };
  return { mark, content, state: before && before.digest !== DELETED ? 'changed' : 'fresh' };
}

/** One that was exported under a date of the period stays in it, so that it is moved or deleted. */
export async function entriesOf(
  desk: DeskContext,
  book: Book,
  scope: SpendScope,
): Promise<Entry[]> {
  const marks = marksOf(desk.sync.data, requireCompany(desk, 'seeSpend').id, book);
  const exported = new Map(marks.map((mark) => [mark.id, mark]));
  const awaited = new Map([...exported].filter(([, mark]) => isInScope(mark, scope)));
  const theirOrders = [...awaited.values()].map(({ orderId }) => orderId);
  const orders = await ordersOfPeriod(desk, scope, theirOrders);

  const entries: Entry[] = [];
  for (const { heading, order, write } of draftsOf(book, orders, scope, namesOf(desk))) {
    const facts = { ...heading, orderId: order.id, gstin: order.billTo.gstin ?? '' };
    const wasInScope = awaited.delete(facts.id);
    if (!wasInScope && book !== 'tally-orders' && !isInScope(facts, scope)) continue;
    entries.push(entryOf(facts, write(), exported.get(facts.id)));
    if (entries.length % WRITTEN_AT_ONCE === 0) await setImmediate();
  }
  // An order that cannot be read says nothing of its vouchers.
  const read = new Set(orders.map(({ id }) => id));
  const gone = [...awaited.values()].filter(({ orderId }) => read.has(orderId));
  return [...gone.map((mark) => entryOf(mark, null, mark)), ...entries];
}
