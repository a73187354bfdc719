// A request for goods, from whoever needs them to the company's buyers. It holds no amount of money.
import { financialYearOf } from './dates.ts';
import { sumOf } from './money.ts';
import { Refusal } from './refusal.ts';

export const MOST_INDENT_LINES = 1_000;

/** A line as the requester wrote it, in the cells of a purchase list. */
export interface Asked {
  item: string;
  description: string;
  size: string;
  quantity: string;
  note: string;
  /** What its words leave open. */
  doubt: string | null;
}

/** What is to be bought for a line, in the unit that the product is sold by. */
export interface Goods {
  productKey: string;
  name: string;
  size: string | null;
  unit: string;
  quantity: number;
}

/** What one order, or one request for approval, holds of a line. */
export interface Taking {
  /** The id of the order or the request. */
  source: string;
  /** Only a desk knows of one that is `unsent`. */
  kind: 'unsent' | 'approval' | 'order';
  poNumber: string | null;
  quantity: number;
  /** What is delivered counts as shipped too. */
  shipped: number;
  delivered: number;
  /** `yyyy-mm-dd`. */
  promised: string | null;
  /** The name of the site that its order goes to, where that is not the indent's. */
  divertedTo?: string;
  /** It awaits the answer to this amendment of the order `source`. */
  revision?: number;
}

export interface IndentLine {
  asked: Asked;
  /** Null for plain words, until a buyer has chosen the product. */
  goods: Goods | null;
  chosenBy: string | null;
  /** What was open of it will not be bought. */
  declined: { by: string; reason: string } | null;
  takings: Taking[];
}

export interface Indent {
  id: string;
  companyId: string;
  /** Null until the office has it. */
  number: string | null;
  raisedBy: { uid: string; name: string };
  raisedAt: number;
  siteId: string;
  siteName: string;
  costCentre: string | null;
  /** `yyyy-mm-dd`. */
  requiredBy: string;
  note: string | null;
  withdrawn: boolean;
  lines: IndentLine[];
}

/** In the order that goods pass through them. The last two are ends of their own. */
export const INDENT_STATES = {
  unsent: 'Waiting to be sent',
  open: 'Waiting for a buyer',
  ordering: 'Order not sent yet',
  approval: 'Awaiting approval',
  ordered: 'Ordered',
  shipped: 'Shipped',
  delivered: 'Delivered',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
} as const;
export type IndentState = keyof typeof INDENT_STATES;
const STATES = Object.keys(INDENT_STATES) as IndentState[];

export function isUnderWay(state: IndentState): boolean {
  return STATES.indexOf(state) < STATES.indexOf('delivered');
}

/** `IND/26-27/0007`. */
export function indentNumber(time: number, serial: number): string {
  const year = financialYearOf(time);
  const years = [year, year + 1].map((each) => String(each).slice(2)).join('-');
  return `IND/${years}/${String(serial).padStart(4, '0')}`;
}

export function indentName({ number }: Pick<Indent, 'number'>): string {
  return number ?? 'New indent';
}

export function askedWords({ item, description, size }: Asked): string {
  return [item, description, size && `size ${size}`].filter(Boolean).join(', ');
}

export function goodsName({ name, size }: Pick<Goods, 'name' | 'size'>): string {
  return size === null ? name : `${name}, size ${size}`;
}

const COUNTED = /^(\d{1,3}(?:,\d{2,3})+|\d+)\s*(\p{L}[\p{L} .]*)?$/u;

/** Reads "1,200" or "5 boxes". The quantity is 0 for anything less plain. */
export function askedCount({ quantity }: Asked): Pick<Goods, 'quantity' | 'unit'> {
  const [, digits = '', unit = 'piece'] = COUNTED.exec(quantity.trim()) ?? [];
  return { quantity: Number(digits.replaceAll(',', '')), unit };
}

/** How much of a line can still be ordered. One without a product is bought only by an award. */
export function openQuantity(indent: Indent, line: IndentLine): number {
  if (line.declined || indent.withdrawn) return 0;
  const wanted = (line.goods ?? askedCount(line.asked)).quantity;
  return Math.max(0, wanted - sumOf(line.takings, ({ quantity }) => quantity));
}

/** Whether a buyer has still to see to it. */
export function isOpen(indent: Indent, line: IndentLine): boolean {
  if (line.goods || line.takings.length > 0) return openQuantity(indent, line) > 0;
  return !line.declined && !indent.withdrawn;
}

export function takingState({ kind, quantity, shipped, delivered }: Taking): IndentState {
  if (kind !== 'order') return kind === 'unsent' ? 'ordering' : 'approval';
  if (delivered >= quantity) return 'delivered';
  return shipped >= quantity ? 'shipped' : 'ordered';
}

function earliest(states: readonly IndentState[]): IndentState {
  return STATES.find((state) => states.includes(state)) ?? 'declined';
}

/** That of its part which is furthest behind. */
export function lineState(indent: Indent, line: IndentLine): IndentState {
  if (indent.withdrawn) return 'withdrawn';
  if (indent.number === null) return 'unsent';
  return isOpen(indent, line) ? 'open' : earliest(line.takings.map(takingState));
}

export function indentState(indent: Indent): IndentState {
  return earliest(indent.lines.map((line) => lineState(indent, line)));
}

/** Why this user cannot withdraw it; null when they can. */
export function withdrawalProblem(indent: Indent, uid: string): string | null {
  if (indent.raisedBy.uid !== uid) return `Only ${indent.raisedBy.name} can withdraw this indent.`;
  if (indent.lines.some(({ takings }) => takings.length > 0))
    return 'A buyer has ordered from this indent, or asked for approval to. Ask them to cancel that.';
  return null;
}

/** The line, if a buyer can still decline it or, when `choosing`, change its product. */
export function requireOpenLine(indent: Indent, at: number, choosing = false): IndentLine {
  const line = indent.lines[at];
  const name = `Line ${at + 1} of ${indentName(indent)}`;
  if (!line) throw new Refusal('not-found', `${name} does not exist.`);
  if (!isOpen(indent, line)) {
    const state = INDENT_STATES[lineState(indent, line)].toLowerCase();
    throw new Refusal('conflict', `${name} is no longer open: ${state}.`);
  }
  if (choosing && line.takings.length > 0)
    throw new Refusal(
      'conflict',
      `${name} is partly ordered, so ${line.goods ? 'its product stays' : 'ask for quotes for the rest'}.`,
    );
  return line;
}

export function indentEvents(
  indent: Indent,
): { id: string; title: string; detail: string | null }[] {
  const ofLines = indent.lines.flatMap(({ asked, goods, chosenBy, declined }, at) => {
    const words = askedWords(asked);
    const choice = goods && chosenBy !== null && `${goods.quantity} × ${goodsName(goods)}`;
    return [
      choice && {
        id: `chosen/${at}/${goods.productKey}/${choice}`,
        title: 'Product chosen',
        detail: `${words} → ${choice}`,
      },
      declined && {
        id: `declined/${at}`,
        title: 'Line declined',
        detail: `${words}: ${declined.reason}`,
      },
    ];
  });
  return [
    { id: 'raised', title: 'Indent raised', detail: `For ${indent.siteName}` },
    ...ofLines,
    indent.withdrawn && { id: 'withdrawn', title: 'Indent withdrawn', detail: null },
  ].flatMap((event) => event || []);
}
