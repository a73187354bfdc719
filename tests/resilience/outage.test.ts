import { setImmediate } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { USUAL_TDS } from '../../src/domain/payment-runs/tds.ts';
import { checkMarketplace } from '../../src/main/platform/firebase/check.ts';
import { Link } from '../../src/main/platform/sync/link.ts';
import {
  eventually,
  listProduct,
  openTestDesk,
  type Person,
  type TestDesk,
} from '../support/desk.ts';
import { openFaultyLine } from '../support/faulty-line.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

type Line = Awaited<ReturnType<typeof openFaultyLine>>;

const PATIENT = 60_000;
const timing = { retry: 20, patience: PATIENT };
let sandbox: TestSandbox;
let toDatabase: Line;
let toOffice: Line;
let toAuth: Line;
let toStorage: Line;
let desk: TestDesk;
let buyer: Person;
let product: Awaited<ReturnType<typeof listProduct>>;
let answers = 0;

const lines = () => [toDatabase, toOffice, toAuth, toStorage];
const stall = () => lines().forEach((line) => line.fail('stall'));
const mend = () => lines().forEach((line) => line.fail(null));
const askForReset = () => desk.call('account.requestPasswordReset', { email: buyer.email });
const orders = async () => (await desk.call('orders.list', {})).orders;
const throughLines = () => ({
  ...sandbox.address,
  officeUrl: `${toOffice.origin}/office`,
  emulators: { database: toDatabase.origin, auth: toAuth.origin, storage: toStorage.origin },
});

beforeAll(async () => {
  sandbox = await startTestSandbox();
  const { database, auth, storage } = sandbox.address.emulators!;
  const open = (target: string) =>
    openFaultyLine(target, (chunk) => (answers += Number(chunk.includes('HTTP/1.1'))));
  [toDatabase, toOffice, toAuth, toStorage] = await Promise.all([
    open(database),
    open(database),
    open(auth),
    open(storage),
  ]);
  product = await listProduct(sandbox);
  desk = openTestDesk({ ...sandbox.source, locate: async () => throughLines() }, { timing });
  buyer = await desk.register();
  await desk.sees(product);
  await desk.allSent();
});

afterEach(async () => {
  timing.patience = PATIENT;
  mend();
  await desk.call('app.workOffline', { on: false });
  await desk.call('app.checkConnection');
  await desk.goes('online');
});

afterAll(async () => {
  await desk.close();
  for (const line of lines()) line.close();
  await sandbox.close();
});

test('a call that meets a silent line turns the desk offline, and still gets its late answer', async () => {
  timing.patience = 300;
  stall();
  const asking = askForReset();
  await desk.goes('offline');
  mend();
  await expect(asking).resolves.toHaveProperty('sandboxCode');
});

test('news of a changed network finds a silent line, with nothing waiting', async () => {
  timing.patience = 300;
  stall();
  await desk.call('app.checkConnection');
  await desk.goes('offline');
});

test('an order that waits on a silent line is placed once', async () => {
  await desk.add(product);
  await desk.allSent();
  const [before, input] = [await orders(), await desk.paymentInput()];
  toOffice.fail('stall');
  timing.patience = 600;
  await desk.call('checkout.place', input);
  stall();
  await desk.goes('offline');
  timing.patience = PATIENT;
  mend();
  await desk.allSent();
  expect(await orders()).toHaveLength(before.length + 1);
});

test('Work offline cuts every service off, and what waited is sent afterwards', async () => {
  const before = await orders();
  await desk.call('app.workOffline', { on: true });
  expect(await desk.call('app.status')).toMatchObject({
    connection: 'offline',
    workingOffline: true,
  });
  await desk.add(product);
  await desk.checkOut();
  await desk.call('app.checkConnection');
  await expect(askForReset()).rejects.toMatchObject({
    code: 'offline',
  });

  const heard = answers;
  const checks = await checkMarketplace(throughLines());
  expect(checks.filter(({ problem }) => problem === null)).toEqual([]);
  await expect(
    fetch(`${toOffice.origin}/office`, { method: 'POST', body: '{}' }),
  ).rejects.toThrow();
  expect(answers).toBe(heard);
  expect(await desk.call('app.status')).toMatchObject({ connection: 'offline' });
  expect((await orders()).filter(({ unsent }) => unsent !== null)).toHaveLength(1);

  await desk.call('app.workOffline', { on: false });
  await desk.allSent();
  expect((await orders()).filter(({ unsent }) => unsent === null)).toHaveLength(before.length + 1);
});

test('offline, what cannot wait is refused before it is sent', async () => {
  const ask = () => desk.call('runs.setTds', { ...USUAL_TDS, isOn: true });
  await desk.call('app.workOffline', { on: true });
  await expect(ask()).rejects.toThrow('You are offline, and this needs a connection.');
  await desk.call('app.workOffline', { on: false });
  await desk.goes('online');
  expect(await desk.call('runs.tds')).toMatchObject({ isOn: false });
});

test('with only the socket down, the office is still asked', async () => {
  const link = new Link({ source: sandbox.source, events: { changed() {} }, log: console, timing });
  onTestFinished(() => link.close());
  const { live, office } = await link.reach();
  await eventually(() => expect(link.state).toBe('online'));
  live.hold(true);
  await eventually(() => expect(link.state).toBe('offline'));
  await expect(office.run('enquiries.send', {})).rejects.toMatchObject({ code: 'invalid' });
});

test('Work offline ends a request that is under way', async () => {
  stall();
  const asking = askForReset().catch((error: unknown) => error);
  await setImmediate();
  await desk.call('app.workOffline', { on: true });
  expect(await asking).toMatchObject({ code: 'offline' });
});

test('a real marketplace has no Work offline', async () => {
  const real = openTestDesk({ ...sandbox.source, sandbox: false });
  onTestFinished(() => real.close());
  await expect(real.call('app.workOffline', { on: true })).rejects.toMatchObject({
    code: 'forbidden',
  });
  await real.goes('online');
});
