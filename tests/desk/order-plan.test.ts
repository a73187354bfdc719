import { afterAll, expect, test } from 'vitest';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { eventually, listProduct, openTestDesk, unreachable } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

test('a list for two plants is planned offline, placed once, and its second group approved', async () => {
  const pump = await listProduct(sandbox, { productId: 'PUMP-1', kPrice: 10_000, mrp: 10_000 });
  await desk.call('account.login', { method: 'sample', uid: SANDBOX_ACCOUNTS.buyer.uid });
  await desk.sees(pump);
  await eventually(async () => expect(await desk.call('budgets.list')).not.toEqual([]));
  const { id: companyId, sites } = await desk.call('company.get');
  const costCentre = 'Plans';
  await sandbox.user(SANDBOX_ACCOUNTS.admin).office.run('budgets.save', {
    companyId,
    budget: { costCentre, period: 'month', amount: null },
  });
  await eventually(async () =>
    expect(JSON.stringify(await desk.call('budgets.list'))).toContain(costCentre),
  );
  const source = `SKU,Qty,Plant,PR No,Need by
PUMP-1,2,Chennai plant,PR-7,15/01/2099
PUMP-1,2,,PR-8,`;
  const { entries } = await desk.call('quickOrder.read', { source });
  await expect(desk.call('quickOrder.addToCart', { entries })).rejects.toThrow('cannot keep');
  const { lines } = await desk.call('quickOrder.toPlan', { entries });

  await desk.restart(unreachable(sandbox.source));
  const plan = (planId: string, given = lines) => ({
    planId,
    lines: given,
    costCentre,
    method: 'bank',
  });
  const { groups } = await desk.call('orderPlan.price', plan('one'));
  expect(groups).toMatchObject([
    { site: { name: 'Chennai plant' }, delivery: { placeOfSupply: '33' }, approval: null },
    { site: { id: sites[0].id }, approval: expect.stringContaining('₹20,000.00 ordered today') },
  ]);
  const direct = { total: 20_000_00, needsApproval: false };
  const place = (expected: object[]) => desk.call('orderPlan.place', { ...plan('one'), expected });
  await expect(place([direct, direct])).rejects.toThrow('Nothing was ordered');
  await expect(
    desk.call('orderPlan.place', { ...plan('one'), costCentre: '', expected: [] }),
  ).rejects.toThrow('cost centres');
  const expected = [direct, { ...direct, needsApproval: true }];
  await Promise.all([place(expected), place(expected)]);
  const outcomes = (planId = 'one') => desk.call('orderPlan.outcomes', { planId });
  const waiting = { unsent: { state: 'waiting' } };
  expect(await outcomes()).toMatchObject([waiting, waiting]);

  await desk.restart();
  await desk.allSent();
  await place(expected);
  const [first, second] = await outcomes();
  expect([first, second]).toMatchObject([
    { unsent: null, orders: [{ billTo: { gstin: expect.stringMatching(/^33/) } }] },
    { unsent: null, orders: [], request: 'pending' },
  ]);
  const { lines: ordered } = await desk.call('orders.get', { id: first.orders[0].id });
  expect(ordered).toMatchObject([{ requiredBy: '2099-01-15', indents: [{ number: 'PR-7' }] }]);
  await sandbox.user(SANDBOX_ACCOUNTS.approver).office.run('approvals.decide', {
    ...{ companyId, checkoutId: second.checkoutId },
    outcome: 'approved',
  });
  await eventually(async () => expect((await outcomes())[1].orders).toHaveLength(1));

  await desk.restart(unreachable(sandbox.source));
  await desk.call('orderPlan.place', { ...plan('two', [lines[0]]), expected: [expected[1]] });
  await desk.call('outbox.discard', { id: (await outcomes('two'))[0].unsent.commandId });
  expect(await desk.call('orderPlan.discarded', { planId: 'two' })).toEqual([
    { ...lines[0], costCentre },
  ]);
  expect(await desk.call('outbox.list')).toEqual([]);
});
