// tests/fixtures/before-office is a data folder, with its sandbox, from when desks wrote their own
// orders. Never write it again. Its dates age, so nothing here looks at today's.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { UpgradeStep } from '../../src/domain/commands/upkeep.ts';
import { sumOf } from '../../src/domain/money.ts';
import { dayTallyPath, spendTallyPath } from '../../src/marketplace/office-records.ts';
import { Office } from '../../src/office/office.ts';
import { upgradeStep } from '../../src/office/upkeep/upgrade.ts';
import { Database } from '../../src/sandbox/database/database.ts';
import { getJson } from '../../src/sandbox/database/rest.ts';
import { Rules } from '../../src/sandbox/database/rules.ts';
import { TreeStore } from '../../src/sandbox/database/store.ts';
import { openRecords } from '../../src/sandbox/records.ts';
import { startSandbox } from '../../src/sandbox/server.ts';
import { eventually, openTestDesk, unreachable, type TestDesk } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

const SPANNERS = 'Admin/ProductDetails/Industrial/Power Tools/Spanners';
/** Of 100 spanners, accepted orders had taken 18. Two on hold take 1 and 8; 3 drills are too few for the third. */
const STOCK = { 'Sample spanner': 73, 'Sample drill': 3 };

function copyOfFixture() {
  const dataDir = mkdtempSync(join(tmpdir(), 'wholesale-upgrade-'));
  cpSync('tests/fixtures/before-office', dataDir, { recursive: true });
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
  return dataDir;
}

const stockIn = (products: object) =>
  Object.fromEntries(Object.values(products).map((each) => [each.productName, each.inStock]));

/** A marketplace that holds the fixture's data as it was: a sandbox would upgrade it at its start. */
async function oldMarketplace() {
  const records = openRecords(join(copyOfFixture(), 'sandbox'));
  const database = new Database(new TreeStore(records.connection), new Rules({ rules: {} }));
  const before = JSON.parse(getJson(database, 'owner', [], new URLSearchParams()));
  records.close();
  const sandbox = await startTestSandbox();
  onTestFinished(() => sandbox.close());
  await sandbox.set('', before);

  const companyId = Object.keys(before.Company).find((id) => !id.startsWith('sample-'))!;
  const orders = Object.fromEntries(
    Object.entries(before.Company[companyId].Orders).map(([id, { frozen }]) => [
      frozen.reference,
      { ...frozen, id, path: `Company/${companyId}/Orders/${id}` },
    ]),
  );
  return { sandbox, before, companyId, orders };
}

async function upgrade(sandbox: TestSandbox) {
  const office = new Office(officeDatabase(sandbox.address), console.error);
  const steps: UpgradeStep[] = [];
  while (!steps.at(-1)?.done) steps.push(await office.transact(upgradeStep));
  return steps;
}

async function contentsOf(desk: TestDesk) {
  const { orders } = await desk.call('orders.list', {});
  return {
    orders: Object.fromEntries(
      orders.map((order) => [
        order.reference,
        [order.status, order.payable, order.payments.length, order.cases.length].join(),
      ]),
    ),
    count: orders.length,
    approvals: (await desk.call('approvals.list', {})).rows.map(({ myTurn, total }) => [
      myTurn,
      total,
    ]),
    budgets: (await desk.call('budgets.list')).map(({ amount }) => amount),
    members: (await desk.call('team.get'))!.members.length,
  };
}

const CONTENTS = {
  orders: {
    Held: 'OnHold,10000,0,0',
    Short: 'OnHold,270000,0,0',
    Accepted: 'Pending,30000,1,0',
    Ready: 'ReadyToShip,40000,1,0',
    Shipped: 'Shipped,50000,0,0',
    Delivered: 'Delivered,60000,1,1',
    Cancelled: 'Cancelled,70000,0,0',
    Approved: 'OnHold,80000,0,0',
    Unsent: 'OnHold,100000,0,0',
  },
  count: 9,
  approvals: [
    [true, 90000],
    [false, 80000],
  ],
  budgets: [1_00_000_00],
  members: 2,
};

test('the folder opens whole, and its unsent checkout is placed once', async () => {
  const dataDir = copyOfFixture();
  const start = () => startSandbox({ folder: join(dataDir, 'sandbox'), products: 0 });
  await (await start()).stop();
  const sandbox = await start();
  const source = { id: 'sandbox', sandbox: true, locate: async () => sandbox.address };
  const desk = openTestDesk(unreachable(source), { dataDir });
  onTestFinished(async () => {
    await desk.close();
    await sandbox.stop();
  });

  expect(await desk.call('app.status')).toMatchObject({ waiting: 2, warnings: [] });
  expect(await contentsOf(desk)).toEqual(CONTENTS);

  await desk.restart(source);
  await desk.allSent();
  expect(await desk.call('outbox.list')).toEqual([]);
  await eventually(async () => expect(await contentsOf(desk)).toEqual(CONTENTS));
  const database = officeDatabase(sandbox.address);
  // Three of them are the demo buyer's.
  expect(await database.keys('OrderIndex')).toHaveLength(12);
  expect(stockIn((await database.get(SPANNERS))!)).toEqual({ ...STOCK, 'Sample spanner': 63 });
});

test('two upgrades at once do each order once, and a third changes nothing', async () => {
  const { sandbox, before, companyId, orders } = await oldMarketplace();
  const steps = (await Promise.all([upgrade(sandbox), upgrade(sandbox)])).flat();

  expect(sumOf(steps, (step) => step.orders)).toBe(11);
  expect(Object.values(await sandbox.read(`Company/${companyId}/CostCentres`))).toEqual(
    Object.values(before.Company[companyId].Budgets).map(({ costCentre }) => costCentre),
  );
  expect(sumOf(steps, (step) => step.tookStock)).toBe(2);
  expect(steps.flatMap((step) => step.short)).toEqual([
    { orderId: orders.Short.id, reason: 'Sample drill: 5 wanted, 3 in stock.' },
  ]);
  expect(stockIn(await sandbox.read(SPANNERS))).toEqual(STOCK);

  const { placedAt, placedBy } = orders.Held;
  expect(await sandbox.read(spendTallyPath(companyId, 'maintenance', placedAt))).toBe(5_400_00);
  expect(await sandbox.read(dayTallyPath(companyId, placedBy.uid, placedAt))).toBe(4_600_00);
  const approved = dayTallyPath(companyId, orders.Approved.placedBy.uid, placedAt);
  expect(await sandbox.read(approved)).toBeNull();

  const after = await sandbox.read('');
  expect(Object.values(after.Registers.transfers)).toEqual([
    { companyId, amount: 700_00, used: 700_00 },
  ]);
  // Again, three are the demo buyer's.
  expect(Object.keys(after.Registers.invoices)).toHaveLength(5);
  expect([before.OperatorTurn > 0, after.OperatorTurn]).toEqual([true, undefined]);
  for (const { id } of [orders.Held, orders.Approved])
    Object.assign(before.Company[companyId].Orders[id], { stockTaken: true, neverLapses: true });
  // The markers are for the sandbox's own samples, which the fixture replaced.
  const withoutAdditions = (node) =>
    JSON.parse(
      JSON.stringify(node, (key, value) =>
        ['version', 'Deleted', 'CostCentres'].includes(key) ? undefined : value,
      ),
    );
  expect([withoutAdditions(after.Company), after.User]).toEqual([before.Company, before.User]);

  const nothing = { done: true, orders: 0, tookStock: 0, short: [], unreadable: [] };
  expect(await upgrade(sandbox)).toEqual([nothing]);
  expect(await sandbox.read('')).toEqual(after);
  expect(await sandbox.operator().office.run('operator.upgrade', {})).toEqual(nothing);
  await expect(sandbox.user().office.run('operator.upgrade', {})).rejects.toMatchObject({
    code: 'forbidden',
  });
});

test('it goes on over many steps, past odd orders, and keeps registers that were filled', async () => {
  const { sandbox, before, companyId, orders } = await oldMarketplace();
  const { Held, Accepted, Approved, Ready } = orders;
  const copy = before.Company[companyId].Orders[Accepted.id];
  const copies = Array.from({ length: 150 }, (_, n) => [
    [`OrderIndex/${Accepted.id}${n}`, { companyId }],
    [`${Accepted.path}${n}`, copy],
  ]);
  const list = (name: string) => `User/${Approved.placedBy.uid}/${name}/${Approved.groupKey}`;
  await sandbox.update({
    ...Object.fromEntries(copies.flat()),
    Registers: { filled: true, transfers: { earlier: { companyId, amount: 1, used: 1 } } },
    'OrderIndex/lost': { companyId: 'no.such' },
    [`${Ready.path}/frozen/lines`]: 'damaged',
    [`${Held.path}/frozen/costCentre`]: 'क'.repeat(200),
    // A seller site has taken this one on.
    [list('Pending')]: await sandbox.read(list('OnHold')),
    [list('OnHold')]: null,
  });

  const steps = await upgrade(sandbox);
  expect(steps.filter((step) => step.orders > 0)).toHaveLength(2);
  expect(steps.flatMap((step) => step.unreadable)).toEqual([Ready.id, 'lost']);
  expect(await sandbox.read(spendTallyPath(companyId, 'Maintenance', Held.placedAt))).toBe(
    5_400_00 - 400_00 - 100_00 + 150 * 300_00,
  );
  expect(stockIn(await sandbox.read(SPANNERS))).toEqual({ ...STOCK, 'Sample spanner': 81 });
  expect(await sandbox.read('Registers')).toEqual({
    transfers: { earlier: { companyId, amount: 1, used: 1 } },
  });
});
