// Processor time for a long purchase order, and for a busy year's exports.
// Run: node bench/finance.ts
import { DAY } from '../src/domain/dates.ts';
import { recordPath } from '../src/domain/product-record.ts';
import { DEFAULT_NAMES } from '../src/domain/books/names.ts';
import { orderVoucher } from '../src/main/features/books/tally-orders.ts';
import { makeFile } from '../src/main/features/documents/make-file.ts';
import { readProduct } from '../src/marketplace/read-product.ts';
import { sampleProducts } from '../src/sandbox/samples/index.ts';
import { APRIL, EVER as scope, orderOf, shipment } from '../tests/finance/orders.ts';

const products = [...sampleProducts(2_000)].map(
  (record) => readProduct(recordPath(record), record)!.product,
);
const items = products.map((product, at) => [
  { ...product, seller: products[0].seller },
  2 + (at % 40),
]);
const orders = Array.from({ length: 5_000 }, (_, at) => {
  const [first, day] = [(at * 5) % items.length, at % 365];
  const shipments = [shipment(day + 3, [0, 1], [1, 50], [2, 50], [3, 50])];
  return orderOf(items.slice(first, first + 5), {
    id: `A-${at}`,
    placedAt: APRIL + day * DAY,
    shipments,
  });
});

async function measure(task: string, work: () => unknown) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  console.log(
    `${task}: ${((user + system) / 1e6).toFixed(2)} s, peak ${process.resourceUsage().maxRSS >> 10} MB`,
  );
}

const letterhead = { marketplace: 'Wholesale', sandbox: false };
await measure('Purchase order, 10 lines', () =>
  makeFile('purchase-order', '', { ...letterhead, order: orderOf(items.slice(0, 10)) }),
);
await measure('Purchase order, 2,000 lines', () =>
  makeFile('purchase-order', '', { ...letterhead, order: orderOf(items) }),
);
await measure('CSV register, 5,000 orders', () => makeFile('csv', '', { orders, scope }));
await measure('xlsx register, 5,000 orders', () => makeFile('xlsx', '', { orders, scope }));
await measure('Tally vouchers, 5,000 orders', () =>
  makeFile('tally', '', {
    report: 'Vouchers',
    company: '',
    messages: orders.map((order) => orderVoucher(order, DEFAULT_NAMES)),
  }),
);
