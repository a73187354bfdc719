import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GOALS, planBasket } from '../../src/domain/basket/plan.ts';
import type { Demand } from '../../src/domain/basket/supply.ts';
import { groupBy } from '../../src/domain/group-by.ts';
import { sumOf } from '../../src/domain/money.ts';
import { daysToDispatch } from '../../src/domain/offers.ts';
import type { ProductSummary } from '../../src/domain/product.ts';
import { seededDice } from '../../src/sandbox/samples/dice.ts';
import { holds, product } from './support.ts';

function offer(goods: number, at: number, seller: number, fields: Partial<ProductSummary>) {
  const id = String(seller);
  const named = { key: `${goods}/${at}`, goods: String(goods) };
  return product({ ...named, seller: { id, name: id, gstin: null, state: null }, ...fields });
}

function plan(lines: Demand[], all: ProductSummary[], held?: (key: string) => number) {
  const byGoods = groupBy(all, ({ goods }) => goods);
  const offers = new Map(all.map(({ key, goods }) => [key, byGoods.get(goods)!]));
  return planBasket(lines, { offers, held });
}

const costOf = (bought: Demand[]) => sumOf(bought, (part) => part.product.price * part.quantity);
const sellersOf = (bought: Demand[]) => new Set(bought.map((part) => part.product.seller.id)).size;
const daysOf = (bought: Demand[]) =>
  Math.max(...bought.map((part) => daysToDispatch(part.product)));

function isAllowed(bought: Demand[], held: (key: string) => number = () => 0) {
  return [...groupBy(bought, (part) => part.product.key)].every(([key, parts]) => {
    const quantity = sumOf(parts, (part) => part.quantity) + held(key);
    return quantity >= parts[0]!.product.minOrderQty && quantity <= parts[0]!.product.stock;
  });
}

const everyPick = (choices: Demand[][][]) =>
  choices.reduce((all, ways) => all.flatMap((so) => ways.map((way) => [...so, ...way])), [[]]);

function everySplit(quantity: number, [product, ...rest]: ProductSummary[]): Demand[][] {
  if (quantity === 0) return [[]];
  if (!product) return [];
  return Array.from({ length: quantity + 1 }, (_, part) =>
    everySplit(quantity - part, rest).map((way) =>
      part ? [{ product, quantity: part }, ...way] : way,
    ),
  ).flat();
}

const between = (min: number, max: number) => fc.integer({ min, max });
const few = <T>(item: fc.Arbitrary<T>, maxLength: number) =>
  fc.array(item, { minLength: 1, maxLength, size: 'max' });
const smallCase = few(
  fc.record({
    terms: few(
      fc.record({
        seller: between(0, 4),
        price: between(101, 105),
        stock: between(0, 9),
        minOrderQty: fc.constantFrom(1, 1, 2, 5),
        leadDays: between(1, 3),
        inCart: fc.constantFrom(0, 0, 0, 2),
      }),
      4,
    ),
    wanted: few(fc.record({ quantity: between(1, 5), from: between(0, 3) }), 3),
  }),
  3,
);

test('each plan is allowed, and as good as the best of all possible ones', () =>
  holds(
    fc.property(smallCase, (kinds) => {
      const held = (key: string) => kinds[Number(key[0])]!.terms[Number(key[2])]!.inCart;
      const goods = kinds.map(({ terms, wanted }, kind) => {
        const offers = terms.map(({ seller, ...rest }, at) => offer(kind, at, seller, rest));
        const lines = wanted.map(({ quantity, from }) => ({
          product: offers[from % offers.length]!,
          quantity,
        }));
        const whole = everyPick(
          lines.map(({ quantity }) => offers.map((product) => [{ product, quantity }])),
        ).filter((way) => isAllowed(way, held));
        const total = sumOf(lines, (line) => line.quantity);
        const split = everySplit(total, offers).filter((way) => isAllowed(way, held));
        return { offers, lines, isWhole: whole.length > 0, ways: whole.length > 0 ? whole : split };
      });
      const plans = plan(
        goods.flatMap(({ lines }) => lines),
        goods.flatMap(({ offers }) => offers),
        held,
      );
      const bought = (goal: (typeof GOALS)[number], lines: Demand[]) =>
        lines.flatMap((line) => plans[goal].parts.get(line) ?? []);
      const least = (ways: Demand[][], first: (way: Demand[]) => number) =>
        ways
          .map((way) => [first(way), costOf(way)] as const)
          .reduce((a, b) => ((a[0] - b[0] || a[1] - b[1]) <= 0 ? a : b));

      for (const { lines, ways, isWhole } of goods) {
        for (const goal of GOALS) {
          expect(plans[goal].proven).toBe(true);
          expect(isAllowed(bought(goal, lines), held)).toBe(true);
          for (const line of lines) {
            const parts = bought(goal, [line]);
            expect(sumOf(parts, (part) => part.quantity)).toBe(ways.length ? line.quantity : 0);
            expect(parts.every((part) => part.product.goods === line.product.goods)).toBe(true);
            if (isWhole) expect(parts).toHaveLength(1);
          }
        }
        if (ways.length === 0) continue;
        const [cheapest, soonest] = [bought('cheapest', lines), bought('soonest', lines)];
        expect(costOf(cheapest)).toBe(least(ways, costOf)[0]);
        expect([daysOf(soonest), costOf(soonest)]).toEqual(least(ways, daysOf));
        if (isAllowed(lines, held) && costOf(lines) === costOf(cheapest))
          expect(cheapest).toEqual(lines);
      }
      const fewest = [...plans['fewest-sellers'].parts.values()].flat();
      const all = everyPick(goods.map(({ ways }) => ways).filter((ways) => ways.length > 0));
      expect([sellersOf(fewest), costOf(fewest)]).toEqual(least(all, sellersOf));
    }),
  ));

test('a large line is split, and the small one of the same goods is not', () => {
  const offers = [offer(0, 0, 0, { stock: 60, price: 100 }), offer(0, 1, 1, { stock: 60 })];
  const lines = [100, 5].map((quantity) => ({ product: offers[0]!, quantity }));
  const { parts } = plan(lines, offers).cheapest;
  expect(lines.map((line) => parts.get(line)!.map((part) => part.quantity))).toEqual([
    [60, 40],
    [5],
  ]);
});

test.for([
  { count: 2000, kinds: 2000, sellers: 11 },
  { count: 2000, kinds: 2000, sellers: 300 },
  { count: 2000, kinds: 250, sellers: 40 },
  { count: 5000, kinds: 1, sellers: 11 },
])('a long list gets allowed plans that are no worse than it: %j', ({ count, kinds, sellers }) => {
  const dice = seededDice(7);
  const goods = Array.from({ length: kinds }, (_, kind) =>
    [0, 1, 2, 3].map((at) =>
      offer(kind, at, dice.between(1, sellers), {
        price: dice.between(900, 1100),
        stock: (at === 0 ? 50 : dice.between(0, 60)) * (count / kinds),
        minOrderQty: at === 0 ? 1 : dice.pick([1, 1, 25]),
        leadDays: dice.between(1, 9),
      }),
    ),
  );
  const lines = Array.from({ length: count }, (_, at) => ({
    product: goods[at % kinds]![0]!,
    quantity: dice.between(1, 50),
  }));
  const plans = plan(lines, goods.flat());
  const [cheapest, fewest, soonest] = GOALS.map((goal) => [...plans[goal].parts.values()].flat());
  for (const bought of [cheapest!, fewest!, soonest!]) {
    expect(bought).toHaveLength(count);
    expect(isAllowed(bought)).toBe(true);
  }
  expect(costOf(cheapest!)).toBeLessThanOrEqual(costOf(lines));
  expect(sellersOf(fewest!)).toBeLessThanOrEqual(sellersOf(lines));
  expect(daysOf(soonest!)).toBeLessThanOrEqual(daysOf(lines));
});
