// What must hold once every desk has sent all that it had.
import { expect } from 'vitest';
import { periodAround } from '../../src/domain/budget.ts';
import { isoDate } from '../../src/domain/dates.ts';
import { sumOf } from '../../src/domain/money.ts';
import type { Order } from '../../src/domain/order.ts';
import { readApproval } from '../../src/marketplace/approval-record.ts';
import { dayTallyPath, spendTallyPath } from '../../src/marketplace/office-records.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { stockOf } from '../orders/support.ts';
import { amountsOf } from './actions.ts';
import { FIRST_POINTS, type Company, type World } from './world.ts';

const isKept = (order: Order) => order.status !== 'Cancelled';
const totalOf = (orders: Order[]) => sumOf(orders, (order) => order.totals.total);

async function ordersOf({ sandbox }: World, { path }: Company) {
  return Object.entries((await sandbox.read(`${path}/Orders`)) ?? {}).map(
    ([id, raw]) => readOrder(id, raw)!.order,
  );
}

export async function allOrders(world: World) {
  return (await Promise.all(world.companies.map((company) => ordersOf(world, company)))).flat();
}

async function expectEachOrderOnce({ sandbox }: World, company: Company, orders: Order[]) {
  const { seats, admin, buyers } = company;
  const checkouts = Map.groupBy(orders, (order) => order.checkoutId);
  const told = new Set(seats.flatMap(({ confirmed }) => [...confirmed.keys()]));
  const selfPlaced = new Map(
    Object.entries((await sandbox.read(`${company.path}/Approvals`)) ?? {})
      .map(([id, raw]) => [id, readApproval(id, raw)!] as const)
      .filter(
        ([, { terms, decision, notPlaced }]) =>
          terms.payment && decision?.outcome === 'approved' && !notPlaced,
      ),
  );
  expect([...checkouts.keys()].sort()).toEqual([...told, ...selfPlaced.keys()].sort());

  for (const [id, parts] of checkouts) {
    const agreed = seats.flatMap(({ confirmed }) => confirmed.get(id) ?? []);
    const payable = sumOf(parts, (order) => order.payable);
    const request = selfPlaced.get(id);
    if (request) {
      expect(totalOf(parts), id).toBeLessThanOrEqual(request.total);
      expect(parts[0]!.placedBy, id).toEqual(request.terms.placedBy);
    } else expect(agreed, id).toContain(amountsOf(totalOf(parts), payable));
    expect(new Set(parts.map((order) => order.seller.id)).size, id).toBe(parts.length);
  }
  for (const { uid } of [admin, ...buyers]) {
    const held = orders.filter((order) => order.placedBy.uid === uid && order.status === 'OnHold');
    expect(Object.keys((await sandbox.read(`User/${uid}/OnHold`)) ?? {})).toHaveLength(held.length);
  }
}

/** Only an approval takes an order past a budget or a limit. */
async function expectLimitsToHold(
  { sandbox, limit, budgets }: World,
  company: Company,
  kept: Order[],
) {
  const approvals = (await sandbox.read(`${company.path}/Approvals`)) ?? {};
  const unapproved = kept.filter(
    ({ checkoutId }) => approvals[checkoutId]?.decision?.outcome !== 'approved',
  );
  const byBuyers = unapproved.filter(({ placedBy }) => placedBy.uid !== company.admin.uid);
  const days = Map.groupBy(byBuyers, (order) => order.placedBy.uid + isoDate(order.placedAt));
  for (const orders of days.values()) {
    const { placedBy, placedAt } = orders[0]!;
    expect(totalOf(orders)).toBeLessThanOrEqual(limit);
    expect(await sandbox.read(dayTallyPath(company.id, placedBy.uid, placedAt))).toBe(
      totalOf(orders),
    );
  }

  const months = Map.groupBy(kept, ({ costCentre, placedAt }) =>
    spendTallyPath(company.id, costCentre!, placedAt),
  );
  for (const [path, orders] of months) expect(await sandbox.read(path)).toBe(totalOf(orders));
  // What was placed before an order, and is kept, was counted when that order was let through.
  for (const { id, costCentre, placedAt } of unapproved) {
    const { from } = periodAround('year', placedAt);
    const sofar = kept.filter(
      (order) =>
        order.costCentre === costCentre && order.placedAt >= from && order.placedAt <= placedAt,
    );
    expect(totalOf(sofar), id).toBeLessThanOrEqual(budgets[costCentre!] ?? Infinity);
  }
}

async function expectPointsToAddUp({ sandbox }: World, { path }: Company, kept: Order[]) {
  const balance = FIRST_POINTS + sumOf(kept, (order) => order.pointsEarned - order.pointsUsed);
  const ledger = Object.values<{ points: number }>(await sandbox.read(`${path}/PointsLedger`));
  expect(balance).toBeGreaterThanOrEqual(0);
  expect(await sandbox.read(`${path}/Points/balance`)).toBe(balance);
  expect(sumOf(ledger, (entry) => entry.points)).toBe(balance);
}

export async function expectBooksToBalance(world: World) {
  expect(world.offices.flatMap(({ faults }) => faults)).toEqual([]);
  for (const company of world.companies) {
    const orders = await ordersOf(world, company);
    await expectEachOrderOnce(world, company, orders);
    await expectLimitsToHold(world, company, orders.filter(isKept));
    await expectPointsToAddUp(world, company, orders.filter(isKept));
  }
  const taken = (await allOrders(world)).filter(isKept).flatMap((order) => order.lines);
  for (const [product, supplied] of world.supplied) {
    const lines = taken.filter(({ productKey }) => productKey === product.productKey);
    const left = supplied - sumOf(lines, (line) => line.quantity);
    expect(left).toBeGreaterThanOrEqual(0);
    expect(await stockOf(world.sandbox, product)).toBe(left);
  }
}

export async function expectDesksToAgree(world: World, company: Company) {
  const summary = ({ id, status, payable }: Order) => [id, status, payable].join();
  const expected = (await ordersOf(world, company)).map(summary).sort();
  const balance = await world.sandbox.read(`${company.path}/Points/balance`);
  for (const { desk } of company.seats) {
    const shown: string[] = [];
    for (let page = 1, pages = 1; page <= pages; page++) {
      const list = await desk.call('orders.list', { page, pageSize: 200 });
      shown.push(...list.orders.map(summary));
      pages = list.pageCount;
    }
    expect(shown.sort()).toEqual(expected);
    expect((await desk.call('checkout.price', {})).pointsAvailable).toBe(balance);
  }
  for (const { seats } of company.buyers) {
    const [one, other] = seats.map(({ desk }) => desk);
    if (!other) continue;
    for (const name of ['cart.get', 'wishlist.keys', 'approvals.waiting'] as const)
      expect(await one!.call(name)).toEqual(await other.call(name));
  }
}
