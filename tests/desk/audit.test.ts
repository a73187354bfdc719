import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { eventually, listProduct, openTestDesk, SITE } from '../support/desk.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());

test('the log says who did what, exports as text, and leaves a desk whose role may not read it', async () => {
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  const product = await listProduct(sandbox, { kPrice: 118 });
  const { uid, companyId, name } = await desk.register();
  await desk.allSent();
  await desk.call('company.saveSite', { ...SITE, name: '=Nashik' });
  await desk.sees(product);
  await desk.add(product, 2);
  const orderId = `${await desk.checkOut()}-1`;
  await desk.allSent();
  await sandbox.operator().office.run('operator.cancel', { order: orderId, note: 'No stock' });

  const deeds = async (query = {}) =>
    (await desk.call('audit.list', { descending: false, ...query })).rows.map(
      ({ by, action, detail }) => [by, action, detail],
    );
  await eventually(async () =>
    expect(await deeds({ subject: 'order' })).toEqual([
      [name, 'Order placed', '₹236.00'],
      ['The marketplace', 'Order cancelled', 'No stock'],
    ]),
  );
  expect(await deeds({ text: 'changed nashik' })).toEqual([
    [name, 'Changed', `Name: ${SITE.name} → =Nashik`],
  ]);
  expect(await deeds({ subject: 'member' })).toEqual([
    [name, 'Joined', 'Role: Admin; Limit: none'],
  ]);
  expect(await deeds({ to: '2020-01-01' })).toEqual([]);

  const { base64 } = await desk.call('tables.export', {
    title: 'Audit log',
    format: 'csv',
    columns: [
      { title: 'When', type: 'time' },
      { title: 'Record', type: 'text' },
      { title: 'Amount', type: 'amount' },
    ],
    rows: [[Date.UTC(2026, 11, 24, 20), '=Nashik', 23_650]],
  });
  expect(Buffer.from(base64, 'base64').toString()).toContain(`"25 Dec 2026, 01:30",'=Nashik,236.5`);

  const becomes = (role: string) => sandbox.set(`Company/${companyId}/Members/${uid}/role`, role);
  const orderCount = async () => (await desk.call('orders.list', {})).total;
  await becomes('requester');
  await eventually(async () => expect(await orderCount()).toBe(0));
  await expect(deeds()).rejects.toThrow('Only admins and finance');
  await becomes('buyer');
  await eventually(async () => expect(await orderCount()).toBe(1));
  await becomes('finance');
  await eventually(async () => expect(await deeds({ subject: 'order' })).toHaveLength(2));
});
