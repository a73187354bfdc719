// A quantity change in a short cart and in a long one, from the call to the answers that the cart
// screen then needs, copied as they are on their way to the window.
import { setTimeout as sleep } from 'node:timers/promises';
import { serialize } from 'node:v8';
import { Command } from 'commander';
import { print, printJson } from '../src/cli/output.ts';
import type { CartItem } from '../src/domain/api/cart.ts';
import { openTestDesk, unreachable, type TestDesk } from '../tests/support/desk.ts';
import { startTestSandbox } from '../tests/support/sandbox.ts';

const SIZES = [20, 2_000];
/** Several sellers' offers of the same goods are one result. */
const PRODUCTS = 5_000;
const WARM_UP = 20;
const CHANGES = 100;
/** What the screen asks for at the top of the list. */
const IN_SIGHT = { from: 0, to: 30 };

const { json } = new Command('npm run bench -- cart')
  .description('Times a quantity change in a cart of 20 lines and in one of 2,000.')
  .option('--json', 'print the figures as JSON')
  .parse()
  .opts<{ json?: boolean }>();

async function until(done: () => Promise<boolean>): Promise<void> {
  while (!(await done())) await sleep(5);
}

const allSent = (desk: TestDesk) =>
  until(async () => (await desk.call('app.status')).waiting === 0);

async function fill(desk: TestDesk, lines: number): Promise<CartItem[]> {
  const items: CartItem[] = [];
  const inStock = (page: number) =>
    desk.call('catalogue.search', { stock: { min: 10 }, sort: 'name', page });
  await until(async () => (await desk.call('catalogue.progress')).phase === 'current');
  for (let page = 1; items.length < lines; page++) {
    const found = await inStock(page);
    if (found.page < page) throw new Error(`The sample has too few products for ${lines} lines.`);
    for (const { key, sizes, minOrderQty, stock } of found.items)
      if (stock > minOrderQty)
        items.push({ productKey: key, size: sizes[0] ?? null, quantity: minOrderQty });
  }
  items.length = lines;
  await desk.call('cart.add', { items });
  await allSent(desk);
  return items;
}

/** Moves one of the first lines up or down by one. */
async function change({ desk, items }: { desk: TestDesk; items: CartItem[] }, turn: number) {
  const item = items[turn % 20]!;
  const quantity = item.quantity + 1 - (Math.floor(turn / 20) % 2);
  const start = performance.now();
  await desk.call('cart.setQuantity', { ...item, quantity });
  const answers = await Promise.all([
    desk.call('cart.totals'),
    desk.call('cart.rows', IN_SIGHT),
    desk.call('cart.counts'),
    desk.call('app.status'),
  ]);
  const [totals, { rows }] = structuredClone(answers);
  const ms = performance.now() - start;
  if (totals.lineCount !== items.length || rows[turn % 20]!.line.quantity !== quantity)
    throw new Error('The answers do not show the change.');
  return { ms, bytes: serialize(answers).length };
}

const sandbox = await startTestSandbox({ products: PRODUCTS });
const carts = SIZES.map(() => ({ desk: openTestDesk(sandbox.source), items: [] as CartItem[] }));

/** The carts take turns, so that a busy moment slows both. */
async function measure(online: boolean) {
  const runs = carts.map(() => [] as Awaited<ReturnType<typeof change>>[]);
  for (let turn = 0; turn < WARM_UP + CHANGES; turn++) {
    for (const [at, cart] of carts.entries()) {
      const run = await change(cart, turn);
      if (turn >= WARM_UP) runs[at]!.push(run);
      await (online ? allSent(cart.desk) : sleep(1));
    }
  }
  const sizes = runs.map((own, at) => {
    const times = own.map(({ ms }) => ms).sort((a, b) => a - b);
    const [p50, p95] = [0.5, 0.95].map((part) => times[Math.ceil(part * times.length) - 1]!);
    return { lines: SIZES[at]!, p50: p50!, p95: p95!, bytes: own[0]!.bytes };
  });
  return { sizes, ratio: sizes[1]!.p50 / sizes[0]!.p50 };
}

try {
  for (const [at, cart] of carts.entries()) {
    await cart.desk.register();
    cart.items = await fill(cart.desk, SIZES[at]!);
  }
  const online = await measure(true);
  for (const { desk } of carts) await desk.restart(unreachable(sandbox.source));
  const report = { online, offline: await measure(false) };
  if (json) printJson(report);
  else {
    for (const [name, { sizes, ratio }] of Object.entries(report)) {
      for (const { lines, p50, p95, bytes } of sizes)
        print(`${name}, ${lines} lines: ${p50.toFixed(2)} / ${p95.toFixed(2)} ms, ${bytes} bytes`);
      print(`${name}: ${ratio.toFixed(2)}× at p50; the target is 2×`);
    }
  }
} finally {
  for (const { desk } of carts) await desk.close();
  await sandbox.close();
}
