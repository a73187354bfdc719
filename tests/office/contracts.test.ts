import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { chooseBillTo, placeOfSupplyOf, priceOnTerms } from '../../src/domain/billing.ts';
import { PROTOCOL } from '../../src/domain/commands/command.ts';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { newTrackingId } from '../../src/marketplace/register-record.ts';
import { newCheckoutId, pushKey } from '../../src/domain/ids.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { readPriceList } from '../../src/main/features/contracts/price-list.ts';
import { fetchContractPrices } from '../../src/main/features/contracts/prices.ts';
import { entryFile } from '../../src/main/platform/entries.ts';
import { seenOf } from '../../src/marketplace/checkout-record.ts';
import { addressBookOf } from '../../src/marketplace/company-record.ts';
import { LETTERS, MAIL_LOG, MAIL_ON } from '../../src/marketplace/mail-record.ts';
import { CATALOGUE_FEED } from '../../src/marketplace/paths.ts';
import { readProduct } from '../../src/marketplace/read-product.ts';
import { withContracts } from '../../src/office/contracts/quantities.ts';
import { openContract } from '../../src/office/contracts/records.ts';
import { warnOfEndingContracts } from '../../src/office/contracts/warnings.ts';
import { Office } from '../../src/office/office.ts';
import { TEAM_COMPANY as companyId } from '../../src/sandbox/sample-team.ts';
import { eventually, GSTIN, listProduct, openTestDesk, unreachable } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { newCompany, newSeller, reading } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const database = officeDatabase(sandbox.address);
const newOffice = (days = 0, through = database) =>
  new Office(
    through,
    (fault) => {
      throw fault;
    },
    () => Date.now() + days * DAY,
  );
const send = ({ uid }: { uid: string }, name: string, input: object, office = newOffice()) =>
  office.serve(
    { protocol: PROTOCOL, id: pushKey(), name, input },
    { uid, email: null, phone: null },
    '',
  );
const { admin, buyer, requester, seller, operator } = SANDBOX_ACCOUNTS;
const done = { status: 'done' };
const refused = (code: string) => ({ status: 'refused', error: { code } });
const day = (days: number) => isoDate(Date.now() + days * DAY);

const company = `Company/${companyId}`;
const account = `Seller/${await sandbox.read(`User/${seller.uid}/Selling/sellerId`)}`;
const { gstin } = await sandbox.read(`${account}/Profile`);
const book = addressBookOf(
  await newOffice().transact((work) => work.load(`${company}/Sites`, `${company}/Registrations`)),
  companyId,
);
const record = await listProduct(sandbox, { productId: 'OWN-1', gstNo: gstin });
const { product } = readProduct(recordPath(record), record)!;
const NAME = 'Private rates';
const line = { key: product.key, levels: product.categories, price: 7391, quantity: 10 };
const offerOf = (terms: object = {}) => ({
  ...{ id: pushKey(), name: NAME, from: day(0), until: day(30), lines: [line] },
  to: { kind: 'gstin', id: book.registrations[0]!.gstin },
  ...terms,
});
const offer = offerOf();
const { id } = offer;
const answer = (move: string, which = id) => ({ companyId, id: which, move });
const used = () => sandbox.read(`${company}/ContractUsage/${id}~${product.key}/used`);
const pricesOn = async (days: number) =>
  (await newOffice(days).transact((work) => withContracts(work, companyId, [product])))[0]!
    .contracts;
const mailed = async () =>
  Object.values((await sandbox.read(`${MAIL_LOG}/${companyId}`)) ?? {})
    .map((mail) => mail.subject)
    .join('\n');

function checkout(quantity: number, contractId = id, price = line.price) {
  const { id: siteId, gstin, ...site } = book.sites[0]!;
  const billTo = chooseBillTo({ name: '', ...book }, { siteId, gstin })!;
  const terms = {
    billTo,
    costCentre: 'Production',
    shipTo: { siteId, ...site },
    reference: null,
    placeOfSupply: placeOfSupplyOf(billTo, site.address),
  };
  const contracts = [{ contractId, price, left: null, until: day(30) }];
  const { orders, payable } = priceOnTerms(
    [{ product: { ...product, contracts }, size: null, quantity }],
    terms,
  );
  const seen = seenOf({ id: newCheckoutId(Date.now()), companyId, terms, orders }, []);
  return { ...seen, payable, points: 0, payment: { method: 'cod', upiId: null, card: null } };
}

test('a price list names its problem rows, and adds GST where it is told to', async () => {
  const goods = new Map(
    ['A', 'B', 'C', 'D', 'E'].map((key) => [key, { ...product, key, productId: key, mrp: 200_00 }]),
  );
  const read = (text: string, withGst: boolean) =>
    readPriceList(
      { withGst, source: { file: { name: 'a.csv', mediaType: 'text/csv', base64: btoa(text) } } },
      goods,
    );
  expect(
    await read('SKU,Price,Qty\na,50.25,"1,000"\nB,5,\nB,6,\nZ,5,\nC,190,\nD,soon,\nE,5,0', false),
  ).toMatchObject({
    lines: [{ sku: 'A', price: 59_30, quantity: 1000 }],
    problems: [3, 4, 5, 6, 7, 8].map((row) => ({ row })),
  });
  expect(await read('SKU,Price\nA,50.25', true)).toMatchObject({
    lines: [{ price: 50_25, quantity: null }],
  });
  await expect(read('SKU,Price (excl. GST)\nA,50', true)).rejects.toThrow(
    /You chose prices with GST/,
  );
});

test('a seller offers its own goods, and learns nothing from a GSTIN', async () => {
  await sandbox.set(MAIL_ON, true);
  const rival = await newSeller(sandbox, GSTIN.karnataka);
  expect(await send(buyer, 'contracts.offer', offer)).toMatchObject(refused('forbidden'));
  expect(await send(rival.owner, 'contracts.offer', offer)).toMatchObject(refused('forbidden'));
  expect(
    await send(seller, 'contracts.offer', offerOf({ to: { kind: 'order', id: 'none' } })),
  ).toMatchObject(refused('not-found'));
  const unheard = offerOf({ to: { kind: 'gstin', id: GSTIN.karnataka } });
  for (const each of [offer, offer, unheard])
    expect(await send(seller, 'contracts.offer', each)).toMatchObject(done);
  const copies = await sandbox.read(`${account}/Contracts`);
  expect(copies[id]).toEqual({
    ...copies[unheard.id],
    buyer: offer.to.id,
    at: expect.any(Number),
    version: expect.any(Number),
  });
  expect(Object.keys(await sandbox.read(`${company}/Contracts`))).toEqual([id]);
  expect(await pricesOn(0)).toBeUndefined();

  expect(await send(rival.owner, 'contracts.withdraw', { id })).toMatchObject(refused('not-found'));
  for (const user of [buyer, requester, seller])
    expect(await send(user, 'contracts.answer', answer('accept'))).toMatchObject(
      refused('forbidden'),
    );
  for (const move of ['accept', 'accept'])
    expect(await send(admin, 'contracts.answer', answer(move))).toMatchObject(done);
  expect(await send(seller, 'contracts.withdraw', { id })).toMatchObject(refused('conflict'));
  expect(await Promise.all([-1, 30, 31].map(pricesOn))).toEqual([
    undefined,
    [{ contractId: id, price: 7391, left: 10, until: day(30) }],
    undefined,
  ]);
  const log = Object.values(await sandbox.read(`${company}/Audit`)).filter(({ key }) => key === id);
  expect(log.map(({ action }) => action).sort()).toEqual(['Accepted', 'Offered']);

  const [other, own] = [await newCompany(sandbox), sandbox.user()];
  await sandbox.set(`${company}/Members/${own.uid}`, { role: 'requester', name: 'R', joinedAt: 1 });
  const nodes = ['Contracts', 'ContractLists', 'ContractUsage'].flatMap((node) => [
    `${company}/${node}`,
    `${account}/${node}`,
  ]);
  const paths = [...nodes, 'Office/Contracts', `${LETTERS}/${companyId}`];
  const outcomes = [other.admin, rival.owner, own].flatMap((user) =>
    paths.map((path) => reading(user, path)),
  );
  expect(new Set(await Promise.all(outcomes))).toEqual(new Set(['denied']));
});

test('orders take the quantity once, in a race too, and give it back', async () => {
  const race = await Promise.all(
    [checkout(9), checkout(9)].map((each) => send(admin, 'checkout.place', each)),
  );
  expect(race.map(({ status }) => status).sort()).toEqual(['changed', 'done']);
  expect(await used()).toBe(9);
  expect(await mailed()).toMatch(/is running out/);
  const order = race.find(({ status }) => status === 'done').value.orders[0].id;
  const amend = async (revision: number, quantity: number) => {
    const lines = [{ line: 0, quantity, requiredBy: null }];
    expect(
      await send(admin, 'orders.amend', {
        companyId,
        orderId: order,
        id: newTrackingId('amendment'),
        basedOn: revision - 1,
        lines,
        shipTo: null,
        reason: 'Need',
        total: quantity * line.price,
      }),
    ).toMatchObject(done);
    return send(operator, 'operator.answerAmendment', {
      order,
      revision,
      answer: 'accept',
      asOrdered: true,
    });
  };
  expect(await amend(1, 6)).toMatchObject(done);
  expect(await used()).toBe(6);
  const rest = (await send(admin, 'checkout.place', checkout(3))).value.orders[0].id;
  expect((await amend(2, 9)).error.message).toMatch(/only 1 left/);
  await send(operator, 'operator.cancel', { order: rest });
  await send(operator, 'operator.answerAmendment', {
    order,
    revision: 2,
    answer: 'decline',
    note: 'No',
  });
  expect(
    await send(operator, 'operator.decline', {
      order,
      supply: [{ line: 0, quantity: 2 }],
      reason: 'Short',
    }),
  ).toMatchObject(done);
  expect(await used()).toBe(2);
  expect(await send(operator, 'operator.cancel', { order })).toMatchObject(done);
  expect(await used()).toBe(0);

  const later = newOffice(16);
  await warnOfEndingContracts((decide) => newOffice(15).transact(decide));
  expect(await mailed()).not.toMatch(/ends on/);
  await warnOfEndingContracts((decide) => later.transact(decide));
  expect(await mailed()).toMatch(/ends on/);
  expect(await sandbox.read('Office/ContractEndings')).toBeNull();
});

test('it prices offline and on the command line, is in no shared file, and leaves at logout', async () => {
  await sandbox.publishCatalogue();
  const dataDir = join(sandbox.folder, 'desk');
  const priceOn = async () =>
    (await desk.call('catalogue.product', { key: product.key }))?.product.contracts;
  const holders = () =>
    readdirSync(dataDir, { recursive: true, withFileTypes: true })
      .filter(
        (file) => file.isFile() && readFileSync(join(file.parentPath, file.name)).includes(id),
      )
      .map(({ name }) => name.replace(/-wal$/, ''));
  const desk = openTestDesk(sandbox.source, { dataDir });
  await desk.call('account.login', { method: 'sample', uid: buyer.uid });
  await eventually(async () => expect(await priceOn()).toMatchObject([{ price: 7391, left: 10 }]));
  await desk.restart(unreachable(sandbox.source));
  expect(await priceOn()).toMatchObject([{ price: 7391 }]);
  const query = {
    side: 'company',
    id,
    text: '',
    sort: 'used',
    descending: false,
    page: 1,
    pageSize: 25,
  } as const;
  expect((await desk.call('contracts.lines', query)).rows).toMatchObject([
    { sku: 'OWN-1', price: 7391, cataloguePrice: 100_00, used: 0 },
  ]);
  expect(new Set(holders())).toEqual(new Set(['history.sqlite']));
  await desk.call('account.logout');
  expect(await priceOn()).toBeUndefined();
  expect(holders()).toEqual([]);
  await desk.close();
  // The snapshot is made of the first, and the cache above was loaded from it.
  for (const node of ['Admin', CATALOGUE_FEED])
    expect(JSON.stringify(await sandbox.read(node))).not.toMatch(
      new RegExp(`${id}|\\b73\\.?91\\b`),
    );

  const [address, list] = ['address.json', 'list.csv'].map((name) => join(sandbox.folder, name));
  writeFileSync(address, JSON.stringify(sandbox.address));
  writeFileSync(list, 'SKU,Quantity\nOWN-1,2');
  const where = [
    '--marketplace',
    address,
    '--data-dir',
    join(sandbox.folder, 'cli'),
    '--as',
    'buyer',
  ];
  const { stdout } = await promisify(execFile)(process.execPath, [
    entryFile('cli'),
    ...where,
    'quick-order',
    list,
    '--json',
  ]);
  expect(JSON.parse(stdout).totals.total).toBe(2 * 7391);
}, 60_000);

test('an order under 10,000 lines moves only its own, and an ended contract prices nothing', async () => {
  const lines = Array.from({ length: 10_000 }, (_, at) => ({
    productKey: at ? `key${at}` : product.key,
    sku: `S${at}`,
    name: 'Goods',
    price: 60_00,
    quantity: 5,
  }));
  const terms = { name: 'Long', seller: product.seller, from: day(0), until: day(30), lines };
  const long = await newOffice().transact((work) => openContract(work, companyId, terms));
  let bytes = 0;
  const count = <T>(value: T) => ((bytes += JSON.stringify(value ?? null).length), value);
  const counted = {
    ...database,
    get: async (...args) => count(await database.get(...args)),
    update: (updates) => database.update(count(updates)),
  };
  expect(
    await send(admin, 'checkout.place', checkout(2, long, 60_00), newOffice(0, counted)),
  ).toMatchObject(done);
  expect(bytes).toBeLessThan(50_000);
  const prices = await fetchContractPrices(database, companyId);
  expect([prices.size, prices.get(product.key)]).toEqual([10_000, await pricesOn(0)]);
  for (const each of [long, id]) await send(admin, 'contracts.answer', answer('end', each));
  expect(await pricesOn(0)).toBeUndefined();
}, 60_000);
