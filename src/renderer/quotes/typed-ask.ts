// A request for quotes as it is typed, and how it is read.
import type { AskableSeller } from '../../domain/api/quotes.ts';
import type { Evidence } from '../../domain/evidence.ts';
import { pushKey } from '../../domain/ids.ts';
import { parseRupees } from '../../domain/money.ts';
import type { IndentShare } from '../../domain/order.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { askSchema, type Ask, type AskedLine } from '../../domain/quotes/ask.ts';
import { typedRupees } from '../app/rupees-field.ts';
import { typedCount } from '../ui/typed-quantity.ts';

export interface TypedLine extends Omit<AskedLine, 'quantity' | 'budget'> {
  key: string;
  quantity: string;
  budget: string;
  /** Those to choose from, for a product that came without one. */
  sizes: string[];
}

export interface TypedAsk {
  lines: TypedLine[];
  sellers: AskableSeller[];
  siteId: string;
  costCentre: string;
  requiredBy: string;
  answerBy: string;
  note: string;
  attachments: Evidence[];
  /** What its source held that it does not. */
  leftOut: string[];
}

/** Messages by field, such as `lines.2.quantity`. */
export type Problems = Record<string, string | undefined>;

export function newLine(fields: Partial<TypedLine> = {}): TypedLine {
  const blank = { productKey: null, text: '', size: null, sizes: [], quantity: '', budget: '' };
  return { key: pushKey(), ...blank, unit: 'piece', ...fields };
}

export function productFields({ key, name, unit, sizes }: ProductSummary): Partial<TypedLine> {
  return { productKey: key, text: name, unit, sizes, size: sizes.length === 1 ? sizes[0]! : null };
}

export function typedLine({ quantity, budget, ...rest }: AskedLine): TypedLine {
  return newLine({ ...rest, quantity: String(quantity), budget: typedRupees(budget ?? null) });
}

export function isBlank({ text, quantity, budget }: TypedLine): boolean {
  return (text + quantity + budget).trim() === '';
}

/** A line that was cut serves its indents in their order, and the rest of them stays open. */
function sharesWithin(shares: readonly IndentShare[], quantity: number): IndentShare[] {
  let left = quantity;
  return shares.flatMap((share) => {
    const taken = Math.min(share.quantity, left);
    left -= taken;
    return taken > 0 ? { ...share, quantity: taken } : [];
  });
}

function readLine(line: TypedLine): AskedLine {
  const quantity = typedCount(line.quantity);
  return {
    ...line,
    quantity,
    budget: line.budget.trim() === '' ? undefined : (parseRupees(line.budget) ?? NaN),
    indents: line.indents && sharesWithin(line.indents, quantity),
  };
}

export function readAsk(typed: TypedAsk): { ask: Ask } | { problems: Problems } {
  const { data, error } = askSchema.safeParse({
    ...typed,
    lines: typed.lines.map(readLine),
    sellers: typed.sellers.map(({ id }) => id),
    costCentre: typed.costCentre || null,
    note: typed.note || null,
  });
  const problems: Problems = {};
  for (const { path, message } of error?.issues ?? []) problems[path.join('.')] ??= message;
  for (const [at, { size, sizes }] of typed.lines.entries())
    if (sizes.length > 0 && size === null) problems[`lines.${at}.size`] = 'Choose a size.';
  return data && Object.keys(problems).length === 0 ? { ask: data } : { problems };
}
