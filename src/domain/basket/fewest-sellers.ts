// Set cover, by branch and bound: the fewest sellers who can supply everything, and of those the cheapest.

import { sumOf } from '../money.ts';
import { isBetter, type Effort, type Supply } from './supply.ts';

export interface Need {
  sellers: string[];
  /** The cheapest supply from these sellers alone; null when they cannot supply it. */
  from(sellers: ReadonlySet<string>): Supply | null;
}

/** How often a need may be looked at before the best so far is taken. */
const STEPS = 200_000;

/** Each of `starts` is a set of sellers to improve on. At least one must supply every need. */
export function fewestSellers(
  given: readonly Need[],
  starts: readonly Set<string>[],
  effort: Effort,
): Set<string> {
  const needsOf = new Map<string, Need[]>();
  for (const need of given) {
    for (const seller of need.sellers) {
      if (!needsOf.has(seller)) needsOf.set(seller, []);
      needsOf.get(seller)!.push(need);
    }
  }
  const reach = (seller: string): number => needsOf.get(seller)?.length ?? 0;
  // Needs with no choice come first, and the sellers who offer most are tried first.
  const needs = given
    .map((need) => ({ ...need, sellers: need.sellers.toSorted((a, b) => reach(b) - reach(a)) }))
    .sort((a, b) => a.sellers.length - b.sellers.length);

  let best: { sellers: Set<string>; cost: number; moves: number } | null = null;
  let steps = STEPS;

  function consider(cover: ReadonlySet<string>): void {
    const sellers = new Set(cover);
    for (const seller of [...cover].sort((a, b) => reach(a) - reach(b))) {
      sellers.delete(seller);
      if (needsOf.get(seller)?.some((need) => !need.from(sellers))) sellers.add(seller);
    }
    const supplies = needs.map((need) => need.from(sellers)!);
    steps -= 2 * needs.length;
    const found = {
      sellers,
      cost: sumOf(supplies, ({ cost }) => cost),
      moves: sumOf(supplies, ({ moves }) => moves),
    };
    const more = best ? sellers.size - best.sellers.size : 0;
    if (more < 0 || (more === 0 && isBetter(found, best))) best = found;
  }

  const chosen = new Set<string>();
  const ruledOut = new Set<string>();
  function cover(from: number): void {
    let at = from;
    while (needs[at]?.from(chosen)) at++;
    steps -= at - from + 1;
    if (at === needs.length) return consider(chosen);
    if (chosen.size >= best!.sellers.size) return;
    const open = needs[at]!.sellers.filter((each) => !chosen.has(each) && !ruledOut.has(each));
    for (const seller of open) {
      if (steps <= 0) {
        effort.cutShort = true;
        break;
      }
      chosen.add(seller);
      cover(at);
      chosen.delete(seller);
      ruledOut.add(seller);
    }
    for (const seller of open) ruledOut.delete(seller);
  }

  for (const start of starts) if (needs.every((need) => need.from(start))) consider(start);
  cover(0);
  return best!.sellers;
}
