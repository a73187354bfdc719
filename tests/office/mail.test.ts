import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { routeOf } from '../../src/domain/app-links.ts';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { orderEvents } from '../../src/domain/order-events.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';
import { fetchOrder } from '../../src/marketplace/find-orders.ts';
import { AUDIT } from '../../src/marketplace/history.ts';
import { withApproval } from '../../src/marketplace/read-approvals.ts';
import { Tree } from '../../src/marketplace/tree.ts';
import { Postman } from '../../src/office/mail/postman.ts';
import { queueMail } from '../../src/office/mail/queue.ts';
import { Office } from '../../src/office/office.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { officeDatabase } from '../support/office.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const companyId = 'sample-team-company';
const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
const [admin, approver, buyer, finance, requester] = 'admin approver buyer finance requester'
  .split(' ')
  .map((role) => sandbox.user(SANDBOX_ACCOUNTS[role]));
const operator = sandbox.operator();
const product = await listProduct(sandbox, { productName: 'स्पैनर <b>10</b>\r\nBcc: x@example.com' });
await desk.call('account.login', { method: 'sample', uid: buyer.uid });
await desk.sees(product);

/** A mail server of the test's own, which keeps whole messages and can be told to refuse. */
const received = [];
let refusal: number | null = null;
const server = new SMTPServer({
  disabledCommands: ['AUTH', 'STARTTLS'],
  disableReverseLookup: true,
  closeTimeout: 100,
  onRcptTo: (_, __, done) =>
    done(refusal ? Object.assign(new Error('Not now'), { responseCode: refusal }) : undefined),
  onData: async (stream, { envelope }, done) => {
    const to = envelope.rcptTo.map(({ address }) => address);
    received.push({ ...(await PostalMime.parse(await buffer(stream))), envelope: to });
    done();
  },
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const smtp = {
  from: 'office@example.com',
  url: () => `smtp://127.0.0.1:${server.server.address().port}`,
};
const newPostman = (mailServer = smtp) =>
  new Postman(
    new Office(officeDatabase(sandbox.address), console.error).transact,
    mailServer,
    () => {},
  );
const postman = newPostman();

afterEach(() => void (refusal = null));
afterAll(async () => {
  await desk.close();
  await sandbox.close();
  await new Promise((closed) => server.close(closed));
});

async function delivered() {
  await postman.sendDue();
  return received.splice(0);
}
const brief = (mails) => mails.map(({ envelope, subject }) => `${envelope}: ${subject}`).sort();
const linkOf = ({ text }) => routeOf(text.trim().split(' ').at(-1));
const logged = async (subject) =>
  (await desk.call('mail.list')).mails.find((mail) => mail.subject.includes(subject));
const notify = (to, subject, kind = 'dispatch') =>
  sandbox.asOffice((work) =>
    queueMail(work, companyId, to, { kind, subject, lines: [subject], link: 'wholesale://today' }),
  );

async function placeOrder(quantity) {
  await desk.add(product, quantity);
  const checkoutId = await desk.checkOut({ costCentre: 'Production' });
  await desk.allSent();
  return `${checkoutId}-1`;
}

test('a purchase order waits for its seller’s address, and its text stays text', async () => {
  const order = await placeOrder(3);
  const waiting = await logged('Purchase order');
  expect(waiting).toMatchObject({ state: 'unaddressed', address: null });
  const ids = [waiting.id];
  expect(await desk.call('mail.retry', { ids })).toBe(0);

  await newSeller(sandbox, GSTIN.maharashtra);
  for (const name of ['mail.retry', 'mail.dismiss'])
    for (const user of [sandbox.user(), finance, requester])
      await expect(user.office.run(name, { companyId, ids })).rejects.toMatchObject({
        code: 'forbidden',
      });
  expect(await desk.call('mail.retry', { ids })).toBe(1);
  expect(await desk.call('mail.retry', { ids })).toBe(0);

  const [mail, ...others] = await delivered();
  expect([mail.envelope, others]).toEqual([['sales@example.com'], []]);
  expect(mail.text).toContain('1. स्पैनर <b>10</b> Bcc: x@example.com: 3 ');
  expect(mail.text).toContain('Total: ₹300.00');
  expect(mail.html).not.toContain('<b>');
  expect(linkOf(mail)).toBe(`/order/${order}`);
  expect(await logged('Purchase order')).toMatchObject({ state: 'sent' });
  expect(await sandbox.read('Mail/Letters')).toBeNull();

  await expect(requester.rest.get(`Mail/Log/${companyId}`)).rejects.toThrow();
  await expect(sandbox.user().rest.get(`Mail/Log/${companyId}`)).rejects.toThrow();
  await expect(admin.rest.get(`Mail/Letters/${companyId}`)).rejects.toThrow();
});

test('a name cannot add a header or a recipient', async () => {
  const name = 'முருகன் "A", <x@example.com>\r\nBcc: y@example.com';
  await notify({ sellerId: GSTIN.maharashtra, name }, name, 'order');
  const [mail] = await delivered();
  const flat = name.replace('\r\n', ' ');
  expect(mail).toMatchObject({ envelope: ['sales@example.com'], subject: flat });
  expect(mail.to).toEqual([{ name: flat, address: 'sales@example.com' }]);
  expect(mail.bcc).toBeUndefined();
});

test('reminders go to the seller, and delays and dispatch to the buyer and, without spend, the requester', async () => {
  const order = await placeOrder(4);
  await sandbox.update({
    [`Company/${companyId}/Indents/I1`]: { raisedBy: { uid: requester.uid } },
    [`Company/${companyId}/Orders/${order}/frozen/lines/L1/indents`]: [
      { id: 'I1', number: 'IND-1', line: 0, quantity: 1 },
    ],
  });
  await delivered();

  await buyer.office.run('orders.remind', { companyId, orderId: order });
  expect(brief(await delivered())).toEqual([expect.stringMatching(/^sales@example.com: Reminder/)]);

  const date = isoDate(Date.now() + 40 * DAY);
  await operator.office.run('operator.accept', { order });
  await operator.office.run('operator.promise', { order, date, note: 'Steel is up by ₹9' });
  await operator.office.run('operator.ready', { order });
  const invoice = { invoiceNumber: 'INV/1', invoiceDate: isoDate(Date.now()) };
  await operator.office.run('operator.ship', {
    order,
    carrier: 'Van',
    trackingNumber: 'T1',
    ...invoice,
  });
  const mails = await delivered();
  expect(brief(mails)).toEqual([
    expect.stringMatching(/^buyer@example.com: Delayed: PO/),
    expect.stringMatching(/^buyer@example.com: Dispatched: PO/),
    'requester@example.com: Delayed: goods of your indent IND-1',
    'requester@example.com: Dispatched: goods of your indent IND-1',
  ]);
  for (const mail of mails.filter(({ envelope }) => envelope[0] === requester.email)) {
    expect(mail.text).toContain('x@example.com: 1 ');
    expect(mail.text).not.toContain('₹');
    expect(linkOf(mail)).toBe('/indent/I1');
  }
});

test('a request goes to its holders as they have chosen, and the decision to its buyer', async () => {
  await admin.office.run('mail.choose', { kind: 'approval', wanted: false });
  await desk.add(product, 300);
  const input = await desk.paymentInput({ costCentre: 'Production' });
  await desk.call('approvals.request', { ...input, payment: null });
  await desk.allSent();
  const asked = await delivered();
  expect(brief(asked)).toEqual([
    'approver@example.com: Waiting for your approval: ₹30,000.00 from Sample Buyer',
  ]);
  expect(linkOf(asked[0])).toBe(`/approval/${input.checkoutId}`);

  const reminder = `Company/${companyId}/Approvals/${input.checkoutId}/reminders/${pushKey()}`;
  await sandbox.asOffice(async (work) => work.write({ [reminder]: { at: work.now } }));
  expect(brief(await delivered())).toEqual([expect.stringMatching(/^approver@.*Still waiting/)]);

  const decision = {
    companyId,
    checkoutId: input.checkoutId,
    outcome: 'rejected',
    comment: 'Too many',
  };
  await approver.office.run('approvals.decide', decision);
  const [answer] = await delivered();
  expect(brief([answer])).toEqual(['buyer@example.com: Rejected: your request for ₹30,000.00']);
  expect(answer.text).toContain('Too many');
});

test('an approval that lowers and orders says so in its mail, the log and the timeline', async () => {
  await desk.add(product, 300);
  const input = await desk.paymentInput({ costCentre: 'Production' });
  await desk.call('approvals.request', input);
  await desk.allSent();
  await delivered();
  const { checkoutId } = input;
  const { request } = await desk.call('approvals.get', { id: checkoutId });
  const cuts = [{ path: request.orders[0].lines[0].path, size: null, quantity: 100 }];
  await approver.office.run('approvals.decide', {
    companyId,
    checkoutId,
    outcome: 'approved',
    cuts,
  });

  const id = `${checkoutId}-1`;
  const path = `Company/${companyId}/Approvals/${checkoutId}`;
  const stored = Tree.EMPTY.with({ [path]: await sandbox.read(path) });
  const order = withApproval(stored, companyId, (await fetchOrder(operator.rest, id)).order);
  expect(orderEvents(order).map(({ title }) => title)).toEqual([
    'Sent for approval by Sample Buyer',
    'Approved by Sample Approver',
    'Order placed',
  ]);
  const answer = (await delivered()).find(({ envelope }) => envelope[0] === buyer.email);
  expect(answer.subject).toBe('Approved: your request for ₹10,000.00, lowered from ₹30,000.00');
  expect(answer.text).toContain('lowered from 300 to 100');
  expect(answer.text).toContain(order.poNumber);
  const log = Object.values(await sandbox.read(`Company/${companyId}/${AUDIT}`));
  expect(log.find(({ key }) => key === id)).toMatchObject({
    by: 'Sample Approver',
    action: 'Order placed for Sample Buyer, on approval',
  });
});

test('two senders send each mail once', async () => {
  const subjects = ['a', 'b', 'c', 'd'];
  for (const subject of subjects) await notify({ address: 'x@example.com' }, subject);
  await Promise.all([newPostman().sendDue(), newPostman().sendDue()]);
  expect((await delivered()).map(({ subject }) => subject).sort()).toEqual(subjects);
});

test('a failure is tried again ever later, then shown to the company and to operators', async () => {
  refusal = 451;
  await notify({ uid: buyer.uid, spend: true }, 'Unlucky');
  const { id } = await logged('Unlucky');
  const minutes = [];
  for (let due; await postman.sendDue(), (due = await sandbox.read(`Mail/Queue/${id}/due`));) {
    minutes.push(Math.ceil((due - Date.now()) / 60_000));
    await sandbox.set(`Mail/Queue/${id}/due`, 1);
  }
  expect(minutes).toEqual([1, 5, 30, 120, 360]);
  const pile = async () => (await desk.call('today.piles')).find((each) => each.id === 'mail');
  await eventually(async () => expect(await pile()).toMatchObject({ count: 1 }));
  expect(await operator.rest.get(`Mail/Failed/${id}/cause`)).toContain('451 Not now');

  await expect(admin.office.run('operator.retryMail', {})).rejects.toMatchObject({
    code: 'forbidden',
  });
  expect(await operator.office.run('operator.retryMail', {})).toEqual({ queued: 1, last: id });
  refusal = 550;
  await postman.sendDue();
  expect(await logged('Unlucky')).toMatchObject({ state: 'failed' });
  await desk.call('mail.dismiss', { ids: [id] });
  expect([await pile(), await sandbox.read('Mail/Failed')]).toEqual([undefined, null]);
});

test('mail goes only to an address that its user has proved, and spend only to a role that sees it', async () => {
  const user = sandbox.user({}, { email_verified: false });
  const member = `Company/${companyId}/Members/${user.uid}`;
  await sandbox.set(member, { role: 'buyer', name: 'Typist', email: user.email });
  await user.office.run('mail.setAddress', { companyId, address: user.email });
  await notify({ uid: user.uid, spend: true }, 'Early');
  const [check, ...others] = await delivered();
  expect(others).toEqual([]);
  await expect(user.office.run('mail.confirmAddress', { code: '000' })).rejects.toThrow(
    'not the code',
  );
  const code = /code is (\w+)/.exec(check.text)[1];
  await expect(finance.office.run('mail.confirmAddress', { code })).rejects.toThrow('expired');
  await user.office.run('mail.confirmAddress', { code });

  await notify({ uid: user.uid, spend: true }, 'Prices');
  await notify({ uid: user.uid, spend: false }, 'Goods');
  await sandbox.set(`${member}/role`, 'requester');
  expect(brief(await delivered())).toEqual([`${user.email}: Goods`]);
});

test('the digest comes once a day, with what was switched off, and old mail goes', async () => {
  await desk.call('mail.choose', { kind: 'digest', wanted: true });
  await desk.call('mail.choose', { kind: 'dispatch', wanted: false });
  await desk.allSent();
  const old = `Mail/Log/${companyId}/${pushKey(Date.now() - 91 * DAY)}`;
  await sandbox.update({ [old]: { state: 'sent' }, 'Mail/day': null });
  await notify({ uid: buyer.uid, spend: true }, 'Left Pune');
  await postman.tend();
  await notify({ uid: buyer.uid, spend: true }, 'For tomorrow');
  await postman.tend();
  const [digest, ...others] = received.splice(0);
  expect([digest.envelope, others]).toEqual([[buyer.email], []]);
  expect(digest.text).toContain('Left Pune');
  expect(await sandbox.read(old)).toBeNull();
});

test('without a mail server nothing is queued, and what was queued fails', async () => {
  await notify({ address: 'x@example.com' }, 'Left over');
  await newPostman(null).tend();
  await notify({ address: 'x@example.com' }, 'Never');
  expect(await desk.call('mail.isOn')).toBe(false);
  expect([await sandbox.read('Mail/Queue'), await logged('Never')]).toEqual([null, undefined]);
  expect((await logged('Left over')).problem).toContain('Mail is off');
});

test('the sandbox sends an invitation to its own inbox by itself, also after a restart', async () => {
  await postman.announce();
  const invite = (contact) =>
    admin.office.run('team.invite', { companyId, contact, role: 'buyer', limit: null });
  await invite('new@example.com');
  await invite('9812345678');
  await sandbox.restart(0);
  await invite('nobody@example.invalid');
  await vi.waitFor(async () => expect(await sandbox.read('Mail/Queue')).toBeNull(), 20_000);
  const inbox = await desk.call('sandbox.inbox');
  expect(inbox.map(({ to }) => to)).toEqual(['new@example.com']);
  expect(linkOf(inbox[0])).toBe('/team');
});
