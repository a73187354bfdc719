// A row's quantity for one product: a count with its working, or a question.

import type { Rounding } from '../../../domain/items.ts';
import { formatCount } from '../../../domain/money.ts';
import { isMeasured, tidyAmount } from '../../../domain/pack-units.ts';
import { amountText, soldBy } from '../../../domain/packs.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import type { ReviewedRow } from '../../../domain/quick-order.ts';
import { CellFault, readAmount, readCount } from '../../platform/sheets/numbers.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import { amountAsked, countIn } from './sold-by.ts';

const LABEL = 'The quantity';

export interface RowQuantity extends Pick<
  ReviewedRow,
  'quantity' | 'conversion' | 'likelyQuantities'
> {
  /** Why there is no quantity. */
  problem: string | null;
}

export function rowQuantity(product: ProductSummary, written: string): RowQuantity {
  const asking = (problem: string, likely: number[] = []): RowQuantity => ({
    quantity: null,
    conversion: null,
    likelyQuantities: [...new Set(likely.flatMap(roundings))],
    problem,
  });
  try {
    const { amount, unit } = readQuantity(written);
    const counted = countIn(product, amount, unit);
    const sold = `this product is sold by the ${soldBy(product)}`;
    if ('likely' in counted)
      return asking(`${LABEL} ${quoted(written)} is in another unit: ${sold}.`, counted.likely);
    const { count } = counted;
    if (Number.isInteger(count)) {
      const conversion = working(product, count, count === amount);
      return { quantity: count, conversion, likelyQuantities: [], problem: null };
    }
    const choices = roundings(count).map((whole) => working(product, whole, false));
    // "2 nos" of a box of 100 may well be two boxes.
    const asWritten = count < 1 && /^(?:n|p)/i.test(unit ?? '') ? [amount] : [];
    return asking(
      `${LABEL} ${quoted(written)} leaves a remainder: ${sold}. Take ${choices.join(', or ')}?`,
      [count, ...asWritten],
    );
  } catch (error) {
    if (!(error instanceof CellFault)) throw error;
    return asking(error.message);
  }
}

/** The two counts to choose from, when a quantity is no whole number of the product's packs. */
export function roundingsOf(
  product: ProductSummary,
  written: string,
): Record<Rounding, number> | null {
  try {
    const { amount, unit } = readQuantity(written);
    const counted = countIn(product, amount, unit);
    if ('likely' in counted || Number.isInteger(counted.count)) return null;
    return { up: Math.ceil(counted.count), down: Math.floor(counted.count) };
  } catch (error) {
    if (!(error instanceof CellFault)) throw error;
    return null;
  }
}

function roundings(count: number): number[] {
  const wholes = new Set([Math.floor(count), Math.ceil(count)]);
  return [...wholes].filter((whole) => whole > 0 && Number.isSafeInteger(whole));
}

/** `3 × 200 = 600 pieces`. A count of packs has it too, in case pieces were meant. */
function working(product: ProductSummary, count: number, asWritten: boolean): string | null {
  const { pack, unit } = product;
  if (!pack || (pack.size === 1 && asWritten))
    return asWritten ? null : `${formatCount(count)} × 1 ${unit}`;
  const whole = amountText({ ...pack, size: tidyAmount(count * pack.size) });
  if (pack.size === 1) return whole;
  const each = isMeasured(pack) ? amountText(pack) : formatCount(pack.size);
  return `${formatCount(count)} × ${each} = ${whole}`;
}

function readQuantity(written: string): { amount: number; unit: string | null } {
  const fault = (why: string): CellFault => new CellFault(LABEL, written, why);
  if (written === '') throw fault('is missing');
  // Any word after the number is a unit, known or not: "2 gross" must not pass for two.
  const [, digits = written, word] =
    /^([\d,.]+)(?: |(?=\p{L}{2}|[glm]$))(.*\p{L}.*)$/iu.exec(written) ?? [];
  // Half a kg or half a dozen is an amount, and half a piece is not.
  const one = word === undefined ? null : amountAsked(1, word);
  const { count, unit } =
    one && (isMeasured(one) || one.size > 1)
      ? { count: readAmount(LABEL, digits, null).amount, unit: null }
      : readCount(LABEL, digits, null);
  if (count === 0) throw fault('is zero');
  if (count > Number.MAX_SAFE_INTEGER / 1e4) throw fault('is too large');
  return { amount: count, unit: word ?? unit };
}
