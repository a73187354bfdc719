import { afterAll, expect, test } from 'vitest';
import { financialYearOf, formatDate, isoDate } from '../../src/domain/dates.ts';
import { describePayment } from '../../src/domain/dispatch.ts';
import { pushKey, readableCode } from '../../src/domain/ids.ts';
import { ledgerRows } from '../../src/domain/invoices/ledger.ts';
import { claimsOn } from '../../src/domain/payment-runs/claims.ts';
import { runState } from '../../src/domain/payment-runs/run.ts';
import { deductionOn, USUAL_TDS } from '../../src/domain/payment-runs/tds.ts';
import { paymentStatus } from '../../src/domain/payment.ts';
import { balanceDue, unconfirmedCash, unconfirmedMoney } from '../../src/domain/settlement.ts';
import { planStatement, recordStatement } from '../../src/main/features/bank/load-statement.ts';
import { readBankStatement } from '../../src/main/platform/bank-statements/read-statement.ts';
import { readOrder } from '../../src/marketplace/order-record.ts';
import { readRun } from '../../src/marketplace/run-record.ts';
import { eventually, GSTIN, openTestDesk } from '../support/desk.ts';
import { newCompany, newSeller } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const operator = sandbox.operator().office;
const seller = await newSeller(sandbox, GSTIN.karnataka);
const bank = { holder: 'Test Traders', number: '001234567890', ifsc: 'TEST0000001' };
await sandbox.update({
  [`${seller.path}/Bank/verified`]: bank,
  'Admin/Settings/bank': {
    name: 'Bank',
    holder: 'Market',
    account: '99887766',
    ifsc: 'TEST0000002',
  },
});
const company = await newCompany(sandbox);
const [finance, approver] = [await company.member('finance'), await company.member('approver')];
const companyId = company.id;
const today = isoDate(Date.now());
const INVOICE = `invoice:${financialYearOf(Date.now())}:7`;
let serial = 0;
const newUtr = () => `TESTN${String(++serial).padStart(11, '0')}`;

/** One piece on credit at this many rupees before 18% IGST. */
async function ordered(rupees: number, { by = 'seller', owner = companyId, ...more } = {}) {
  const id = `261225-${readableCode(8)}-1`;
  const [taxable, igst, total, at] = [rupees * 100, rupees * 18, rupees * 118, Date.now()];
  const line = {
    ...{ n: 1, productKey: 'k', path: 'a/k', productId: 'k', name: 'Pump', unit: 'piece' },
    ...{ gstRate: 18, quantity: 1, kPrice: 1, unitPrice: total, mrp: total, returnable: true },
    ...{ taxable, igst, total, cgst: 0, sgst: 0, unsplit: 0 },
  };
  const frozen = {
    ...{ checkoutId: id, poNumber: `PO/${++serial}`, placedAt: at, groupKey: id, lines: [line] },
    ...{ placedBy: { uid: 'u', name: 'Buyer' }, billTo: { name: 'Test Works' }, pointsUsed: 0 },
    ...{ seller: { id: GSTIN.karnataka, gstin: GSTIN.karnataka, name: 'Test Traders' } },
    ...{ payment: { method: 'credit' }, payable: total },
  };
  const shipment = { items: [{ line: 0, quantity: 1 }], carrier: 'c', trackingNumber: 't' };
  const counted = [{ line: 0, received: 1, short: 0, damaged: 0 }];
  const path = `Company/${owner}/Orders/${id}`;
  await sandbox.update({
    [path]: {
      ...{ frozen, status: 'Delivered', credit: { by, days: 30 } },
      shipments: {
        S1: { ...shipment, invoiceNumber: '7', invoiceDate: today, shippedAt: at, deliveredAt: at },
      },
      receipts: { R1: { shipmentId: 'S1', name: 'Stores', at, items: counted } },
      ...more,
    },
    [`OrderIndex/${id}`]: { companyId: owner, uid: 'u', poNumber: frozen.poNumber, at },
  });
  const item = (amount = total, kind: 'invoice' | 'advance' | 'credit' = 'invoice') => ({
    ...{ kind, orderId: id, invoice: kind === 'invoice' ? INVOICE : null, amount },
  });
  return { id, path, item, read: async () => readOrder(id, await sandbox.read(path))!.order };
}

async function made(...items: object[]) {
  const place = { companyId, id: pushKey() };
  await finance.office.run('runs.make', { ...place, items: items as never, note: '' });
  const read = async () =>
    readRun(place.id, await sandbox.read(`${company.path}/PaymentRuns/${place.id}`))!;
  const approve = () => approver.office.run('runs.approve', place);
  const pay = (reference = newUtr()) =>
    finance.office.run('runs.pay', {
      ...place,
      payments: [{ transfer: 0, reference, date: today }],
    });
  return { place, read, approve, pay, remittance: `${companyId}~${place.id}~0` };
}

test('only finance makes a run, a second person decides, and no rupee is in two', async () => {
  const order = await ordered(1000);
  const buyer = await company.member('buyer');
  const input = { companyId, id: pushKey(), items: [order.item()], note: '' };
  await expect(sandbox.user().office.run('runs.make', input)).rejects.toThrow('no longer a member');
  await expect(buyer.office.run('runs.make', input)).rejects.toThrow('cannot make or pay');
  await expect(buyer.rest.get(`${company.path}/PaymentRuns`)).rejects.toThrow();
  await expect(made(order.item(1180_01))).rejects.toThrow('Only ₹1,180.00');

  const first = await made(order.item(1000_00));
  await expect(made(order.item(180_01))).rejects.toThrow('in another open run');
  await expect(finance.office.run('runs.approve', first.place)).rejects.toThrow('You made this');
  await expect(first.pay()).rejects.toThrow('not approved');
  await approver.office.run('runs.reject', { ...first.place, reason: 'Next week' });

  const second = await made(order.item());
  await sandbox.set(`${seller.path}/Bank/verified/number`, '111111111111');
  await expect(second.approve()).rejects.toThrow('another bank account');
  await sandbox.set(`${seller.path}/Bank/verified`, bank);
  await sandbox.update({
    [`${order.path}/receipts/R1/items/0`]: { line: 0, received: 0, short: 1, damaged: 0 },
  });
  await expect(second.approve()).rejects.toThrow('has changed: the run has ₹1,180.00, and nothing');
});

test('an advance and a credit are paid once, and a denial frees both', async () => {
  const paidOver = { payments: { N0001: { amount: 168_00, at: 1 } } };
  const [invoiced, overpaid] = [await ordered(1000), await ordered(100, paidOver)];
  const ahead = await ordered(200, { status: 'Pending', shipments: null, receipts: null });
  await expect(made(overpaid.item(50_00, 'credit'))).rejects.toThrow('more than this run pays');
  const items = [invoiced.item(), ahead.item(100_00, 'advance'), overpaid.item(50_00, 'credit')];
  const balances = () =>
    Promise.all([invoiced, ahead, overpaid].map(async (each) => balanceDue(await each.read())));

  const [denied, utr] = [await made(...items), newUtr()];
  await denied.approve();
  await denied.pay(utr);
  await expect(denied.pay()).rejects.toThrow('already');
  await expect(finance.office.run('runs.cancel', { ...denied.place, reason: 'x' })).rejects.toThrow(
    'cannot be cancelled',
  );
  expect(await balances()).toEqual([0, 136_00, 0]);
  expect(paymentStatus(await invoiced.read())).toBe('Awaiting confirmation');
  const answer = { as: 'seller', id: denied.remittance } as const;
  const other = await newSeller(sandbox, GSTIN.maharashtra);
  await expect(other.owner.office.run('remittances.confirm', answer)).rejects.toThrow('No such');
  await seller.owner.office.run('remittances.deny', { ...answer, reason: 'Not in our account' });
  expect(await balances()).toEqual([1180_00, 236_00, -50_00]);

  const again = await made(...items);
  await again.approve();
  await again.pay(utr);
  expect(await sandbox.read(`${seller.path}/Remittances/${again.remittance}/amount`)).toBe(1230_00);
  await seller.owner.office.run('remittances.confirm', { as: 'seller', id: again.remittance });
  expect(await balances()).toEqual([0, 136_00, 0]);
  expect(paymentStatus(await invoiced.read())).toBe('Paid');
  expect(runState(await again.read())).toBe('paid');
  const copy = readOrder(invoiced.id, await sandbox.read(`${seller.path}/Orders/${invoiced.id}`));
  expect(ledgerRows(copy!.order)).toEqual(ledgerRows(await invoiced.read()));
});

test('a credit is set off or paid back, never both', async () => {
  const paidOver = { payments: { N0001: { amount: 168_00, at: 1 } } };
  const [invoiced, overpaid] = [await ordered(1000), await ordered(100, paidOver)];
  const refund = ({ id }: { id: string }) => operator.run('operator.refund', { order: id });
  const run = await made(invoiced.item(500_00), overpaid.item(50_00, 'credit'));
  await expect(refund(overpaid)).rejects.toThrow('in an open payment run');
  await run.approve();
  await expect(refund(overpaid)).rejects.toThrow('in an open payment run');
  await run.pay();
  await expect(refund(overpaid)).rejects.toThrow('No more than is due');

  const other = await ordered(100, paidOver);
  const items = [(await ordered(1000)).item(), other.item(50_00, 'credit')];
  expect(describePayment(await other.read())).toBe('Refund due: ₹50.00 to the buyer');
  await finance.office.run('runs.cancel', { ...(await made(...items)).place, reason: 'Later' });
  await refund(other);
  await expect(made(...items)).rejects.toThrow('Nothing of it is open');
});

test('an approved advance outlives the shipment, while the order owes that much', async () => {
  const order = await ordered(200, { status: 'Shipped', receipts: null });
  const shipments = await sandbox.read(`${order.path}/shipments`);
  await sandbox.update({ [`${order.path}/shipments`]: null });
  const run = await made(order.item(236_00, 'advance'));
  await run.approve();
  await sandbox.set(`${order.path}/shipments`, shipments);
  await finance.office.run('runs.export', run.place);
  await sandbox.set(`${order.path}/payments/N0001`, { amount: 36_00, at: 1 });
  await expect(finance.office.run('runs.export', run.place)).rejects.toThrow(
    'only ₹200.00 can be paid now. The order was paid, credited or lowered since. Mark that payee’s',
  );
});

test.each(['before', 'after'])(
  'the marketplace’s statement, loaded %s the reference, confirms it once',
  async (when) => {
    const [order, utr] = [await ordered(when.length * 100, { by: 'marketplace' }), newUtr()];
    const { amount } = order.item();
    const id = `${today}_${amount}_1`;
    const load = () =>
      operator.run('bank.record', {
        ...{ id, date: today, amount, narration: `NEFT ${utr}`, reference: '', balance: null },
        ...{ transfer: utr, shares: [], suggestions: [], note: null, file: 'bank.csv' },
      });
    const run = await made(order.item());
    await run.approve();
    if (when === 'before') await load();
    await run.pay(utr);
    if (when === 'after') {
      expect(unconfirmedCash(await order.read())).toBe(0);
      await expect(
        operator.run('operator.confirmCash', { order: order.id, amount }),
      ).rejects.toThrow('No cash');
      await expect(
        operator.run('operator.pay', { order: order.id, amount, reference: utr }),
      ).rejects.toThrow('recorded already');
      expect(await sandbox.read(`Operations/all/Inbox/payment~${run.remittance}/amount`)).toBe(
        amount,
      );
      await load();
    }
    expect((await order.read()).payments).toMatchObject([{ amount, reference: utr }]);
    expect(unconfirmedMoney(await order.read())).toBe(0);
    expect(await sandbox.read(`Operations/all/Credits/${id}/byHand`)).toBe(amount);
    expect(await sandbox.read(`Operations/all/Inbox/payment~${run.remittance}`)).toBeNull();
    expect(await sandbox.read(`Operations/all/Inbox/credit~${id}`)).toBeNull();
  },
);

/** A run to the marketplace, and a statement with its credit under a code in no UTR's usual form. */
async function oddTransfer(short = 0) {
  const order = await ordered(1000 + serial, { by: 'marketplace' });
  const [utr, { amount }] = [`HDFCN${52026123100000 + serial}`, order.item()];
  const credit = `${today}_${amount - short}_1`;
  const run = await made(order.item());
  await run.approve();
  const text = `Date,Narration,Ref No,Debit,Credit
${formatDate(Date.now())},NEFT CR-TEST WORKS-PR26270002T001,${utr},,${(amount - short) / 100}`;
  const { rest } = sandbox.operator();
  const steps = {
    load: async () =>
      recordStatement(operator, await planStatement(rest, await readBankStatement(text), 'a.csv')),
    record: () => run.pay(utr),
    confirm: () => operator.run('remittances.confirm', { as: 'operations', id: run.remittance }),
    pay: () => operator.run('operator.pay', { order: order.id, amount, reference: utr }),
    match: () =>
      operator.run('bank.assign', {
        ...{ id: credit, left: amount - short },
        to: [{ order: order.id, amount: amount - short }],
      }),
  };
  return { order, amount, credit, run, steps };
}

// A step with ! is refused.
test.each([
  'load record confirm! match! pay! load',
  'load match pay! record confirm!',
  'load pay match! record',
  'record confirm load match! pay!',
  'pay load match! record',
])('one transfer counts once: %s', async (sequence) => {
  const { order, amount, credit, run, steps } = await oddTransfer();
  for (const name of sequence.split(' ')) {
    const step = steps[name.replace('!', '')]();
    await (name.endsWith('!') ? expect(step, name).rejects.toThrow('already') : step);
  }
  expect((await order.read()).payments).toMatchObject([{ amount }]);
  expect(runState(await run.read())).toBe('paid');
  expect(await sandbox.read(`Operations/all/Inbox/payment~${run.remittance}`)).toBeNull();
  expect(await sandbox.read(`Operations/all/Inbox/credit~${credit}`)).toBeNull();
});

test('no more is counted than the statement shows', async () => {
  const { steps: loadedFirst } = await oddTransfer(100_00);
  await loadedFirst.load();
  await expect(loadedFirst.record()).rejects.toThrow('bank statement shows');
  await expect(loadedFirst.pay()).rejects.toThrow('bank statement shows');

  const { steps: loadedLast } = await oddTransfer(100_00);
  await loadedLast.record();
  await loadedLast.load();
  await expect(loadedLast.confirm()).rejects.toThrow('bank statement shows');
  await expect(loadedLast.match()).rejects.toThrow('recorded already');
});

test('₹48 lakh so far and an invoice of ₹5 lakh: ₹300, once, also in parts', async () => {
  const purchase = { account: 'AABCR1718E-2026', value: 5_00_000_00 };
  expect(deductionOn(purchase, { bought: 53_00_000_00, taxed: 0 }, USUAL_TDS).tds).toBe(300_00);
  expect(deductionOn(purchase, { bought: 58_00_000_00, taxed: 3_00_000_00 }, USUAL_TDS).tds).toBe(
    500_00,
  );
  expect(deductionOn(purchase, { bought: 50_00_000_00, taxed: 0 }, USUAL_TDS).tds).toBe(0);

  const order = await ordered(5_00_000, { status: 'ReadyToShip', shipments: null, receipts: null });
  const year = financialYearOf(Date.now());
  const bought = () => sandbox.read(`Office/Tds/${companyId}/totals/AABCR1718E-${year}/bought`);
  const earlier = (await bought()) ?? 0;
  const papers = { carrier: 'c', trackingNumber: 't', invoiceNumber: '7', invoiceDate: today };
  await operator.run('operator.ship', { order: order.id, ...papers });
  expect(await bought()).toBe(earlier + 5_00_000_00);
  const items = [{ line: 0, received: 1, short: 0, damaged: 0 }];
  await sandbox.set(`${order.path}/receipts/R1`, { shipmentId: 'N0001', name: 'S', at: 1, items });
  const elsewhere = [{ pan: 'aabcr1718e', year, amount: 48_00_000_00 - earlier }];
  await finance.office.run('runs.setTds', { companyId, ...USUAL_TDS, isOn: true, elsewhere });

  const tdsOf = async (run) => (await run.read()).transfers[0].lines[0].tds;
  await expect(made(order.item(299_00))).rejects.toThrow('at least its TDS of ₹300.00');
  const cancelled = await made(order.item());
  await finance.office.run('runs.cancel', { ...cancelled.place, reason: 'In two parts' });
  const [first, second] = [
    await made(order.item(1_00_000_00)),
    await made(order.item(4_90_000_00)),
  ];
  expect([await tdsOf(first), await tdsOf(second)]).toEqual([300_00, 0]);
  expect((await first.read()).transfers[0]!.lines[0]!.tdsBase).toBe(3_00_000_00);
  await first.approve();
  await first.pay();
  expect((await order.read()).payments).toMatchObject([
    { amount: 1_00_000_00, tds: 300_00, invoice: INVOICE, toSeller: true, unconfirmed: true },
  ]);
  expect(claimsOn(await order.read())).toMatchObject([{ amount: 4_90_000_00 }]);
});

test('beyond the threshold an advance bears TDS, and its invoice only on the rest', async () => {
  await finance.office.run('runs.setTds', { companyId, ...USUAL_TDS, isOn: true, threshold: 0 });
  const order = await ordered(10_000, { status: 'ReadyToShip', shipments: null, receipts: null });
  const paid = async (item: object) => {
    const run = await made(item);
    await run.approve();
    await run.pay();
  };
  await paid(order.item(4720_00, 'advance'));
  const papers = { carrier: 'c', trackingNumber: 't', invoiceNumber: '8', invoiceDate: today };
  await operator.run('operator.ship', { order: order.id, ...papers });
  const items = [{ line: 0, received: 1, short: 0, damaged: 0 }];
  await sandbox.set(`${order.path}/receipts/R1`, { shipmentId: 'N0001', name: 'S', at: 1, items });
  await paid(claimsOn(await order.read())[0]!);
  expect((await order.read()).payments).toMatchObject([
    { amount: 4720_00, tds: 4_72 },
    { amount: 7080_00, tds: 5_28 },
  ]);
});

test('a transfer that an operator has put on its order already is not recorded again', async () => {
  await finance.office.run('runs.setTds', { companyId, ...USUAL_TDS });
  const [order, utr] = [await ordered(100, { by: 'marketplace' }), newUtr()];
  const run = await made(order.item());
  await run.approve();
  await operator.run('operator.pay', { order: order.id, reference: utr });
  await run.pay(utr);
  expect((await order.read()).payments).toHaveLength(1);
  expect(runState(await run.read())).toBe('paid');
});

test('only an operator answers for the marketplace, and a denial frees the reference', async () => {
  const [order, utr] = [await ordered(100, { by: 'marketplace' }), newUtr()];
  for (const answer of ['remittances.deny', 'remittances.confirm'] as const) {
    const run = await made(order.item());
    await run.approve();
    await run.pay(utr);
    const input = { as: 'operations', id: run.remittance, reason: 'Not in our account' } as const;
    await expect(seller.owner.office.run(answer, input)).rejects.toThrow('Only an operator');
    await operator.run(answer, input);
    await expect(operator.run(answer, input)).rejects.toThrow('already');
  }
  expect(paymentStatus(await order.read())).toBe('Paid');
  expect(await sandbox.read(`Registers/transfers/${utr}/used`)).toBe(118_00);
});

test('a desk offers what is open, saves the bank’s sheet, and finds the UTR in a statement', async ({
  onTestFinished,
}) => {
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  const { companyId: owner } = await desk.register();
  await desk.allSent();
  const second = sandbox.user();
  await sandbox.set(`Company/${owner}/Members/${second.uid}`, {
    role: 'finance',
    name: 'F',
    joinedAt: 1,
  });
  await ordered(2_00_000, { owner, udyam: 'micro' });
  await eventually(async () =>
    expect(await desk.call('runs.candidates')).toMatchObject([{ udyam: 'micro' }]),
  );
  const id = pushKey();
  await desk.call('runs.make', { id, items: await desk.call('runs.candidates'), note: '' });
  expect(await desk.call('runs.candidates')).toEqual([]);
  await second.office.run('runs.approve', { companyId: owner, id });

  const { base64 } = await desk.call('runs.export', { id, format: 'csv' });
  const { narration } = (await desk.call('runs.get', { id }))!.transfers[0]!;
  const day = formatDate(Date.now());
  expect(Buffer.from(base64, 'base64').toString()).toContain(
    `RTGS,Test Traders,001234567890,TEST0000001,236000,${day},${narration}`,
  );
  expect(await desk.call('today.piles')).toContainEqual(
    expect.objectContaining({ id: 'runs-to-pay' }),
  );

  const utr = newUtr();
  const read = (...rows: string[]) => {
    const text = ['Date,Narration,Withdrawal,Deposit', ...rows].join('\n');
    return desk.call('runs.readStatement', {
      id,
      file: { name: 'a.csv', mediaType: 'text/csv', base64: btoa(text) },
    });
  };
  const sent = `${day},RTGS DR-${utr}-TEST TRADERS-${narration},236000.00,`;
  expect(await read(sent)).toEqual([{ transfer: 0, reference: utr, date: today, isCertain: true }]);
  expect(await read(sent, `${day},RETURN ${utr},,236000.00`)).toEqual([
    { transfer: 0, problem: 'It came back in row 3. Mark it as failed.' },
  ]);
});
