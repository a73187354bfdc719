// The cheapest way to buy the lines of one kind of goods from a given set of offers.

import { sumOf, type Paise } from '../money.ts';
import { costTogether, stepsFrom } from '../price-ladder.ts';
import type { ProductSummary } from '../product.ts';

export interface Demand {
  product: ProductSummary;
  quantity: number;
  /** In a proposal, the quantity that decides its price, where that is more than this line's. */
  inAll?: number;
}

/** An offer, with the least and the most that can still be bought of it over all sizes. */
export interface Source {
  product: ProductSummary;
  /** What is being bought of it already. */
  held: number;
  least: number;
  most: number;
}

export interface Supply {
  cost: Paise;
  /** Lines that do not stay as they are. */
  moves: number;
  /** For each line in turn, what is bought. */
  parts: Demand[][];
}

/** Set once any search has run out of steps. */
export interface Effort {
  cutShort: boolean;
}

/** Counted in steps and not in time, so that a list gives the same plan on every computer. */
const STEPS = 4_000;

/** Yields its branches in place of calling them, as a long list would overflow the stack. */
type Search = Generator<Search, void>;

function run(search: Search): void {
  for (const open = [search]; open.length > 0;) {
    const step = open.at(-1)!.next();
    if (step.done) open.pop();
    else open.push(step.value);
  }
}

export function isBetter(one: Omit<Supply, 'parts'>, other: Omit<Supply, 'parts'> | null): boolean {
  return other === null || (one.cost - other.cost || one.moves - other.moves) < 0;
}

function costFrom(sources: readonly Source[], bought: readonly Demand[]): Paise {
  return costTogether(bought, (key) => sources.find(({ product }) => product.key === key)!.held);
}

/** The prices at which up to `total` can be had. */
function pricesOf({ product, held, least, most }: Source, total: number): Paise[] {
  return stepsFrom(product, held + least)
    .filter(({ quantity }) => quantity <= held + Math.min(most, total))
    .map(({ price }) => price);
}

function supplyOf(lines: readonly Demand[], sources: readonly Source[], parts: Demand[][]): Supply {
  const stays = (bought: Demand[], at: number): boolean =>
    bought.length === 1 && bought[0]!.product.key === lines[at]!.product.key;
  return {
    cost: costFrom(sources, parts.flat()),
    moves: parts.length - parts.filter(stays).length,
    parts,
  };
}

function asItStands(lines: readonly Demand[], sources: readonly Source[]): Supply | null {
  const taken = new Map<string, number>();
  for (const { product, quantity } of lines)
    taken.set(product.key, (taken.get(product.key) ?? 0) + quantity);
  const met = sources.filter(({ product, least, most }) => {
    const quantity = taken.get(product.key) ?? 0;
    return quantity >= least && quantity <= most;
  });
  const parts = lines.map(({ product, quantity }) => [{ product, quantity }]);
  return met.length === taken.size ? supplyOf(lines, sources, parts) : null;
}

/** Each line from one offer, by branch and bound. `lines` come largest first, `offered` cheapest first. */
export function supplyWhole(
  lines: readonly Demand[],
  offered: readonly Source[],
  effort: Effort,
): Supply | null {
  const total = sumOf(lines, (line) => line.quantity);
  const sources = offered.filter(({ least }) => least <= total);
  if (sumOf(sources, ({ most }) => most) < total) return null;
  const floors = sources.map((source) => Math.min(...pricesOf(source, total)));
  const lowest = Math.min(...floors);
  const taken = sources.map(() => 0);
  const chosen: Demand[][] = [];
  let best = asItStands(lines, sources);
  let steps = STEPS + lines.length * sources.length;

  /** `owed` is what the offers in use still lack of their minimums. `cost` is the least that it can be. */
  function* place(at: number, left: number, owed: number, cost: Paise, moves: number): Search {
    if (owed > left || !isBetter({ cost: cost + left * lowest, moves }, best)) return;
    if (at === lines.length) {
      const found = { cost: costFrom(sources, chosen.flat()), moves, parts: [...chosen] };
      if (isBetter(found, best)) best = found;
      return;
    }
    const { quantity, product: present } = lines[at]!;
    for (let index = 0; index < sources.length; index++) {
      if (steps-- <= 0) return void (effort.cutShort = true);
      const { product, least, most } = sources[index]!;
      const before = taken[index]!;
      if (before + quantity > most) continue;
      const lacked = before === 0 ? 0 : Math.max(0, least - before);
      taken[index] = before + quantity;
      chosen[at] = [{ product, quantity }];
      yield place(
        at + 1,
        left - quantity,
        owed - lacked + Math.max(0, least - before - quantity),
        cost + floors[index]! * quantity,
        moves + Number(product.key !== present.key),
      );
      taken[index] = before;
    }
  }
  run(place(0, total, 0, 0, 0));
  return best;
}

/** Each offer's minimum, and the rest from the cheapest. */
function shares(total: number, sources: readonly Source[]): Demand[] {
  let rest = total - sumOf(sources, ({ least }) => least);
  return sources.map(({ product, least, most }) => {
    const more = Math.min(rest, most - least);
    rest -= more;
    return { product, quantity: least + more };
  });
}

/** Small lines go first, each whole into the tightest share that holds it, so that few are split. */
function dealOut(lines: readonly Demand[], bought: readonly Demand[]): Demand[][] {
  const left = bought.map((share) => ({ ...share }));
  const parts = lines.toReversed().map(({ quantity }) => {
    const taken: Demand[] = [];
    for (let wanted = quantity; wanted > 0;) {
      left.sort((a, b) => a.quantity - b.quantity);
      const share = left.find((each) => each.quantity >= wanted) ?? left.at(-1)!;
      const part = Math.min(wanted, share.quantity);
      taken.push({ product: share.product, quantity: part });
      share.quantity -= part;
      wanted -= part;
    }
    return taken;
  });
  return parts.reverse();
}

/** As `supplyWhole`, where a line may come from several offers. */
export function supplySplit(
  lines: readonly Demand[],
  sources: readonly Source[],
  effort: Effort,
): Supply | null {
  const total = sumOf(lines, (line) => line.quantity);
  const isStepped = sources.some(({ product }) => stepsFrom(product, 1).length > 1);
  let best: Demand[] | undefined;
  let bestCost = Infinity;
  let steps = STEPS + sources.length;

  /** `spare` is the stock of the offers from `at` on. */
  function choose(at: number, used: Source[], least: number, most: number, spare: number): void {
    if (least > total || most + spare < total) return;
    if (steps-- <= 0) return void (effort.cutShort = true);
    if (most >= total) {
      // With breaks, any of them may be the one that is worth filling first.
      for (const first of isStepped ? used : used.slice(0, 1)) {
        const bought = shares(total, [first, ...used.filter((other) => other !== first)]);
        const cost = costFrom(sources, bought);
        if (cost < bestCost) [best, bestCost] = [bought, cost];
      }
      // Without them the offers that are left are dearer, so none of them can help.
      if (!isStepped || at === sources.length) return;
    }
    const next = sources[at]!;
    choose(at + 1, [...used, next], least + next.least, most + next.most, spare - next.most);
    choose(at + 1, used, least, most, spare - next.most);
  }
  const stock = sumOf(sources, ({ most }) => most);
  choose(0, [], 0, 0, stock);
  // Not every way of sharing between breaks is tried.
  if (best && isStepped) effort.cutShort = true;
  return best ? supplyOf(lines, sources, dealOut(lines, best)) : null;
}
