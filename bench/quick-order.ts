// A purchase list of 2,000 rows in the desktop app: reading and matching it, then the review, the
// cart, checkout and the order at that size.
//
//   node bench/quick-order.ts [--rows N] [--products N] [--json]

import { parseArgs } from 'node:util';
import type { Locator } from '@playwright/test';
import writeXlsxFile from 'write-excel-file/node';
import type { BridgeFile } from '../src/domain/api/app.ts';
import { formatCount, sumOf } from '../src/domain/money.ts';
import { SANDBOX_ACCOUNTS } from '../src/domain/sandbox-accounts.ts';
import { DEFAULT_PRODUCTS } from '../src/main/hosts/launch.ts';
import { DESK_PROCESS } from '../src/main/hosts/identity.ts';
import { describeMachine, DesktopApp, prepareElectron, scratchFolder } from './app/desktop-app.ts';
import { percentile, report, type Figure } from './app/report.ts';

const { values: options } = parseArgs({
  options: {
    rows: { type: 'string', default: '2000' },
    products: { type: 'string', default: String(DEFAULT_PRODUCTS) },
    json: { type: 'boolean', default: false },
  },
});
const rows = Number(options.rows);
const figures: Figure[] = [];

const flags = [`--data-dir=${scratchFolder()}`, `--products=${options.products}`];
const app = await DesktopApp.launch(await prepareElectron(), flags);
const { page } = app;
const button = (name: string | RegExp): Locator => page.getByRole('button', { name });

/** Processor time so far, which other work on the machine hardly changes. */
async function processorTime(): Promise<number> {
  const processes = await app.processes();
  const own = processes.filter(
    ({ type, name }) => type === 'Browser' || type === 'Tab' || name === DESK_PROCESS,
  );
  return sumOf(own, ({ cpu }) => cpu.cumulativeCPUUsage ?? NaN) * 1000;
}

async function timed(name: string, work: () => Promise<unknown>, limit?: number): Promise<void> {
  const used = await processorTime();
  const start = performance.now();
  await work();
  figures.push({ name, value: performance.now() - start, unit: 'ms', limit });
  figures.push({
    name: '  CPU, desk and window',
    value: (await processorTime()) - used,
    unit: 'ms',
  });
}

/** From inside the window, so both calls cross the bridge as they do for a buyer. */
function readAndMatch(name: string, source: string | BridgeFile): Promise<void> {
  const work = async (): Promise<void> => {
    const found = await page.evaluate(async (source) => {
      const { call } = Reflect.get(window, 'wholesale');
      const { entries } = (await call('quickOrder.read', { source })).value;
      const review = (await call('quickOrder.review', { entries })).value;
      return review.rows.filter((row: { product: unknown }) => row.product).length;
    }, source);
    if (found !== rows) throw new Error(`${name}: only ${found} rows have a product.`);
  };
  return timed(`read and match ${name}`, work, 2_000);
}

function step(name: string, act: () => Promise<unknown>, shown: Locator): Promise<void> {
  return timed(name, () => act().then(() => shown.first().waitFor()));
}

async function scroll(name: string): Promise<void> {
  const used = await processorTime();
  const frames = await page.evaluate(async () => {
    const times: number[] = [];
    for (let frame = 0; frame < 120; frame++) {
      const start = performance.now();
      scrollBy(0, 60);
      await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    scrollTo(0, 0);
    return times;
  });
  figures.push({
    name: `${name}, frame while scrolling, p95`,
    value: percentile(frames, 0.95),
    unit: 'ms',
  });
  const perFrame = ((await processorTime()) - used) / frames.length;
  figures.push({ name: '  CPU for a frame', value: perFrame, unit: 'ms' });
}

try {
  await app.untilSynced();
  page.setDefaultTimeout(60_000);
  await app.call('account.login', { method: 'sample', uid: SANDBOX_ACCOUNTS.demo.uid });
  const { items } = await app.call('catalogue.search', { stock: { min: 500 }, pageSize: rows * 3 });
  // Each list names other products, so none is answered from what the desk remembers.
  const [first = [], second = [], third = []] = [0, 1, 2].map((part) =>
    items.filter((_, index) => index % 3 === part),
  );
  const table = (products: typeof items): string[][] => [
    ['SKU', 'Size', 'Qty'],
    ...products.map(({ productId, sizes, minOrderQty }) => [
      productId,
      sizes[0] ?? '',
      String(minOrderQty),
    ]),
  ];
  const pasted = table(first)
    .map((cells) => cells.join('\t'))
    .join('\n');
  const workbook = await writeXlsxFile(table(second)).toBuffer();

  await readAndMatch('SKUs, pasted', pasted);
  await readAndMatch('SKUs, xlsx', {
    name: 'list.xlsx',
    mediaType: '',
    base64: workbook.toString('base64'),
  });
  await readAndMatch(
    'SKUs, lines of an email',
    third.map(({ productId }) => `10 x ${productId}`).join('\n'),
  );
  await readAndMatch(
    'full names',
    ['Item\tQty', ...first.map(({ name }) => `${name}\t10`)].join('\n'),
  );
  const loosely = ({ name }: { name: string }): string =>
    name
      .toLowerCase()
      .replace(/(?<=^\w{3})\w/, '')
      .split(' ')
      .slice(0, 6)
      .join(' ');
  await readAndMatch(
    'misspelt descriptions',
    second.map((product) => `10 x ${loosely(product)}`).join('\n'),
  );

  await page.getByRole('banner').getByRole('link', { name: 'Quick Order' }).click();
  await page.getByLabel('Paste a list').fill(pasted);
  const addAll = button(`Add ${formatCount(rows)} lines to cart`);
  await step('Read list to the review', () => button('Read list').click(), addAll);
  const quantity = page.getByLabel('Quantity, row 2', { exact: true });
  await quantity.fill('some');
  await step(
    'an edit to its outcome',
    () => quantity.press('Enter'),
    page.getByText('Bad quantity'),
  );
  await quantity.fill(String(first[0]!.minOrderQty));
  await quantity.press('Enter');
  await addAll.waitFor();

  const cart = page.getByRole('list', { name: 'Cart' });
  await step('Add to Cart to the cart', () => addAll.click(), cart.getByRole('listitem'));
  await step(
    'the cart reaches the marketplace',
    async () => {
      while ((await app.call('app.status')).waiting > 0) await page.waitForTimeout(50);
    },
    cart,
  );
  await scroll('cart');
  const summary = page.getByRole('table', { name: 'Price Summary' });
  const total = await summary.getByRole('cell').last().innerText();
  await step(
    'a quantity to the new total',
    () => cart.getByRole('spinbutton').first().press('ArrowUp'),
    summary.filter({ hasNotText: total }),
  );
  await step(
    'to the address',
    () => button('Proceed to Address').click(),
    button('Save & Proceed'),
  );
  // Cash and UPI cannot take so much.
  const transfer = page.getByRole('radio', { name: 'NEFT/RTGS' });
  await step('to payment', () => button('Save & Proceed').click(), transfer);
  await transfer.check();
  await step(
    'Make Payment to placed',
    () => button('Make Payment').click(),
    page.getByRole('heading', { name: 'Order Placed Successfully!' }),
  );
  await step(
    'to an order',
    () => page.getByRole('link', { name: /^PO\// }).first().click(),
    button('Reorder'),
  );
  await scroll('order');
  await step('Reorder to what changed', () => button('Reorder').click(), button(/^Add .* to cart/));
  report(options.json, describeMachine(), figures);
} finally {
  await app.electron.close();
}
