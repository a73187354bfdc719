import { afterAll, expect, test } from 'vitest';
import { chooseBillTo, placeOfSupplyOf, priceOnTerms } from '../../src/domain/billing.ts';
import { PROTOCOL } from '../../src/domain/commands/command.ts';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { newCheckoutId, pushKey } from '../../src/domain/ids.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { seenOf } from '../../src/marketplace/checkout-record.ts';
import { addressBookOf } from '../../src/marketplace/company-record.ts';
import { MAIL_LOG, MAIL_ON } from '../../src/marketplace/mail-record.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { newTrackingId } from '../../src/marketplace/register-record.ts';
import { Office } from '../../src/office/office.ts';
import { TEAM_COMPANY as companyId } from '../../src/sandbox/sample-team.ts';
import { eventually, GSTIN, listProduct, openTestDesk, unreachable } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { newCompany, newSeller, reading } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const newOffice = (days = 0) =>
  new Office(
    officeDatabase(sandbox.address),
    (fault) => {
      throw fault;
    },
    () => Date.now() + days * DAY,
  );
const send = ({ uid }: { uid: string }, name: string, input: object, days = 0) =>
  newOffice(days).serve(
    { protocol: PROTOCOL, id: pushKey(), name, input },
    { uid, email: null, phone: null },
    '',
  );
const run = async (...asked: Parameters<typeof send>) =>
  expect(await send(...asked)).toMatchObject({ status: 'done' });
const refused = (code: string) => ({ status: 'refused', error: { code } });
const { admin, buyer, seller, operator } = SANDBOX_ACCOUNTS;

const company = `Company/${companyId}`;
const account = `Seller/${await sandbox.read(`User/${seller.uid}/Selling/sellerId`)}`;
const { gstin } = await sandbox.read(`${account}/Profile`);
const book = addressBookOf(
  await newOffice().transact((work) => work.load(`${company}/Sites`, `${company}/Registrations`)),
  companyId,
);
// At ₹100 a piece.
const record = await listProduct(sandbox, { productId: 'OWN-1', gstNo: gstin });
const { product } = readProduct(recordPath(record), record)!;
const to = { kind: 'gstin', id: book.registrations[0]!.gstin };
const grant = { to, limit: 1000_00, days: 30, stopAfter: 5 };
const lineOf = (grantor = gstin) => sandbox.read(`${company}/CreditLines/${grantor}`);
const used = async (grantor = gstin) => (await lineOf(grantor)).used;

function checkout(quantity: number, method = 'credit') {
  const { id: siteId, gstin, ...site } = book.sites[0]!;
  const billTo = chooseBillTo({ name: '', ...book }, { siteId, gstin })!;
  const terms = {
    ...{ billTo, costCentre: 'Production', shipTo: { siteId, ...site }, reference: null },
    placeOfSupply: placeOfSupplyOf(billTo, site.address),
  };
  const { orders, payable } = priceOnTerms([{ product, size: null, quantity }], terms);
  const seen = seenOf({ id: newCheckoutId(Date.now()), companyId, terms, orders }, []);
  return { ...seen, payable, points: 0, payment: { method, upiId: null, card: null } };
}
const place = (quantity: number, days = 0) =>
  send(admin, 'checkout.place', checkout(quantity), days);
const placed = async (quantity: number): Promise<string> =>
  (await place(quantity)).value.orders[0].id;
const cancel = (order: string) => run(operator, 'operator.cancel', { order });

test('only an owner grants a seller’s credit, and nobody else reads it', async () => {
  await sandbox.set(MAIL_ON, true);
  expect((await place(1)).reason).toBe('Nobody has granted your company credit.');
  const [rival, other] = [await newSeller(sandbox, GSTIN.karnataka), await newCompany(sandbox)];
  const staff = await newSeller(sandbox, GSTIN.maharashtra);
  await sandbox.set(`${staff.path}/Members/${staff.owner.uid}/role`, 'staff');
  for (const user of [admin, staff.owner, operator])
    expect(await send(user, 'credit.grant', grant)).toMatchObject(refused('forbidden'));
  expect(await send(seller, 'operator.grantCredit', { ...grant, companyId })).toMatchObject(
    refused('forbidden'),
  );
  expect(await send(seller, 'credit.grant', { ...grant, limit: -1 })).toMatchObject(
    refused('invalid'),
  );

  const unheard = { ...grant, to: { kind: 'gstin', id: GSTIN.karnataka } };
  for (const each of [grant, grant, unheard]) await run(seller, 'credit.grant', each);
  const copies = await sandbox.read(`${account}/CreditLines`);
  expect(copies[to.id]).toEqual({ ...copies[GSTIN.karnataka], id: to.id, buyer: to.id });
  expect(await lineOf()).toEqual(copies[to.id]);
  expect(await send(rival.owner, 'credit.end', to)).toMatchObject(refused('not-found'));

  const log = Object.values(await sandbox.read(`${company}/Audit`));
  expect(log.filter(({ subject }) => subject === 'credit')).toMatchObject([{ action: 'Granted' }]);
  expect(JSON.stringify(await sandbox.read(`${MAIL_LOG}/${companyId}`))).toMatch(/Credit.*is open/);
  const paths = [company, account, 'Operations/all'].map((owner) => `${owner}/CreditLines`);
  const outcomes = [other.admin, rival.owner].flatMap((user) =>
    [...paths, 'Office/CreditHolders'].map((path) => reading(user, path)),
  );
  expect(new Set(await Promise.all(outcomes))).toEqual(new Set(['denied']));
  await sandbox.set(MAIL_ON, false);
});

test('two orders cannot take the same room, nor can an amendment', async () => {
  const race = await Promise.all([place(6), place(6)]);
  expect(race.map(({ status }) => status).sort()).toEqual(['changed', 'done']);
  expect(race.find(({ reason }) => reason).reason).toMatch(/₹400.00 left of ₹1,000.00/);
  const order = race.find(({ value }) => value).value.orders[0].id;
  expect(await sandbox.read(`${company}/Orders/${order}`)).toMatchObject({
    credit: { by: 'seller', days: 30 },
    udyam: 'small',
  });

  const amend = (quantity: number) =>
    send(admin, 'orders.amend', {
      ...{ companyId, orderId: order, id: newTrackingId('amendment'), basedOn: 0, shipTo: null },
      ...{ lines: [{ line: 0, quantity, requiredBy: null }], reason: 'Need' },
      total: quantity * 100_00,
    });
  expect((await amend(11)).error.message).toMatch(/₹500.00 is needed/);
  expect(await amend(10)).toMatchObject({ status: 'done' });
  const between = await placed(1);
  const accept = { order, revision: 1, answer: 'accept' };
  expect((await send(seller, 'operator.answerAmendment', accept)).error.message).toMatch(
    /credit no longer covers/,
  );
  await cancel(between);
  await run(seller, 'operator.answerAmendment', accept);
  expect(await used()).toBe(1000_00);
  await cancel(order);
  expect(await used()).toBe(0);
});

test('an approved request that no longer fits is not ordered, and says why', async () => {
  const { payable: total, ...seen } = checkout(8);
  await run(buyer, 'approvals.request', { ...seen, total, note: null, follows: null });
  const between = await placed(3);
  const decision = { companyId, checkoutId: seen.checkoutId, outcome: 'approved' };
  await run(admin, 'approvals.decide', decision);
  expect(await sandbox.read(`${company}/Approvals/${seen.checkoutId}/notPlaced`)).toMatch(
    /₹700.00 left/,
  );
  await cancel(between);
});

test('overdue credit stops until the money is confirmed', async () => {
  const order = await placed(4);
  await run(seller, 'operator.accept', { order });
  const invoice = { invoiceNumber: 'C/1', invoiceDate: isoDate(Date.now()) };
  await run(seller, 'operator.ship', { order, carrier: 'Van', trackingNumber: 'T1', ...invoice });
  await run(seller, 'operator.deliver', { order });
  const { dues } = await lineOf();
  expect(Object.values(dues)).toEqual([400_00]);

  await cancel((await place(1, 34)).value.orders[0].id);
  expect((await place(1, 37)).reason).toMatch(/is stopped: ₹400.00 is overdue/);
  const payment = `${company}/Orders/${order}/payments/P`;
  const write = (updates: object) => newOffice().transact(async (work) => work.write(updates));
  await write({ [payment]: { amount: 400_00, unconfirmed: true, toSeller: true, at: Date.now() } });
  expect(await lineOf()).toMatchObject({ used: 400_00, dues });
  await write({ [`${payment}/unconfirmed`]: null });
  expect(await used()).toBe(0);
  await cancel((await place(1, 37)).value.orders[0].id);
});

test('the marketplace’s credit takes what the seller’s cannot', async () => {
  await run(operator, 'operator.grantCredit', { companyId, limit: 900_00, days: 7, stopAfter: 0 });
  const orders = [await placed(7), await placed(7)];
  expect([await used(), await used('marketplace')]).toEqual([700_00, 700_00]);
  expect(await sandbox.read(`${company}/Orders/${orders[1]}/credit`)).toEqual({
    by: 'marketplace',
    days: 7,
  });
  expect(await sandbox.read(`Operations/all/CreditLines/${companyId}`)).toEqual(
    await lineOf('marketplace'),
  );

  // Named in another way, it is the same line.
  await run(seller, 'credit.grant', { ...grant, to: { kind: 'order', id: orders[0] } });
  const copies = await sandbox.read(`${account}/CreditLines`);
  expect([copies[to.id], copies[companyId].used]).toEqual([undefined, 700_00]);
  await run(seller, 'credit.end', { id: companyId });
  await run(operator, 'operator.endCredit', { companyId });
  expect((await place(1)).reason).toMatch(/has ended.*marketplace has ended/);
  for (const order of orders) await cancel(order);
  expect([await used(), await used('marketplace')]).toEqual([0, 0]);
});

test('an order that waited offline and no longer fits is held, and can be sent later', async () => {
  await run(seller, 'credit.grant', grant);
  await sandbox.publishCatalogue();
  const desk = openTestDesk(sandbox.source);
  await desk.call('account.login', { method: 'sample', uid: admin.uid });
  await eventually(async () => {
    expect((await desk.call('credit.ofCompany')).lines).toHaveLength(2);
    expect(await desk.call('catalogue.product', { key: product.key })).not.toBeNull();
  });
  await desk.restart(unreachable(sandbox.source));
  await desk.call('cart.add', { items: [{ productKey: product.key, size: null, quantity: 6 }] });
  const choices = { siteId: book.sites[0]!.id, gstin: null, usePoints: false };
  const { checkoutId, payable } = await desk.call('checkout.price', choices);
  await desk.call('checkout.place', {
    ...{ ...choices, checkoutId, costCentre: 'Production', reference: '' },
    ...{ expectedPayable: payable, payment: { method: 'credit' } },
  });

  const between = await placed(5);
  await desk.restart(sandbox.source);
  const review = () => desk.call('checkout.review', { checkoutId });
  await eventually(async () =>
    expect(await review()).toMatchObject({ changes: [expect.stringMatching(/₹500.00 left/)] }),
  );
  expect((await review()).revised).toBeNull();
  await cancel(between);
  await eventually(async () => expect((await review()).changes).toEqual([]));
  await desk.call('checkout.acceptRevision', { checkoutId, expectedPayable: payable });
  await eventually(async () => expect(await used()).toBe(600_00));
  await desk.close();
}, 60_000);
