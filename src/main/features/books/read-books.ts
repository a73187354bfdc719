// What the desk reads for an export: the company's names, and the orders of a period.
import type { NamesInUse } from '../../../domain/api/books.ts';
import {
  bookNamesSchema,
  DEFAULT_NAMES,
  sellerLedger,
  unitSymbol,
  type BookNames,
} from '../../../domain/books/names.ts';
import { DAY, parseIsoDate } from '../../../domain/dates.ts';
import type { Order } from '../../../domain/order.ts';
import { sellerName } from '../../../domain/product.ts';
import type { SpendScope } from '../../../domain/spend/period.ts';
import { spendCategory } from '../../../domain/spend/report.ts';
import { bookNamesOf } from '../../../marketplace/books-record.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';
import { withItemCodes } from '../items/read-items.ts';
import { idsForBooks, sellersOrderedFrom } from '../spend/spend-queries.ts';
import { wholeOrders } from '../spend/whole-orders.ts';

/** Where earlier versions kept the names. */
export const computersNote = (desk: DeskContext): string =>
  `tally.${requireCompany(desk, 'seeSpend').id}`;

function storedNames(desk: DeskContext): Pick<NamesInUse, 'names' | 'keptBy' | 'earlier'> {
  const local = bookNamesSchema.safeParse(desk.notes.read(computersNote(desk))).data ?? null;
  const shared = bookNamesOf(desk.sync.data, requireCompany(desk).id);
  if (shared) return { names: shared, keptBy: 'company', earlier: local };
  return { names: local ?? DEFAULT_NAMES, keptBy: local && 'computer', earlier: null };
}

/** With a ledger for every seller, so that one which changes its name keeps its ledger. */
export function namesOf(desk: DeskContext): BookNames {
  const { names } = storedNames(desk);
  const sellers = sellersOrderedFrom(desk.history).map((seller) => ({
    id: seller.id,
    ledger: sellerLedger(seller, names),
  }));
  return { ...names, sellers: [...sellers, ...names.sellers] };
}

/** Those with a ledger row in the period, and the others that share a document with them. */
function idsWithVouchers({ history }: DeskContext, { from, to }: SpendScope): string[] {
  const select = history.tables().prepare(`
    SELECT orderId FROM ledger_rows WHERE at >= @start AND at < @end
    UNION SELECT orderId FROM tax_documents WHERE (partyId, key) IN (
      SELECT partyId, key FROM tax_documents WHERE at >= @start AND at < @end AND number IS NOT NULL
    )`);
  const period = { start: parseIsoDate(from)!, end: parseIsoDate(to)! + DAY };
  return select.pluck().all(period) as string[];
}

/** At least those that the period's vouchers of any kind are for. */
export async function ordersOfPeriod(
  desk: DeskContext,
  scope: SpendScope,
  also: readonly string[] = [],
): Promise<Order[]> {
  requireCompany(desk, 'seeSpend');
  const ids = [...idsForBooks(desk.history, scope), ...idsWithVouchers(desk, scope), ...also];
  return withItemCodes(desk, await wholeOrders(desk, [...new Set(ids)]));
}

export async function namesInUse(desk: DeskContext, scope: SpendScope): Promise<NamesInUse> {
  const lines = (await ordersOfPeriod(desk, scope)).flatMap((order) => order.lines);
  const stored = storedNames(desk);
  const withRenamed = (found: string[], renamed: BookNames['units']): string[] =>
    [...new Set([...found, ...renamed.map(({ id }) => id)])].sort();
  const categories = lines.map((line) => spendCategory({ line }));
  const sellers = sellersOrderedFrom(desk.history).map((seller) => ({
    id: seller.id,
    name: sellerName(seller),
    ledger: sellerLedger(seller, DEFAULT_NAMES),
  }));
  return {
    ...stored,
    sellers: sellers.sort((a, b) => a.name.localeCompare(b.name)),
    categories: withRenamed(categories, stored.names.categories),
    units: withRenamed(lines.map(unitSymbol), stored.names.units),
  };
}
