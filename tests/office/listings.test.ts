import { afterAll, expect, onTestFinished, test } from 'vitest';
import { pushKey } from '../../src/domain/ids.ts';
import { EMPTY_FORM } from '../../src/domain/listing-form.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { newProductKey, skuPrefix } from '../../src/main/features/import/product-keys.ts';
import { reviewOf } from '../../src/main/features/listings/review.ts';
import { setApproval, unapprovedProducts } from '../../src/main/features/operator/index.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { waitingSubmissions } from '../../src/marketplace/submission-record.ts';
import { Work } from '../../src/office/core/work.ts';
import { tellObservers } from '../../src/office/core/observers.ts';
import { holdGoods } from '../../src/office/listings/suspension.ts';
import { readProducts } from '../../src/office/stock/stock.ts';
import { placeOrder } from '../orders/support.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { newSeller, reading, writing } from '../support/rules.ts';
import { idToken, startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const operator = sandbox.operator();
const seller = await newSeller(sandbox, GSTIN.maharashtra);
const rival = await newSeller(sandbox, GSTIN.karnataka);
const { office } = seller.owner;

const levels = ['Industrial', 'Power Tools', 'Spanners'];
const placeOf = ({ productKey: key }: ProductRecord) => ({ key, levels });
const stored = (key: string, under = levels) =>
  sandbox.read(`Admin/ProductDetails/${under.join('/')}/${key}`);
const isOnSale = async (key: string) => readProduct(key, await stored(key))!.approved;
const inboxEntry = () => sandbox.read(`Operations/all/Inbox/products~${seller.id}`);
const waiting = () => waitingSubmissions(operator.rest, seller.id, 100);
const change = (key: string, fields: object, more = {}) => ({
  products: [{ key, levels, isNew: false, fields: fields as never, ...more }],
  categories: [],
});
const decide = async (approved: boolean, reason = '', products?: { key: string; at: number }[]) =>
  operator.office.run('operator.decideProducts', {
    ...{ sellerId: seller.id, approved, reason },
    products: products ?? (await waiting()).map(({ key, at }) => ({ key, at })),
  });

async function becomes(id: string, state: string) {
  const database = officeDatabase(sandbox.address);
  const work = new Work(database, null);
  work.write({ [`Seller/${id}/Profile/state`]: state });
  await tellObservers(work, [holdGoods]);
  await database.update(work.asOneWrite());
}

test('a new product waits, is rejected, corrected and approved from the command line', async () => {
  const key = newProductKey(skuPrefix('N-1'), GSTIN.maharashtra, () => false);
  const fields = { productId: 'N-1', productName: 'Nut', kPrice: 5, mrp: 6, sellerName: 'Other' };
  const id = pushKey();
  for (let times = 0; times < 2; times++)
    await office.run('listings.submit', change(key, fields, { isNew: true }), id);
  expect(await stored(key)).toMatchObject({
    ...{ productAuth: false, gstNo: GSTIN.maharashtra, sellerName: 'Test Traders' },
  });
  expect(await sandbox.read(`User/${seller.owner.uid}/AddProduct/${key}`)).toBe(key);
  expect(await inboxEntry()).toMatchObject({ detail: '1 product' });

  await expect(decide(false)).rejects.toThrow('Tell the seller why');
  await decide(false, 'Which thread?');
  expect(Object.values(await sandbox.read('Operations/all/Audit')).at(-1)).toMatchObject({
    action: 'Reject products',
    detail: 'Nut; Reason: Which thread?',
  });
  await operator.office.run('operator.saveSettings', { changes: { gstRates: [5, 7.5, 18] } });
  await expect(office.run('listings.submit', change(key, { gstRate: 12 }))).rejects.toThrow(
    'one of 5, 7.5, 18.',
  );
  await office.run('listings.submit', change(key, { priceBreaks: '10: 4.5' }));
  for (const lowering of [
    () => office.run('listings.submit', change(key, { kPrice: 4 })),
    () => office.run('listings.setOffer', { key, levels, price: 400 }),
    () => operator.office.run('operator.import', change(key, { kPrice: 4 })),
    () =>
      operator.office.run('operator.setOffer', { product: [...levels, key].join('/'), price: 400 }),
  ])
    await expect(lowering()).rejects.toThrow('₹4.50 from 10 is not below the selling price of ₹4');
  await office.run('listings.submit', change(key, { kPrice: 4, priceBreaks: null }));
  expect(await inboxEntry()).toBeNull();
  expect(await unapprovedProducts(operator.rest)).toEqual([]);

  await office.run('listings.submit', change(key, { productName: 'Nut M8' }));
  await setApproval(operator.office, await unapprovedProducts(operator.rest), true);
  expect(await stored(key)).toMatchObject({ productAuth: true, productName: 'Nut M8', kPrice: 4 });
  expect(await sandbox.read(`${seller.path}/Submissions`)).toBeNull();

  const products = [`${levels.join('/')}/${key}`];
  await operator.office.run('operator.setApproval', { products, approved: false });
  expect(await sandbox.read(`${seller.path}/Submissions/${key}/state`)).toBe('rejected');
  await operator.office.run('operator.setApproval', { products, approved: true });
  expect(await sandbox.read(`${seller.path}/Submissions`)).toBeNull();
});

test('a change waits beside the live product, and only what the operator saw is approved', async () => {
  const product = await listProduct(sandbox);
  const key = product.productKey;
  const moved = ['Industrial', 'Hand Tools', 'Spanners'];
  await office.run('listings.submit', change(key, { gstRate: 5, kPrice: 90 }));
  expect(await stored(key)).toMatchObject({ gstRate: 18, kPrice: 90, productAuth: true });
  const seen = await waiting();
  expect(reviewOf(seen[0]!, []).fields).toContainEqual({
    label: 'GST rate',
    value: '5',
    before: '18',
  });

  expect(reviewOf(seen[0]!, []).newDepartment).toBe('Industrial');
  expect(reviewOf(seen[0]!, ['Industrial']).newDepartment).toBeNull();
  await expect(office.run('listings.submit', change(key, { gstRate: 17 }))).rejects.toThrow(
    'no GST rate of 17%',
  );
  await office.run('listings.submit', change(key, {}, { levels: moved }));
  expect(await decide(true, '', seen)).toEqual({ left: [key] });
  await placeOrder(sandbox, [[{ ...product, kPrice: 90 }, 3]]);
  const { inStock } = await stored(key);
  await decide(true);
  expect(await stored(key)).toBeNull();
  expect(await stored(key, moved)).toMatchObject({ gstRate: 5, kPrice: 90, inStock });
});

test('a seller sets only its own fields of its own products', async () => {
  const product = await listProduct(sandbox);
  const { key } = placeOf(product);
  for (const fields of [
    { productAuth: true },
    { ratings: { star5: '9' } },
    { sellerSuspended: null },
    { VendorDetails: { VendorUID: 'x' } },
    { gstNo: GSTIN.karnataka },
    { kPrice: 126 },
    { productName: null },
  ])
    await expect(office.run('listings.submit', change(key, fields))).rejects.toThrow();
  const fresh = { productName: 'Nut', kPrice: 5 };
  await expect(
    office.run('listings.submit', change(pushKey(), fresh, { isNew: true })),
  ).rejects.toThrow('not a key for a new product');

  const suspended = await newSeller(sandbox, '33AAACT2727Q1Z3', { state: 'suspended' });
  const products = [placeOf(product)];
  for (const user of [rival.owner, suspended.owner, sandbox.user()]) {
    for (const [name, input] of Object.entries({
      'listings.submit': change(key, fresh, { levels: ['A', 'B', 'C'], isNew: true }),
      'listings.setOffer': { ...products[0], price: 1 },
      'listings.setOnSale': { products, onSale: false },
      'listings.dropChanges': { products },
      'operator.decideProducts': {
        sellerId: seller.id,
        products: [{ key, at: 1 }],
        approved: true,
      },
    }))
      expect(await user.office.send({ id: pushKey(), name, input })).toMatchObject({
        error: { code: 'forbidden' },
      });
    expect(await reading(user, `${seller.path}/Submissions`)).toBe('denied');
  }
  expect(await writing(seller.owner, { [`${seller.path}/Submissions/${key}`]: 1 })).toBe('denied');
  expect(await stored(key)).toEqual(product);
});

test('a suspended seller’s goods are refused at once, and come back as they were', async () => {
  const own = { gstNo: GSTIN.karnataka };
  const [live, off] = [await listProduct(sandbox, own), await listProduct(sandbox, own)];
  const other = await listProduct(sandbox);
  const onSale = () => Promise.all([live, off, other].map((each) => isOnSale(each.productKey)));
  await rival.owner.office.run('listings.setOnSale', { products: [placeOf(off)], onSale: false });

  const applicant = pushKey();
  await sandbox.set(`Seller/${applicant}/Profile`, { gstin: GSTIN.maharashtra, state: 'applied' });
  await becomes(applicant, 'ended');
  await becomes(rival.id, 'suspended');
  const offered = await readProducts(new Work(officeDatabase(sandbox.address), null), [
    recordPath(live),
    recordPath(other),
  ]);
  expect([...offered.values()].map((each) => each!.approved)).toEqual([false, true]);
  await sandbox.runJobs();
  expect(await onSale()).toEqual([false, false, true]);
  await becomes(rival.id, 'verified');
  await sandbox.runJobs();
  expect(await onSale()).toEqual([true, false, true]);
  expect(await stored(live.productKey)).toEqual(live);
});

test('the table and the form, on a desk', async () => {
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  const { uid } = await desk.register();
  await desk.allSent();
  await expect(desk.call('listings.list', {})).rejects.toThrow('not a member');
  await expect(desk.call('productReviews.sellers')).rejects.toThrow('Only an operator');
  await sandbox.update({
    [`${seller.path}/Members/${uid}`]: { name: 'Clerk', role: 'staff' },
    [`User/${uid}/Selling`]: { sellerId: seller.id },
  });
  const product = await listProduct(sandbox, { productName: 'Torque wrench', hsnCode: '8204' });
  const place = placeOf(product);
  const shows = (text: string, row: object) =>
    eventually(async () => {
      const { rows } = await desk.call('listings.list', { text });
      expect(rows).toMatchObject([row]);
      expect(rows[0]!.unsent).toBeUndefined();
    });
  await shows('torque', { state: 'live', stock: 1000 });

  // An order takes 30 while the seller types.
  await sandbox.set(`Admin/ProductDetails/${recordPath(product)}/inStock`, 970);
  await desk.call('listings.setOffer', { ...place, stock: { seen: 1000, to: 1200 } });
  await shows('torque', { stock: 1170 });
  await expect(desk.call('listings.setOffer', { ...place, price: 20_000 })).rejects.toThrow('MRP');

  const { form } = await desk.call('listings.open', { key: place.key });
  const edited = { ...form, brand: 'Sample', kPrice: '110' };
  await desk.call('listings.save', { form: edited, opened: { ...place, form } });
  await shows('torque', { state: 'change-waiting', price: 11_000 });
  expect((await waiting()).map(({ changes }) => changes)).toEqual([{ brand: 'Sample' }]);
  await desk.call('listings.dropChanges', { products: [place] });
  await desk.call('listings.setOnSale', { products: [place], onSale: false });
  await shows('torque', { state: 'off-sale', stock: 1170 });

  const base64 = Buffer.from('\x89PNG\r\n\x1a\n sample', 'latin1').toString('base64');
  await expect(desk.call('listings.addPicture', { name: 'a.png', base64: 'AAAA' })).rejects.toThrow(
    'a.png is not',
  );
  const link = await desk.call('listings.addPicture', { name: 'a.png', base64 });
  expect(await desk.call('listings.picture', { link })).toBe(`data:image/png;base64,${base64}`);
  const folder = `${sandbox.address.emulators!.storage}/v0/b/sample/o?name=Listings/${uid}/x`;
  const headers = {
    'content-type': 'image/png',
    authorization: `Firebase ${idToken(rival.owner)}`,
  };
  expect((await fetch(folder, { method: 'POST', headers, body: 'x' })).status).toBe(403);

  const added = { ...EMPTY_FORM, productName: 'Pipe vice', productId: 'PV-1', images: [link] };
  Object.assign(added, { L1: 'A', L2: 'B', L3: 'C', hsnCode: '8205', gstRate: '18' });
  Object.assign(added, { kPrice: '1,180', mrp: '1200', inStock: '7' });
  await desk.call('listings.save', { form: added });
  await shows('pipe vice', { state: 'waiting', price: 118_000, stock: 7 });
  await expect(desk.call('listings.save', { form: added })).rejects.toThrow('already list');
  await decide(true);
  await shows('pipe vice', { state: 'live' });

  const { key } = (await desk.call('listings.list', { text: 'pipe vice' })).rows[0];
  const save = async (changes) => {
    const { form, levels } = await desk.call('listings.open', { key });
    await desk.call('listings.save', {
      form: { ...form, ...changes },
      opened: { key, levels, form },
    });
  };
  const breaks = async () => (await desk.call('listings.open', { key })).form.priceBreaks;
  await save({ priceBreaks: '10+ @ 1,100' });
  await expect.poll(breaks).toBe('10: 1100');
  await expect(save({ kPrice: '1000' })).rejects.toThrow('not below the selling price');
  await save({ kPrice: '1000', priceBreaks: '10: 10%' });
  await expect.poll(breaks).toBe('10: 900');
  await shows('pipe vice', { state: 'live', price: 100_000 });
});
