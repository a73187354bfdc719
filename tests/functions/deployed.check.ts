// A real desk orders through the deployed bundle. `node scripts/functions.js` runs this.
import { subscribe } from 'node:diagnostics_channel';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { recordPath } from '../../src/domain/product-record.ts';
import { checkMarketplace } from '../../src/main/platform/firebase/check.ts';
import { OfficeClient } from '../../src/marketplace/office-client.ts';
import { CURRENT_FORMAT, FORMAT, RATE_COUNTS } from '../../src/marketplace/office-records.ts';
import { PRODUCTS } from '../../src/marketplace/paths.ts';
import { eventually, listProduct, openTestDesk } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { startFunctions } from './emulator.ts';

const LINES = 5;

const sandbox = await startTestSandbox();
const functions = await startFunctions(sandbox.address);
const address = { ...sandbox.address, officeUrl: functions.officeUrl };
const clientOf = ({ token }) => new OfficeClient(address, async () => token);

afterEach(({ task }) => {
  if (task.result?.state === 'fail') console.error(functions.log());
});
afterAll(async () => {
  await functions.stop();
  await sandbox.close();
});

/** What the function asked of the database, for docs/reference/marketplace.md. */
const traffic = { reads: 0, writes: 0, bytesRead: 0, bytesWritten: 0 };
subscribe('http.server.request.start', ({ request, response, socket }) => {
  if (!request.url.includes('auth_variable_override')) return;
  const before = socket.bytesWritten;
  traffic[request.method === 'GET' ? 'reads' : 'writes'] += 1;
  traffic.bytesWritten += Number(request.headers['content-length'] ?? 0);
  response.on('finish', () => (traffic.bytesRead += socket.bytesWritten - before));
});

test('the office waits for its upgrade, which only an operator can do', async () => {
  const problem = async () =>
    (await checkMarketplace(address)).find(({ part }) => part === 'office')!.problem;
  await sandbox.set(FORMAT, null);
  expect(await problem()).toContain('wholesale operator upgrade');
  await expect(clientOf(sandbox.user()).run('operator.upgrade', {})).rejects.toMatchObject({
    code: 'forbidden',
  });
  const operator = clientOf(sandbox.operator());
  while (!(await operator.run('operator.upgrade', {})).done);
  expect(await sandbox.read(FORMAT)).toBe(CURRENT_FORMAT);
  expect(await problem()).toBeNull();
});

test('the scheduled function runs the jobs', async () => {
  await sandbox.set(`${RATE_COUNTS}/h1/somebody/p1`, 1);
  await functions.bundle().jobs.run();
  expect(await sandbox.read(`${RATE_COUNTS}/h1`)).toBeNull();
});

test('without a sender the functions name no secret, and say that mail is off', async () => {
  const { tend } = functions.bundle().mail;
  expect(tend.__endpoint.secretEnvironmentVariables ?? []).toEqual([]);
  await tend.run();
  expect(await sandbox.read('Mail/isOn')).toBe(false);
});

test('a trigger numbers a record that was changed without the office', async () => {
  const ref = 'Company/sample-demo-company/PointsLedger/by-hand';
  const delta = { kind: 'adjusted', points: 1, at: 1 };
  await sandbox.set(ref, delta);
  const first = await eventually(async () => {
    const version = await sandbox.read(`${ref}/version`);
    expect(version).not.toBeNull();
    return version;
  });
  const event = { ref, instance: 'demo-wholesale', firebasedatabasehost: 'firebasedatabase.app' };
  await functions.bundle().follow.PointsLedger({ ...event, data: { data: null, delta } });
  expect(await sandbox.read(`${ref}/version`)).toBe(first + 1);
});

test('requests that race for one id get one outcome', async () => {
  const office = clientOf(sandbox.user());
  const names = ['withdraw', 'operator.upgrade', 'withdraw', 'operator.upgrade'];
  const outcomes = await Promise.all(
    names.map((name) => office.send({ id: 'raced-for', name, input: {} })),
  );
  expect(outcomes).toEqual(names.map(() => outcomes[0]));
});

test("a desk's order takes its stock once, and needs a token", async ({ onTestFinished }) => {
  const fetched = vi.spyOn(globalThis, 'fetch');
  const products = await Promise.all(Array.from({ length: LINES }, () => listProduct(sandbox)));
  const expectStockTakenOnce = async () => {
    for (const product of products)
      expect(await sandbox.read(`${PRODUCTS}/${recordPath(product)}/inStock`)).toBe(997);
  };
  const desk = openTestDesk({ ...sandbox.source, locate: async () => address });
  onTestFinished(() => desk.close());
  await desk.register();
  await desk.sees(...products);
  for (const product of products) await desk.add(product, 3);
  await desk.allSent();

  for (const count in traffic) traffic[count] = 0;
  await desk.checkOut();
  await desk.allSent();
  await expectStockTakenOnce();
  console.log(`An order of ${LINES} lines:`, traffic);

  const [, order] = fetched.mock.calls.find(
    ([url, init]) => url === address.officeUrl && String(init.body).includes('"checkout.place"'),
  );
  const sendAgain = async (headers) =>
    (await fetch(address.officeUrl, { method: 'POST', body: order.body, headers })).json();
  const { writes } = traffic;
  expect(await sendAgain(order.headers)).toMatchObject({ result: { status: 'done' } });
  expect(await sendAgain({ 'content-type': 'application/json' })).toMatchObject({
    error: { status: 'UNAUTHENTICATED' },
  });
  expect(traffic.writes).toBe(writes);
  await expectStockTakenOnce();
});
