import { createHash } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { DAY, financialYearOf, isoDate } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { answerTo, piecesOf, shippedLines } from '../../src/domain/invoices/drafts.ts';
import { matchInvoices } from '../../src/domain/invoices/match.ts';
import { quotedLine } from '../../src/domain/quotes/quoted-line.ts';
import { balanceDue } from '../../src/domain/settlement.ts';
import { MAIL_LOG, MAIL_ON } from '../../src/marketplace/mail-record.ts';
import { orderFaults, readOrder } from '../../src/marketplace/order-record.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const { read } = sandbox;
const gloves = await listProduct(sandbox);
await sandbox.publishCatalogue();
const { uid, companyId } = await desk.register();
const company = `Company/${companyId}`;
const [admin, operator] = [sandbox.user({ uid }), sandbox.operator()];
await desk.sees(gloves);

async function ask(user: TestUser, name: string, input: object) {
  const outcome = await user.office.send({ id: pushKey(), name, input });
  return outcome.status === 'refused' ? outcome.error.message : outcome.status;
}

async function member(role: string) {
  const user = sandbox.user();
  await sandbox.set(`${company}/Members/${user.uid}`, { role, name: role, joinedAt: 1 });
  return user;
}

const date = isoDate(Date.now());
let invoices = 0;

/** Ten for ₹1,000 with GST, paid to the marketplace and delivered. */
async function delivered(number = `INV/${++invoices}`) {
  await desk.add(gloves, 10);
  const id = `${await desk.checkOut({ payment: { method: 'bank' } })}-1`;
  await desk.allSent();
  const papers = { carrier: 'Test', trackingNumber: id, invoiceNumber: number, invoiceDate: date };
  for (const step of ['pay', 'accept', 'ship', 'deliver'])
    expect(await ask(operator, `operator.${step}`, { order: id, ...papers })).toBe('done');
  const now = async () => readOrder(id, await read(`${company}/Orders/${id}`))!.order;
  const order = await now();
  const shipmentId = order.shipments[0]!.id;
  const [line] = shippedLines(order, [shipmentId]);
  const supply = { rate: line.gstRate, sellerState: order.seller.state, placeOfSupply: '27' };
  const { key: against } = matchInvoices(order)[0]!;
  const part = { orderId: id, shipmentIds: [shipmentId], against, lines: [line] };
  const head = { sellerGstin: order.seller.gstin, buyerGstin: GSTIN.maharashtra, source: 'typed' };
  return {
    ...{ id, now, line, part, shipmentId, place: { companyId, orderId: id } },
    match: async () => matchInvoices(await now())[0]!,
    /** So many pieces, worth this much in all before GST. */
    worth: (value: number, quantity = 10) => ({
      ...line,
      quantity,
      ...quotedLine(value, 1, supply),
    }),
    document: (fields = {}, ofPart = {}) => ({
      ...{ ...head, id: pushKey(), kind: 'invoice', number, date },
      ...{ parts: [{ ...part, ...ofPart }], ...fields },
    }),
  };
}

const first = await delivered();
const { gstin } = (await first.now()).seller;
const seller = await newSeller(sandbox, gstin!, { state: 'applied' });
await sandbox.asOffice(async (work) =>
  work.write({ [`${seller.path}/Profile/state`]: 'verified' }),
);
const bySeller = (document: object) => ask(seller.owner, 'invoices.book', document);
const byBuyer = (document: object, user = admin) =>
  ask(user, 'invoices.book', { ...document, companyId });
const credit = (number: string) => ({ kind: 'credit', number });

test('only the order’s seller or its company books, and only a sound document', async () => {
  const { document, line } = first;
  const other = await newSeller(
    sandbox,
    Object.values(GSTIN).find((each) => each !== gstin)!,
  );
  expect(await ask(sandbox.user(), 'invoices.book', document())).toMatch(/not a member/);
  expect(await ask(other.owner, 'invoices.book', document())).toMatch(/You have no order/);
  expect(await byBuyer(document(), sandbox.user())).toMatch(/no longer a member/);
  expect(await byBuyer(document(), await member('approver'))).toMatch(/cannot book/);

  const file = { name: 'a.pdf', contentType: 'application/pdf', path: 'Evidence/x/y', token: 't' };
  const taxed = { ...line, gstRate: 3 };
  for (const [wrong, message] of [
    [document({ number: 'INV 1' }), /at most 16/],
    [document({ date: isoDate(Date.now() + DAY) }), /must be dated/],
    [document({ file }), /not a file that you uploaded/],
    [document({ token: 'eyJ4.eyJ4.x' }), /not that of an e-invoice/],
    [document({}, { lines: [{ ...line, total: 1 }] }), /adds up to ₹1,000.00/],
    [document({}, { lines: [taxed] }), /but 3% of/],
    [document({}, { shipmentIds: ['none'] }), /no such shipment/],
    [document(credit('C/0'), { against: 'invoice:2020:1' }), /no such invoice/],
    [document(credit('MCN/2627/00009')), /are refunds’/],
  ] as const)
    expect(await bySeller(wrong)).toMatch(message);
  expect((await first.now()).taxDocuments).toEqual([]);
});

test('a document is booked once, over all its orders, and a better copy replaces a buyer’s', async () => {
  expect(await desk.call('invoices.copies')).toEqual([]);
  const second = await delivered('INV/1');
  const both = (source: string) => first.document({ source, parts: [first.part, second.part] });
  expect(await byBuyer({ ...both('qr'), signature: 'checked' })).toBe('done');
  expect((await first.match()).document).toMatchObject({ source: 'qr', signature: null });
  expect(await byBuyer(second.document({ source: 'qr' }))).toMatch(/booked already/);
  expect(await byBuyer(both('e-invoice'))).toBe('done');

  const race = await Promise.all([bySeller(first.document()), bySeller(first.document())]);
  expect(race.filter((each) => each === 'done')).toHaveLength(1);
  expect((await first.now()).taxDocuments).toMatchObject([{ bookedBy: 'seller' }]);
  expect((await second.now()).taxDocuments).toEqual([]);
  expect(await bySeller(second.document({ number: 'inv/1' }))).toMatch(/or a fresh invoice/);

  const [typed] = (await first.now()).taxDocuments;
  const year = financialYearOf(Date.now());
  const named = `${gstin}${year}-${String(year + 1).slice(2)}INVINV/1`;
  const irn = createHash('sha256').update(named).digest('hex');
  expect(await bySeller(first.document({ source: 'e-invoice', irn }))).toBe('done');
  expect((await first.now()).taxDocuments).toEqual([{ ...typed, irn }]);
  expect(await byBuyer(first.document({ number: 'X/1' }))).toMatch(/Only the seller/);
  expect(orderFaults(await read(`${seller.path}/Orders/${first.id}`))).toEqual([]);
});

test('a shortage is answered by a credit note, which is a refund that is still to be paid', async () => {
  await sandbox.set(MAIL_ON, true);
  const { id, now, match, document, place, shipmentId, line } = await delivered();
  const faults = [{ line: 0, short: 2, damaged: 1 }];
  await ask(admin, 'receipts.record', { ...place, id: pushKey(), shipmentId, note: null, faults });
  const claim = {
    ...{ ...place, kind: 'claim', reason: 'short', goods: { shipmentId, line: 0, quantity: 2 } },
    ...{ wantsReplacement: false, comment: null, evidence: [], refundTo: null },
  };
  expect(await ask(admin, 'orders.openCase', { ...claim, id: 'RC-00000001' })).toBe('done');
  const pieces = (number: string, count: number) =>
    bySeller(document(credit(number), { lines: [piecesOf(line, count)] }));
  expect(await pieces('C/1', 1)).toMatch(/RC-00000001 is for 2/);

  const earned = (await now()).pointsEarned;
  const points = (await read(`${company}/Points/balance`)) as number;
  expect(await bySeller(document(credit('C/1'), answerTo(await now(), await match())))).toBe(
    'done',
  );
  const after = await now();
  expect(after.cases).toMatchObject([
    { id: 'RC-00000001', state: 'Refunded' },
    { reason: 'damaged', state: 'Refunded', bySeller: true, goods: { quantity: 1 } },
  ]);
  expect(after.refunds).toMatchObject(Array(2).fill({ amount: 0, creditNote: 'C/1' }));
  expect(await match()).toMatchObject({
    state: 'cleared',
    total: 700_00,
    notes: [{ number: 'C/1' }],
  });
  // The points of earlier orders paid for some of it, and they come back at once.
  const back = after.refunds[0]!.points + after.refunds[1]!.points;
  expect(balanceDue(after)).toBe(-300_00 + back * 1_00);
  expect(after.pointsEarned).toBeLessThan(earned);
  expect(await read(`${company}/Points/balance`)).toBe(points + back - earned + after.pointsEarned);
  expect(await read('OperatorQueue')).toBeNull();

  expect(await ask(admin, 'orders.openCase', { ...claim, id: 'RC-00000002' })).toMatch(/covers it/);
  expect(await pieces('C/2', 8)).toMatch(/Only ₹700.00/);
  expect(await ask(operator, 'operator.refund', { order: id })).toBe('done');
  expect(balanceDue(await now())).toBe(0);
  expect(JSON.stringify(await read(`${MAIL_LOG}/${companyId}`))).toMatch(
    /(?=.*Disputed: Invoice INV\/2)(?=.*Credit note C\/1 booked by the seller)/,
  );
  await sandbox.set(MAIL_ON, null);
});

test('a buyer’s copy that lessens the debt waits for the seller', async () => {
  const { id, now, match, document, worth, line } = await delivered();
  const answer = (documentId: string, rejection: string | null, user = seller.owner) =>
    ask(user, 'invoices.confirm', { orderId: id, documentId, rejection });
  const cheap = document({}, { lines: [worth(500_00)] });
  const note = document(credit('C/3'), { lines: [piecesOf(line, 1)] });
  expect([await byBuyer(cheap), await byBuyer(note)]).toEqual(['done', 'done']);
  expect([(await match()).total, (await now()).refunds]).toEqual([1_000_00, []]);

  expect(await answer(cheap.id, null, admin)).toMatch(/Only an operator or/);
  expect(await answer(cheap.id, 'Not ours')).toBe('done');
  expect(await answer(note.id, null)).toBe('done');
  expect(await answer(note.id, null)).toMatch(/no such document waiting/);
  expect(await now()).toMatchObject({
    rejections: [{ reason: 'Not ours' }],
    cases: [{ reason: 'credited' }],
  });
  // The seller's own takes the copy's place, and refunds nothing more.
  expect(await bySeller({ ...note, id: pushKey() })).toBe('done');
  expect([(await match()).total, (await now()).refunds.length]).toEqual([900_00, 1]);
});

test('a refund takes the next credit note of its seller, which the seller’s own can replace', async () => {
  const { id: order, now, match, document, place, shipmentId, line } = await delivered();
  for (const id of ['RC-00000003', 'RC-00000004']) {
    await ask(admin, 'orders.openCase', {
      ...{
        ...place,
        id,
        kind: 'claim',
        reason: 'short',
        goods: { shipmentId, line: 0, quantity: 1 },
      },
      ...{ wantsReplacement: false, comment: null, evidence: [], refundTo: null },
    });
    for (const state of ['Verified', 'SellerConfirmed', 'Refunded'])
      await ask(operator, 'operator.decideCase', { order, id, state });
  }
  const numbers = async () => (await match()).notes.map(({ number }) => number);
  expect((await numbers()).join()).toMatch(/^MCN\/\d{4}\/00001,MCN\/\d{4}\/00002$/);
  const own = document({ ...credit('C/4'), source: 'e-invoice' }, { lines: [piecesOf(line, 1)] });
  expect(await ask(operator, 'invoices.book', own)).toBe('done');
  expect([(await numbers())[0], (await now()).refunds.length]).toEqual(['C/4', 2]);
});

test('the tolerance is frozen at booking, and finance can accept what is held', async () => {
  const { match, document, place, worth, line } = await delivered();
  const [finance, buyer] = [await member('finance'), await member('buyer')];
  const tolerate = (user: TestUser, tolerance: number) =>
    ask(user, 'invoices.setTolerance', { companyId, tolerance });
  expect(await tolerate(buyer, 5_00)).toMatch(/cannot accept/);
  expect(await tolerate(finance, 5_00)).toBe('done');
  expect(await bySeller(document({}, { lines: [worth(line.taxable + 50_00)] }))).toBe('done');
  await tolerate(finance, 500_00);
  const { key: invoice, total: billed, ...held } = await match();
  expect(held).toMatchObject({ state: 'disputed', document: { tolerance: 5_00 } });

  const acceptance = { ...place, id: pushKey(), invoice, billed, note: 'Agreed by phone' };
  expect(await ask(buyer, 'invoices.accept', acceptance)).toMatch(/cannot accept/);
  expect(await ask(finance, 'invoices.accept', { ...acceptance, billed: 1 })).toMatch(/now comes/);
  expect(await ask(finance, 'invoices.accept', acceptance)).toBe('done');
  expect((await match()).state).toBe('accepted');
  expect(JSON.stringify(await read(`${company}/Audit`))).toMatch(
    /(?=.*Tolerance: ₹1.00 → ₹5.00)(?=.*Agreed by phone)/,
  );
  expect(JSON.stringify(await read(seller.path))).not.toMatch(/Agreed by phone/);
});

test('a seller’s desk issues an invoice with its PDF, and is shown the dispute', async () => {
  const { now, document, worth } = await delivered();
  await sandbox.update({
    [`${seller.path}/Members/${uid}`]: { name: 'Staff', role: 'staff' },
    [`User/${uid}/Selling`]: { sellerId: seller.id },
  });
  const file = await desk.call('evidence.upload', {
    ...{ name: 'invoice.pdf', mediaType: 'application/pdf', base64: btoa('%PDF-1.4 sample') },
  });
  const dear = { ...document({ file }, { lines: [worth(2_000_00)] }), as: 'seller' };
  await eventually(() => desk.call('invoices.book', dear));
  await expect(desk.call('invoices.book', dear)).rejects.toThrow(/already/);
  await eventually(async () =>
    expect(await desk.call('today.piles')).toContainEqual(
      expect.objectContaining({ id: 'selling-invoices', count: 1 }),
    ),
  );
  const { base64 } = await desk.call('evidence.download', (await now()).taxDocuments[0]!.file!);
  expect(atob(base64)).toBe('%PDF-1.4 sample');
});

test('an invoice that its seller has issued takes no further shipment', async () => {
  const issued = await delivered('MF/1');
  expect(await bySeller(issued.document())).toBe('done');
  await expect(delivered('mf/1')).rejects.toMatchObject({
    actual: expect.stringMatching(/is issued already, on PO.*Ship with another invoice number/),
  });
});
