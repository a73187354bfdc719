import { quantityProblem, sizeProblem } from '../../../domain/cart.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { LIMITS } from '../../../domain/limits.ts';
import { formatCount, sumOf } from '../../../domain/money.ts';
import type { Item } from '../../../domain/pricing.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { Entry, Outcome, ReviewedRow } from '../../../domain/quick-order.ts';
import type { Match } from './match-product.ts';
import { rowQuantity } from './row-quantity.ts';
import { sizeOf } from './sizes.ts';

export interface CheckedRow extends ReviewedRow {
  product: ProductSummary | null;
}

/**
 * Gives every row its outcome, and adds up those that are ready. `inCart` is how many of a product
 * the cart holds already.
 */
export function reviewEntries(
  entries: readonly Entry[],
  matches: readonly Match[],
  inCart: (productKey: string) => number = () => 0,
): { rows: CheckedRow[]; items: Item[] } {
  const rows = entries.map((entry, index) => checkRow(entry, matches[index]!));
  const matched = rows.filter(({ outcome }) => outcome === 'matched');
  const byProduct = groupBy(matched, (row) => row.product!.key);
  return { rows, items: [...byProduct].flatMap(([key, same]) => addUp(same, inCart(key))) };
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

/** One product's rows stand or fall together, since its stock is shared by all its sizes. */
function addUp(rows: CheckedRow[], inCart: number): Item[] {
  const product = rows[0]!.product!;
  const total = sumOf(rows, (row) => row.quantity!) + inCart;
  const lines = new Map<string | null, Item & { firstRow: number }>();
  for (const row of rows) {
    const line = lines.get(row.size);
    if (line) line.quantity += row.quantity!;
    else
      lines.set(row.size, { product, size: row.size, quantity: row.quantity!, firstRow: row.row });
  }

  const tooMany = [...lines.values()].some(({ quantity }) => quantity > LIMITS.quantity);
  const problem =
    quantityProblem(product, total) ??
    (tooMany ? `Order at most ${formatCount(LIMITS.quantity)} of one item.` : null);
  for (const row of rows) {
    const { firstRow, quantity } = lines.get(row.size)!;
    if (problem) {
      row.outcome = total > product.stock ? 'short-of-stock' : 'bad-quantity';
      row.reason = product.stock > 0 ? problem + whatCounts(rows, inCart) : problem;
    } else if (firstRow !== row.row) {
      row.outcome = 'merged';
      row.reason = `Added to row ${firstRow}, which makes ${formatCount(quantity)}.`;
    }
  }
  return problem ? [] : [...lines.values()];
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
