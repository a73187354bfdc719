// A seller's figures. Each order adds to the counts of a day, and a figure sums the recent days.
import { isShortage, type Case } from './cases.ts';
import { DAY, isoDate } from './dates.ts';
import { dispatchBy } from './dispatch.ts';
import { countOf, sumOf } from './money.ts';
import { isClosed, type Order } from './order.ts';
import { isPaidLater } from './payment.ts';
import { amountReceived, undeliveredItems } from './settlement.ts';

export const FIGURE_DAYS = 90;
const FEWEST_ORDERS = 10;

export const COUNTS = [
  'due',
  'onTime',
  'closed',
  'lines',
  'filled',
  'delivered',
  'returned',
] as const;
type Count = (typeof COUNTS)[number];
type Counts = Partial<Record<Count, number>>;
/** By `yyyy-mm-dd`. */
export type DayCounts = Record<string, Counts>;

// prettier-ignore
export const FIGURES = {
  dispatch: { title: 'On-time dispatch', part: 'onTime', whole: 'due', orders: 'due', definition: 'Orders whose first goods left by the original deadline' },
  fill: { title: 'Fill rate', part: 'filled', whole: 'lines', orders: 'closed', definition: 'Lines of closed orders that arrived in full' },
  returns: { title: 'Returns', part: 'returned', whole: 'delivered', orders: 'delivered', definition: 'Delivered orders with a fault that was accepted' },
} as const;
export type FigureName = keyof typeof FIGURES;

interface Figure {
  /** To one decimal. */
  percent: number;
  orders: number;
}

/** A figure is null for too few orders. */
export type SellerFigures = Record<FigureName, Figure | null> & { from: string };

/** Nothing is owed on an order that is to be paid first, and is not. */
function isOwed(order: Order): boolean {
  return isPaidLater(order) || order.shipments.length > 0 || amountReceived(order) >= order.payable;
}

function timeOf({ history }: Order, status: Order['status']): number | undefined {
  return history.find((entry) => entry.status === status)?.at;
}

/** Under the deadline's day, so that an order that never leaves is late without any further write. */
function dispatchCounts(order: Order): DayCounts {
  const start = Math.max(order.placedAt, (!isPaidLater(order) && order.payments.at(-1)?.at) || 0);
  const shippedAt = order.shipments[0]?.shippedAt ?? timeOf(order, 'Shipped');
  // A later promise is the seller's own word, and does not move this deadline.
  const day = dispatchBy({
    ...order,
    status: 'OnHold',
    shipments: [],
    promises: [],
    placedAt: Math.min(start, shippedAt ?? start),
  });
  if (day === null) return {};
  if (shippedAt !== undefined)
    return { [day]: { due: 1, onTime: Number(isoDate(shippedAt) <= day) } };
  // A seller site can move an order on without saying when.
  if (order.status === 'Shipped' || order.status === 'Delivered') return {};
  const endedAt = order.cancellation?.at ?? timeOf(order, 'Cancelled');
  return endedAt !== undefined && isoDate(endedAt) <= day ? {} : { [day]: { due: 1 } };
}

function isAccepted(item: Case): boolean {
  return ['Inspected', 'SellerConfirmed', 'Refunded', 'Replaced'].includes(item.state);
}

function closingCounts(order: Order): Counts {
  const isShipped = order.shipments.length > 0;
  if (
    !isClosed(order.status) ||
    (!isShipped && (order.cancellation || order.status === 'Delivered'))
  )
    return {};
  const accepted = order.cases.filter(isAccepted);
  const declined = order.amendments.flatMap(({ bySeller, lines }) => (bySeller ? lines : []));
  const short = accepted.filter(isShortage).flatMap(({ goods }) => goods ?? []);
  const unfilled = new Set(
    [...declined, ...short, ...undeliveredItems(order)].map(({ line }) => line),
  );
  const lines = order.lines.filter(
    ({ quantity }, line) => quantity > 0 || unfilled.has(line),
  ).length;
  const isFaulty = accepted.some(
    (item) => item.goods && !isShortage(item) && !['not-needed', 'credited'].includes(item.reason),
  );
  return {
    closed: 1,
    lines,
    filled: lines - unfilled.size,
    ...(order.status === 'Delivered' && { delivered: 1, returned: Number(isFaulty) }),
  };
}

/** What an order counts for as it stands. */
export function countsOf(order: Order): DayCounts {
  if (order.legacy || !isOwed(order)) return {};
  const days = dispatchCounts(order);
  const closing = closingCounts(order);
  if (!closing.closed) return days;
  const day = isoDate(timeOf(order, order.status) ?? order.placedAt);
  return { ...days, [day]: { ...days[day], ...closing } };
}

export function figurePeriod(now: number): { from: string; today: string } {
  return { from: isoDate(now - (FIGURE_DAYS - 1) * DAY), today: isoDate(now) };
}

export function figuresOf(counts: DayCounts, now: number): SellerFigures {
  const { from, today } = figurePeriod(now);
  const days = Object.entries(counts).filter(([day]) => day >= from && day <= today);
  function figure(name: FigureName): Figure | null {
    // Today's deadlines can still be met.
    const past = days.filter(([day]) => name !== 'dispatch' || day < today);
    const sum = (count: Count): number => sumOf(past, ([, each]) => each[count] ?? 0);
    const [part, whole, orders] = [
      sum(FIGURES[name].part),
      sum(FIGURES[name].whole),
      sum(FIGURES[name].orders),
    ];
    if (orders < FEWEST_ORDERS || whole === 0) return null;
    // Only all is 100%, and only none is 0%.
    const tenths = Math.max(
      part > 0 ? 1 : 0,
      Math.min(Math.round((1000 * part) / whole), part < whole ? 999 : 1000),
    );
    return { percent: tenths / 10, orders };
  }
  return { from, dispatch: figure('dispatch'), fill: figure('fill'), returns: figure('returns') };
}

export function describeFigure(figure: Figure | null): string {
  return figure ? `${figure.percent}% (${countOf(figure.orders, 'order')})` : 'Too few orders';
}
