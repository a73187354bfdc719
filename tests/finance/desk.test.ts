import { afterAll, expect, it } from 'vitest';
import {
  accept,
  decideCase,
  deliver,
  listOrders,
  markReady,
  recordPayment,
  ship,
} from '../../src/main/features/operator/index.ts';
import { operate, papers } from '../orders/support.ts';
import {
  changeProduct,
  eventually,
  GSTIN,
  listProduct,
  openTestDesk,
  SITE,
} from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { pdfPages } from './read-files.ts';

const sandbox = await startTestSandbox({ products: 0 });
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

const scope = { from: '2000-01-01', to: '2099-12-31' };

it('follows a real order through a part shipment, a return and a claim for the rest', async () => {
  await expect(desk.call('spend.report', scope)).rejects.toMatchObject({ code: 'signed-out' });
  const product = await listProduct(sandbox);
  await desk.register();
  await expect(desk.call('spend.export', { scope, format: 'csv' })).rejects.toThrow(
    'no spend to export',
  );
  await desk.sees(product);
  await desk.add(product, 10);
  const [{ id: orderId }] = await desk.call('orders.ofCheckout', {
    checkoutId: await desk.checkOut(),
  });
  const shows = (figures) =>
    eventually(async () =>
      expect((await desk.call('spend.report', scope)).totals).toMatchObject(figures),
    );
  await shows({ committed: 1000_00, invoiced: 0, gst: 152_54, savings: 250_00 });

  const first = ship({ ...papers(), items: [{ line: 0, quantity: 4 }] });
  const { shipments } = await operate(
    sandbox,
    orderId,
    accept(),
    recordPayment(),
    markReady(),
    first,
    deliver(),
  );
  await shows({ committed: 600_00, invoiced: 400_00 });

  const request = { orderId, refundTo: 'sample@example' };
  const settle = async (open, states) => {
    const { id } = await eventually(open);
    await desk.allSent();
    await operate(sandbox, orderId, ...states.map((state) => decideCase(id, state)));
  };
  const goods = { shipmentId: shipments[0].id, line: 0, quantity: 1 };
  await settle(
    () => desk.call('orders.return', { ...request, ...goods, reason: 'not-needed' }),
    ['Approved', 'PickedUp', 'Inspected', 'Refunded'],
  );
  await shows({ committed: 600_00, invoiced: 300_00, refunded: 100_00 });

  await settle(
    () => desk.call('orders.claim', { ...request, reason: 'not-delivered' }),
    ['Verified', 'SellerConfirmed', 'Refunded'],
  );
  await shows({ committed: 0, invoiced: 300_00, total: 300_00, savings: 75_00 });
});

it('quotes the cart to the chosen registration, and refuses a cart that cannot be ordered', async () => {
  const product = await listProduct(sandbox, { productName: 'Quoted spanner' });
  await desk.call('account.logout');
  await desk.register();
  await expect(desk.call('documents.quotation', {})).rejects.toThrow('Your cart is empty.');
  await desk.call('company.saveRegistration', {
    gstin: GSTIN.karnataka,
    legalName: 'Test South',
    address: null,
  });
  await desk.sees(product);
  await desk.add(product, 1);

  const file = await desk.call('documents.quotation', { gstin: GSTIN.karnataka });
  expect(file.name).toMatch(/^QT-\d{8}-\w{5}\.pdf$/);
  const [page] = await pdfPages(Buffer.from(file.base64, 'base64'));
  expect(page).toContain('PLACE OF SUPPLY Karnataka (29)');
  expect(page).toContain('Taxable IGST Amount 18% ₹84.75 ₹15.25 ₹100.00');

  await changeProduct(sandbox, product, { inStock: 0 });
  await eventually(async () =>
    expect((await desk.call('cart.get')).lines[0].problem).not.toBeNull(),
  );
  await expect(desk.call('documents.quotation', {})).rejects.toThrow(
    'Quoted spanner: Product is out of stock.',
  );
});

it('reads odd records that have one meaning, and counts the others', async () => {
  await desk.call('account.logout');
  await desk.register();
  const product = await listProduct(sandbox);
  await desk.sees(product);
  const ids: string[] = [];
  while (ids.length < 5) {
    await desk.add(product, 5);
    ids.push(`${await desk.checkOut()}-1`);
  }
  await desk.allSent();
  const [asText, fraction, zero, dotted, unclear] = ids;
  const company = `Company/${(await desk.call('company.get')).id}`;
  const line = (id) => `${company}/Orders/${id}/frozen/lines/L1/quantity`;
  await sandbox.update({
    [line(asText)]: '5',
    [`${company}/Orders/${asText}/payments/N1`]: { amount: '50000', at: '29/12/2026' },
    [line(fraction)]: 5.5,
    [line(zero)]: 0,
    [`${company}/Orders/${dotted}/frozen/placedBy/uid`]: 'old.user',
    [`${company}/Orders/${unclear}/payments/N1`]: { amount: '500.00', at: 1 },
    [`${company}/Profile/name`]: 1947,
    [`${company}/Sites/${SITE.id}/address/pincode`]: 411026,
  });

  const faults = [
    `Order ${fraction}: lines/1/quantity is 5.5.`,
    `Order ${zero}: lines/1/quantity is 0.`,
    `Order ${unclear}: payments/N1/amount is "500.00".`,
  ].sort();
  await eventually(async () =>
    expect((await desk.call('app.unreadableRecords')).sort()).toEqual(faults),
  );
  await eventually(async () =>
    expect(await desk.call('company.get')).toMatchObject({
      name: '1947',
      sites: [{ address: { pincode: '411026' } }],
    }),
  );
  expect(await desk.call('orders.get', { id: asText })).toMatchObject({
    lines: [{ quantity: 5 }],
    payments: [{ amount: 500_00 }],
  });
  expect((await desk.call('spend.report', scope)).totals.committed).toBe(1500_00);
  expect((await desk.call('spend.export', { scope, format: 'csv' })).name).toMatch(/csv$/);

  const told: string[] = [];
  const listed = await listOrders(sandbox.operator().rest, { limit: 5 }, (fault) =>
    told.push(fault),
  );
  expect(listed.map(({ id }) => id).sort()).toEqual([asText, dotted, unclear].sort());
  expect(told.sort()).toEqual(faults);
  expect((await operate(sandbox, dotted, accept())).status).toBe('Pending');
  await expect(operate(sandbox, unclear, recordPayment())).rejects.toThrow('amount is "500.00"');
});

it('keeps a site billed as it was, asks where that is open, and freezes the SEZ mark', async () => {
  const product = await listProduct(sandbox);
  await desk.call('account.logout');
  await desk.register();
  await desk.sees(product);
  await desk.add(product, 1);
  const { sites, registrations } = await desk.call('company.get');
  const site = { ...sites[0], gstin: null };
  const quote = () => desk.call('checkout.price', { siteId: site.id });
  await desk.call('company.saveSite', site);
  // It sorts before the company's own.
  const delhi = { gstin: '07AAPFU0939F1ZX', legalName: 'Test North', address: null };
  await desk.call('company.saveRegistration', delhi);
  expect((await quote()).placeOfSupply).toBe('27');
  await desk.allSent();
  expect((await quote()).placeOfSupply).toBe('27');

  await desk.call('company.saveSite', site);
  expect((await quote()).placeOfSupply).toBeNull();
  await expect(desk.checkOut()).rejects.toThrow('Choose the GST registration');
  await expect(desk.call('documents.quotation', {})).rejects.toThrow('Choose it');

  await desk.call('company.saveSite', { ...site, gstin: registrations[0].gstin });
  await desk.call('company.saveRegistration', { ...registrations[0], sez: true });
  const checkoutId = await desk.checkOut();
  await desk.call('company.saveRegistration', { ...registrations[0], sez: false });
  await desk.allSent();
  const [{ id }] = await desk.call('orders.ofCheckout', { checkoutId });
  expect(await operate(sandbox, id, accept())).toMatchObject({
    status: 'Pending',
    billTo: { sez: true },
    totals: { cgst: 0, igst: 15_25 },
  });
  const file = await desk.call('documents.purchaseOrder', { id });
  const [page] = await pdfPages(Buffer.from(file.base64, 'base64'));
  expect(page).toContain('SUPPLY TO AN SEZ UNIT IGST applies. The seller may zero-rate it');
});
