import { replacedWithin } from '../../../domain/basket/replaced.ts';
import { quantityProblem, sizeProblem } from '../../../domain/cart.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Indent } from '../../../domain/indent.ts';
import { IndentLinker } from '../../../domain/indent-links.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { formatCount, sumOf } from '../../../domain/money.ts';
import {
  destinationId,
  mergeNeeds,
  type Destination,
  type PlanLine,
} from '../../../domain/order-plan.ts';
import type { Item } from '../../../domain/pricing.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { Entry, Outcome, ReviewedRow } from '../../../domain/quick-order.ts';
import type { Match } from './match-product.ts';
import { detailsOf, type Directory, type RowDetails } from './row-details.ts';
import { rowQuantity } from './row-quantity.ts';
import { sizeOf } from './sizes.ts';

export interface CheckedRow extends ReviewedRow {
  product: ProductSummary | null;
}

export type ListItem = Item & PlanLine;

export interface ListContext {
  /** How many of a product the cart holds already. */
  inCart?: (productKey: string) => number;
  /** Null when nobody is signed in. */
  directory?: Directory | null;
  /** For the rows that name none, where it is known by now. */
  chosen?: Destination;
  /** With it, a required-by date that is long past is a problem. */
  now?: number;
  /** The company's own indent that a row names, where those are at hand. */
  indentNamed?: (written: string) => Indent | null;
}

/** Gives every row its outcome, and adds up those that are ready. */
export function reviewEntries(
  entries: readonly Entry[],
  matches: readonly Match[],
  { inCart = () => 0, directory = null, chosen, now, indentNamed }: ListContext = {},
): { rows: CheckedRow[]; items: ListItem[] } {
  const rows = entries.map((entry, index) => checkRow(entry, matches[index]!));
  const linker = new IndentLinker();
  const matched = rows.flatMap((row, index): MatchedRow[] => {
    const details = detailsOf(entries[index]!, directory, now);
    if (row.outcome !== 'matched') {
      if ('fault' in details) row.reason = [row.reason, details.fault].filter(Boolean).join(' ');
      return [];
    }
    if (!('fault' in details)) {
      const indent = details.indent && indentNamed?.(details.indent);
      const wanted = { productKey: row.product!.key, size: row.size, quantity: row.quantity! };
      const linked = indent ? linker.link(indent, wanted) : [];
      if ('fault' in linked) {
        Object.assign(row, { outcome: 'bad-detail', reason: linked.fault });
        return [];
      }
      const siteId = details.siteId ?? chosen?.siteId ?? null;
      const costCentre = details.costCentre ?? chosen?.costCentre ?? null;
      const { replaced } = entries[index]!;
      return [{ row, details, replaced, goesTo: destinationId({ siteId, costCentre }) }];
    }
    Object.assign(row, { outcome: 'bad-detail', reason: details.fault });
    return [];
  });
  const byProduct = groupBy(matched, ({ row }) => row.product!.key);
  const items = [...byProduct].flatMap(([key, same]) => addUp(same, inCart(key), Boolean(chosen)));
  return { rows, items };
}

interface MatchedRow {
  row: CheckedRow;
  details: RowDetails;
  replaced: Entry['replaced'];
  goesTo: string;
}

const NO_QUANTITY = { quantity: null, conversion: null, likelyQuantities: [], problem: null };

function checkRow(entry: Entry, match: Match): CheckedRow {
  const product = 'product' in match ? match.product : (match.candidates[0] ?? null);
  const { problem: quantityFault, ...counted } =
    product && !entry.quantityDoubt ? rowQuantity(product, entry.quantity) : NO_QUANTITY;
  const row = {
    row: entry.row,
    product,
    sure: false,
    differences: null,
    size: null,
    ...counted,
  };
  const ending = (
    outcome: Outcome,
    reason: string | null,
    more: Partial<CheckedRow> = {},
  ): CheckedRow => ({
    ...row,
    outcome,
    reason,
    ...more,
  });
  if (entry.quantityDoubt)
    return ending('bad-quantity', entry.quantityDoubt, 'product' in match ? {} : { product: null });
  if (entry.productDoubt) return ending(product ? 'unconfirmed' : 'unknown', entry.productDoubt);
  if (!('product' in match))
    return ending(product ? 'unconfirmed' : 'unknown', match.reason, {
      sure: match.sure,
      differences: match.differences,
    });

  const { sizes } = match.product;
  const size =
    entry.size === '' && sizes.length === 1 ? sizes[0]! : sizeOf(match.product, entry.size);
  if (quantityFault) return ending('bad-quantity', quantityFault, { size });
  const problem = sizeProblem(match.product, size ?? (entry.size || null));
  return ending(problem ? 'needs-size' : 'matched', problem, { size });
}

const countOf = (same: readonly MatchedRow[]): number => sumOf(same, ({ row }) => row.quantity!);

function lineOf(same: readonly MatchedRow[]): ListItem {
  const { row, details } = same[0]!;
  const needs = same.map(({ row: { quantity }, details: { requiredBy, indent }, replaced }) => ({
    replaced: replacedWithin(replaced, quantity!),
    requiredBy,
    indents: indent ? [{ id: null, number: indent, line: null, quantity: quantity! }] : [],
  }));
  return {
    product: row.product!,
    productKey: row.product!.key,
    size: row.size,
    quantity: countOf(same),
    siteId: same.some((each) => each.details.siteId === null) ? null : details.siteId,
    costCentre: details.costCentre,
    ...mergeNeeds(needs),
  };
}

/** Each site and cost centre is ordered apart, and so must reach the minimum by itself. */
function belowMinimum(matched: readonly MatchedRow[], isSettled: boolean): Set<string> {
  const groups = [...groupBy(matched, ({ goesTo }) => goesTo)];
  const isOpen = (field: keyof Destination): boolean =>
    new Set(matched.map(({ details }) => details[field] === null)).size > 1;
  // Rows that name none may yet join the others.
  if (groups.length < 2 || (!isSettled && (isOpen('siteId') || isOpen('costCentre'))))
    return new Set();
  const { minOrderQty } = matched[0]!.row.product!;
  return new Set(groups.flatMap(([id, same]) => (countOf(same) < minOrderQty ? id : [])));
}

/** One product's rows stand or fall together, since all its sizes and sites share its stock. */
function addUp(matched: MatchedRow[], inCart: number, isSettled: boolean): ListItem[] {
  const rows = matched.map(({ row }) => row);
  const product = rows[0]!.product!;
  const total = countOf(matched) + inCart;
  const lines = [...groupBy(matched, ({ row, goesTo }) => `${goesTo}${row.size}`).values()];
  const tooMany = lines.some((same) => countOf(same) > LIMITS.quantity);
  const problem =
    quantityProblem(product, total) ??
    (tooMany ? `Order at most ${formatCount(LIMITS.quantity)} of one item.` : null);
  if (problem) {
    const outcome = total > product.stock ? 'short-of-stock' : 'bad-quantity';
    const reason = product.stock > 0 ? problem + whatCounts(rows, inCart) : problem;
    for (const row of rows) Object.assign(row, { outcome, reason });
    return [];
  }

  const tooFew = belowMinimum(matched, isSettled);
  const byDestination = [...groupBy(matched, ({ goesTo }) => goesTo)];
  const inAll = new Map(byDestination.map(([id, same]) => [id, countOf(same)]));
  return lines.flatMap((same) => {
    const [first, ...later] = same as [MatchedRow, ...MatchedRow[]];
    if (tooFew.has(first.goesTo)) {
      const reason = `The minimum order is ${product.minOrderQty}, for each site and cost centre.`;
      for (const { row } of same) Object.assign(row, { outcome: 'bad-quantity', reason });
      return [];
    }
    if (product.breaks ?? product.contracts)
      for (const { row, goesTo } of same) row.inAll = inAll.get(goesTo);
    const line = lineOf(same);
    const reason = `Added to row ${first.row.row}, which makes ${formatCount(line.quantity)}.`;
    for (const { row } of later) Object.assign(row, { outcome: 'merged', reason });
    return line;
  });
}

const ROWS_NAMED = 5;

function whatCounts(rows: readonly CheckedRow[], inCart: number): string {
  const numbers = rows.slice(0, ROWS_NAMED).map(({ row }) => row);
  const parts = [
    rows.length > 1 && `rows ${numbers.join(', ')}${rows.length > ROWS_NAMED ? '…' : ''}`,
    inCart > 0 && `the ${formatCount(inCart)} in your cart`,
  ].filter(Boolean);
  return parts.length > 0 ? ` That counts ${parts.join(' and ')}.` : '';
}
