// A comparative statement with an award laid over it.
import { groupBy } from '../group-by.ts';
import { sumTax } from '../gst.ts';
import { sumOf, type Paise } from '../money.ts';
import type { LastPaid } from '../price-check.ts';
import type { Seller } from '../product.ts';
import { awardOrders, type Award, type AwardOrder } from './award.ts';
import type { QuoteRequest } from './request.ts';
import {
  bidOf,
  landedOf,
  type ComparativeStatement,
  type Landed,
} from './comparative-statement.ts';

type Cost = Landed & { freight: Paise };

/** What an award comes to, from the very orders that it makes. */
export interface Split {
  /** For each of the request's lines. Null where it is not awarded. */
  lines: (Award['lines'][number] | null)[];
  sellers: (Cost & { seller: Seller; lines: number[] })[];
  total: Cost;
}

export interface Comparison {
  request: QuoteRequest;
  statement: ComparativeStatement;
  /** For each line. */
  paid: (LastPaid | null)[];
  /** For each line, the id of the seller in whose catalogue it is. */
  listedBy: (string | null)[];
  split: Split | null;
  /** Whether the split is only the buyer's choice so far. */
  proposed: boolean;
}

/** What the buyer has said of a line: a seller, or null to leave it out. */
interface LineChoice {
  sellerId?: string | null;
  reason?: string;
}
export type Picks = Record<number, LineChoice | undefined>;

function costOf(orders: readonly AwardOrder[]): Cost {
  const freight = orders.flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'freight'));
  return {
    ...landedOf(sumTax(orders.map(({ totals }) => totals))),
    freight: sumOf(freight, ({ beforeGst }) => beforeGst ?? 0),
  };
}

export function splitOf(request: QuoteRequest, award: Award): Split | null {
  if (award.lines.length === 0) return null;
  const orders = awardOrders(request, award);
  const byLine = new Map(award.lines.map((each) => [each.line, each]));
  const lines = request.lines.map((_, line) => byLine.get(line) ?? null);
  const sellers = [...groupBy(orders, ({ seller }) => seller.id)].map(([id, own]) => ({
    seller: own[0]!.seller,
    lines: [...lines.keys()].filter((line) => lines[line]?.sellerId === id),
    ...costOf(own),
  }));
  return { lines, sellers, total: costOf(orders) };
}

/**
 * The lowest, wherever the buyer has not said otherwise. A line whose chosen offer no longer holds
 * goes to nobody, and never by itself to another seller.
 */
export function awardOf({ rows, columns }: ComparativeStatement, picks: Picks): Award {
  // A tie goes to a seller whose freight is paid anyway.
  const sure = new Set(rows.flatMap(({ lowest }) => (lowest.length === 1 ? lowest : [])));
  return {
    lines: rows.flatMap(({ lowest }, line) => {
      const { sellerId = lowest.find((id) => sure.has(id)) ?? lowest[0], reason } =
        picks[line] ?? {};
      const column = columns.find(({ seller }) => seller.id === sellerId);
      if (!sellerId || !column?.offer || column.expired || !bidOf(column, line)) return [];
      const why = lowest.includes(sellerId) ? null : reason?.trim() || null;
      return [{ line, sellerId, roundId: column.offer.id, reason: why }];
    }),
  };
}

/** The lines that still need a reason. */
export function unexplainedLines({ rows }: ComparativeStatement, award: Award): number[] {
  return award.lines
    .filter(({ line, sellerId, reason }) => !reason && !rows[line]!.lowest.includes(sellerId))
    .map(({ line }) => line);
}

/** The awarded lines that are their seller's own listings, offered as they were asked for. */
export function contractLines({ statement, listedBy }: Comparison, split: Split): number[] {
  return [...split.lines.keys()].filter((line) => {
    const sellerId = split.lines[line]?.sellerId;
    const column = statement.columns.find(({ seller }) => seller.id === sellerId);
    return column && listedBy[line] === sellerId && !bidOf(column, line)?.alternative;
  });
}

/** A split bears each seller's freight in full, so one seller may cost less than the lowest lines. */
export function savingWithOneSeller(
  { basis, columns, lowestInTotal }: ComparativeStatement,
  split: Split,
): { seller: Seller; saving: Paise } | null {
  const best = columns.find(({ seller }) => seller.id === lowestInTotal[0]);
  if (!best || split.lines.includes(null)) return null;
  const saving = split.total[basis] - best.totals[basis];
  return saving > 0 ? { seller: best.seller, saving } : null;
}
