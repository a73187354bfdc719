import { isoDate, isoMonth } from '../dates.ts';
import { gstOf } from '../gst.ts';
import { groupBy } from '../group-by.ts';
import { sumOf, type Paise } from '../money.ts';
import type { Order } from '../order.ts';
import { sellerName } from '../product.ts';
import { spendEntries, type SpendEntry } from './entries.ts';
import { isBilledTo, monthLabel, monthsOf, periodTest, type SpendScope } from './period.ts';
import { SAVINGS } from './savings.ts';

export const DIMENSIONS = ['month', 'category', 'seller', 'costCentre'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const MEASURES = [
  'total',
  'invoiced',
  'committed',
  'refunded',
  'gst',
  'savings',
  'unsplit',
  ...SAVINGS,
] as const;
export type Measure = (typeof MEASURES)[number];

/** `invoiced` is net of `refunded`, and `total` is `invoiced` plus `committed`. */
export type Figures = Record<Measure, Paise> & { orders: number };

export interface SpendGroup extends Figures {
  key: string;
  label: string;
}

export interface SpendReport {
  totals: Figures;
  /** Every month of the period in order; the others from the largest down. */
  groups: Record<Dimension, SpendGroup[]>;
}

/** One order's part in a figure. */
export interface SpendOrder extends Pick<
  Order,
  'id' | 'poNumber' | 'placedAt' | 'status' | 'costCentre'
> {
  seller: string;
  amount: Paise;
}

const AMOUNTS: Record<Measure, (entry: SpendEntry) => Paise> = {
  total: ({ total }) => total,
  invoiced: ({ kind, total }) => (kind === 'committed' ? 0 : total),
  committed: ({ kind, total }) => (kind === 'committed' ? total : 0),
  refunded: ({ kind, total }) => (kind === 'refunded' ? -total : 0),
  gst: gstOf,
  savings: ({ savings }) => savings,
  unsplit: ({ unsplit }) => unsplit,
  savedByBreak: ({ saved }) => saved.savedByBreak ?? 0,
  savedByContract: ({ saved }) => saved.savedByContract ?? 0,
  savedByQuote: ({ saved }) => saved.savedByQuote ?? 0,
  savedByBasket: ({ saved }) => saved.savedByBasket ?? 0,
};

/** As the storefront's tabs: Industrial is too broad to be one category. */
export function spendCategory({ line }: Pick<SpendEntry, 'line'>): string {
  const [first = '', second = first] = line.path.split('/');
  return first === 'Industrial' ? second : first;
}

interface Grouping {
  key(entry: SpendEntry): string;
  label(entry: SpendEntry): string;
}

const GROUPINGS: Record<Dimension, Grouping> = {
  month: { key: ({ at }) => isoMonth(at), label: ({ at }) => monthLabel(at) },
  category: { key: spendCategory, label: spendCategory },
  seller: { key: ({ order }) => order.seller.id, label: ({ order }) => sellerName(order.seller) },
  costCentre: {
    // Cost centres are typed by hand.
    key: ({ order }) => (order.costCentre ?? '').toLowerCase().replace(/\s+/g, ' '),
    label: ({ order }) => order.costCentre || 'No cost centre',
  },
};

/** Oldest first. These are the rows of the register. */
export function entriesIn(orders: readonly Order[], scope: SpendScope): SpendEntry[] {
  const inPeriod = periodTest(scope);
  return orders
    .filter((order) => isBilledTo(order, scope))
    .flatMap(spendEntries)
    .filter(({ at }) => inPeriod(at))
    .sort((a, b) => a.at - b.at);
}

/** The one group that every entry is in. */
export const WHOLE = { dimension: 'all', key: '' } as const;

/** What one order adds to one group on one day. Parts add up to any period's figures. */
export interface SpendPart extends Record<Measure, Paise> {
  dimension: Dimension | typeof WHOLE.dimension;
  key: string;
  label: string;
  day: string;
  /** The order's day before this one in the group, or empty: so a period counts it once, on its first. */
  previous: string;
  /** Empty where it is billed to none. */
  gstin: string;
}

function amountsOf(entries: readonly SpendEntry[]): Record<Measure, Paise> {
  const sums = MEASURES.map((measure) => [measure, sumOf(entries, AMOUNTS[measure])]);
  return Object.fromEntries(sums) as Record<Measure, Paise>;
}

export function spendParts(order: Order): SpendPart[] {
  const entries = spendEntries(order).sort((a, b) => a.at - b.at);
  const groupings = { ...GROUPINGS, all: { key: () => WHOLE.key, label: () => '' } };
  return [WHOLE.dimension, ...DIMENSIONS].flatMap((dimension) =>
    [...groupBy(entries, groupings[dimension].key)].flatMap(([key, members]) =>
      [...groupBy(members, ({ at }) => isoDate(at))].map(([day, ofDay], index, days) => ({
        dimension,
        key,
        day,
        label: groupings[dimension].label(ofDay[0]!),
        previous: days[index - 1]?.[0] ?? '',
        gstin: order.billTo.gstin ?? '',
        ...amountsOf(ofDay),
      })),
    ),
  );
}

/** Arranges the groups that have any figure in the period. */
export function spendReport(
  summed: readonly (SpendGroup & Pick<SpendPart, 'dimension'>)[],
  scope: SpendScope,
): SpendReport {
  const largestFirst = (wanted: SpendPart['dimension']): SpendGroup[] =>
    summed
      .flatMap(({ dimension, ...group }) => (dimension === wanted ? group : []))
      .sort((a, b) => b.total - a.total);
  const nothing = { ...amountsOf([]), orders: 0 };
  const {
    key: _key,
    label: _label,
    ...totals
  } = largestFirst(WHOLE.dimension)[0] ?? { key: '', label: '', ...nothing };
  const months = new Map(largestFirst('month').map((month) => [month.key, month]));
  return {
    totals,
    groups: {
      month: monthsOf(scope).map(
        (time) =>
          months.get(isoMonth(time)) ?? {
            key: isoMonth(time),
            label: monthLabel(time),
            ...nothing,
          },
      ),
      category: largestFirst('category'),
      seller: largestFirst('seller'),
      costCentre: largestFirst('costCentre'),
    },
  };
}
