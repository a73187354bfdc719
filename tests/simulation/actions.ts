// What people and the network do. A refusal is a fair answer to any of it; a fault is not.
import { setTimeout as sleep } from 'node:timers/promises';
import { linesOf } from '../../src/domain/order.ts';
import type { Pricing } from '../../src/domain/pricing.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { isRefusal } from '../../src/domain/refusal.ts';
import { cancel } from '../../src/main/features/operator/index.ts';
import { productFieldUpdates } from '../../src/marketplace/catalogue-feed.ts';
import { operate, toDelivered } from '../orders/support.ts';
import { changeProduct, SITE } from '../support/desk.ts';
import { FAULTS } from '../support/faulty-line.ts';
import { DEATHS } from './offices.ts';
import { SCARCE_STOCK, type Seat, type World } from './world.ts';

/** With more changes waiting than this, a user mends their line and lets them go. */
const BACKLOG = 6;

type Action = (world: World, seat: Seat) => Promise<unknown>;

export const amountsOf = (total: number, payable: number) => `${total}/${payable}`;

function confirm({ confirmed }: Seat, checkoutId: string, { totals, payable }: Pricing) {
  confirmed.set(checkoutId, [
    ...(confirmed.get(checkoutId) ?? []),
    amountsOf(totals.total, payable),
  ]);
}

async function fillCart({ products }: World, { desk, random }: Seat) {
  const items = Array.from({ length: 1 + random.below(products.length) }, () => {
    const { productKey, size } = random.pick(products);
    return {
      productKey,
      size: size ? random.pick(size.split(',')) : null,
      quantity: 1 + random.below(3),
    };
  });
  await desk.call('cart.add', { items });
}

async function editCart(_world: World, { desk, random }: Seat) {
  const { lines } = await desk.call('cart.get');
  if (lines.length > 0)
    await desk.call('cart.setQuantity', { ...random.pick(lines), quantity: random.below(4) });
}

async function pay(
  world: World,
  seat: Seat,
  priced: Pricing & { checkoutId: string },
  choices: { usePoints: boolean; costCentre?: string },
) {
  const { checkoutId, payable } = priced;
  const input = {
    ...choices,
    checkoutId,
    siteId: SITE.id,
    expectedPayable: payable,
    payment: { method: 'cod' },
  } as const;
  const presses = Array.from({ length: 1 + seat.random.below(2) }, () =>
    seat.desk.call('checkout.place', input),
  );
  for (const press of await Promise.allSettled(presses)) {
    if (press.status === 'rejected') {
      if (!isFair(press.reason)) throw press.reason;
    } else if (press.value.outcome === 'saved') confirm(seat, checkoutId, priced);
  }
  if (seat.confirmed.has(checkoutId)) world.counts.orders += priced.orders.length;
}

async function checkOut(world: World, seat: Seat) {
  const { desk } = seat;
  await attempt(fillCart(world, seat));
  const { lines } = await desk.call('cart.get');
  for (const line of lines)
    if (line.problem) await desk.call('cart.setQuantity', { ...line, quantity: 0 });
  const changed = lines
    .filter((line) => line.previousPrice !== null)
    .map((line) => [line.productKey, line.product!.price]);
  if (changed.length > 0)
    await desk.call('cart.acceptPrices', { prices: Object.fromEntries(changed) });

  const usePoints = seat.random.below(3) === 0;
  const costCentre = seat.random.pick(['General', ...Object.keys(world.budgets)]);
  const priced = await desk.call('checkout.price', { siteId: SITE.id, usePoints });
  const { reason, blocked } = await desk.call('approvals.clearance', {
    total: priced.totals.total,
    costCentre,
  });
  if (blocked !== null) return;
  if (reason === null) return pay(world, seat, priced, { usePoints, costCentre });
  await desk.call('approvals.request', {
    siteId: SITE.id,
    usePoints,
    costCentre,
    checkoutId: priced.checkoutId,
    expectedPayable: priced.payable,
    payment: seat.random.pick([null, { method: 'cod' }] as const),
  });
  world.counts.requests++;
}

async function answerRequests(world: World, seat: Seat) {
  const { desk } = seat;
  for (const { id, mine } of await desk.call('approvals.waiting')) {
    const page = await desk.call('approvals.get', { id });
    const priced = page?.priced;
    const lines = page ? linesOf(page.request) : [];
    const cuts = lines
      .slice(1, 1 + seat.random.below(3))
      .map((line) => ({ ...line, quantity: line.quantity - 1 }));
    const outcome = seat.random.pick([
      'approved',
      'approved',
      'approved',
      'rejected',
      'sent-back',
    ] as const);
    if (!mine) await desk.call('approvals.decide', { id, outcome, comment: 'Simulated', cuts });
    else if (priced) await pay(world, seat, priced, { usePoints: true });
    else await desk.call('approvals.close', { id, toCart: false });
  }
}

async function discard(world: World, seat: Seat, id: string) {
  await seat.desk.call('outbox.discard', { id });
  if (seat.confirmed.delete(id)) world.counts.discards++;
}

/** Decides on all that was held back or refused. */
export async function attend(world: World, seat: Seat) {
  const { desk } = seat;
  for (const { id, state } of await desk.call('outbox.list')) {
    if (state === 'waiting') continue;
    const revised =
      state === 'needs-decision' &&
      (await desk.call('checkout.review', { checkoutId: id }))?.revised;
    if (revised && seat.random.below(4) > 0) {
      await desk.call('checkout.acceptRevision', {
        checkoutId: id,
        expectedPayable: revised.payable,
      });
      confirm(seat, id, revised);
      world.counts.revisions++;
    } else await discard(world, seat, id);
  }
}

/** Also one whose request is on its way, or whose answer was lost. */
async function changeMind(world: World, seat: Seat) {
  const order = (await seat.desk.call('outbox.list')).find(({ kind }) => kind === 'checkout.place');
  if (order) await discard(world, seat, order.id);
}

async function playSeller({ sandbox }: World, { desk, random }: Seat) {
  const { orders } = await desk.call('orders.list', { status: 'OnHold', pageSize: 2 });
  for (const { id } of orders)
    await operate(sandbox, id, ...(random.below(3) > 0 ? toDelivered() : [cancel('Simulated')]));
}

/** As a seller site does it, behind the office's back. */
async function restock({ sandbox, scarce, supplied }: World, { random }: Seat) {
  const product = random.pick(scarce);
  supplied.set(product, supplied.get(product)! + SCARCE_STOCK);
  const inStock = { '.sv': { increment: SCARCE_STOCK } };
  await sandbox.update(productFieldUpdates(recordPath(product), { inStock }));
}

function changePrice({ products, sandbox }: World, { random }: Seat) {
  const kPrice = (1_000 + random.below(20_000)) / 100;
  return changeProduct(sandbox, random.pick(products), { kPrice });
}

function wish({ products }: World, { desk, random }: Seat) {
  const { productKey } = random.pick(products);
  return desk.call('wishlist.set', { productKey, wished: random.below(2) === 0 });
}

const WEIGHTED: [weight: number, action: Action][] = [
  [45, checkOut],
  [2, fillCart],
  [4, editCart],
  [16, answerRequests],
  [10, attend],
  [3, changeMind],
  [3, playSeller],
  [4, restock],
  [2, wish],
  [1, changePrice],
  [8, async (_world, { fail, random }) => fail(random.pick(FAULTS))],
  [12, async (_world, { fail }) => fail(null)],
  [3, async ({ offices }, { random }) => random.pick(offices).kill(random.pick(DEATHS))],
  [4, (_world, { random }) => sleep(random.below(150))],
  [1, ({ counts }, { desk }) => desk.restart(undefined, () => void counts.restarts++)],
];
const ACTIONS = WEIGHTED.flatMap(([weight, action]) => Array<Action>(weight).fill(action));

function isFair(error: unknown) {
  return isRefusal(error) && !['unexpected', 'storage', 'signed-out'].includes(error.code);
}

export async function attempt(action: Promise<unknown>) {
  await action.catch((error: unknown) => {
    if (!isFair(error)) throw error;
  });
}

export async function takeStep(world: World, seat: Seat) {
  const { desk, random } = seat;
  if ((await desk.call('outbox.list')).length > BACKLOG) {
    seat.fail(null);
    await attempt(attend(world, seat));
    await sleep(50);
  } else await attempt(random.pick(ACTIONS)(world, seat));
  await sleep(random.below(40));
}
