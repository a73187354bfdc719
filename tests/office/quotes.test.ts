import { afterAll, expect, test } from 'vitest';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { recordPath } from '../../src/domain/product-record.ts';
import { readQuoteRequest } from '../../src/marketplace/quote-record.ts';
import { GSTIN, listProduct, SITE } from '../support/desk.ts';
import { newCompany, newSeller } from '../support/rules.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const near = await newSeller(sandbox, GSTIN.maharashtra);
const far = await newSeller(sandbox, GSTIN.karnataka, { name: 'Far' });
const held = await newSeller(sandbox, '33AAPFU0939F1Z2', { name: 'Held', state: 'suspended' });
const spanner = await listProduct(sandbox);
const { id: siteId, gstin: _gstin, ...site } = SITE;
const day = (days: number) => isoDate(Date.now() + days * DAY);
const productKey = recordPath(spanner).split('/').at(-1);
const listed = { productKey, path: recordPath(spanner), text: 'Forged name', quantity: 7 };

async function setUp() {
  const { id: companyId, path, member } = await newCompany(sandbox);
  const [buyer, id] = [await member('buyer'), pushKey()];
  await sandbox.update({
    [`${path}/Sites/${siteId}`]: site,
    [`${path}/Sites/depot`]: { ...site, name: 'Depot' },
  });
  async function send(name: string, input: object, user: TestUser = buyer) {
    const outcome = await user.office.send({
      id: pushKey(),
      name,
      input: { companyId, id, ...input },
    });
    return outcome.status === 'refused' ? outcome.error.message : outcome.status;
  }
  const lines = [listed, { text: 'Gasket', quantity: 3, siteId: 'depot', budget: 20_00 }];
  const terms = { lines, siteId, sellers: [near.id], answerBy: day(3), requiredBy: day(20) };
  return {
    ...{ path, member, send, id, companyId, buyer },
    ask: (more = {}, user = buyer) => send('quotes.ask', { ...terms, ...more }, user),
    read: async (owner = path) =>
      readQuoteRequest(id, await sandbox.read(`${owner}/Quotes/${id}`))!,
  };
}

test('a request is checked, numbered once, and copied to the sellers that are asked', async () => {
  const { ask, read, member, id, companyId, buyer } = await setUp();
  expect(await ask({}, sandbox.user())).toMatch(/no longer a member/);
  expect(await ask({}, await member('finance'))).toMatch(/cannot order/);
  expect(await ask({ sellers: [held.id] })).toMatch(/Held cannot be asked/);
  expect(await ask({ answerBy: day(-1) })).toMatch(/has passed/);
  expect(await ask({ siteId: 'gone' })).toMatch(/company’s sites/);
  expect(await ask({ lines: [{ ...listed, productKey: 'other' }] })).toMatch(/no longer listed/);
  const file = { name: 'a.pdf', contentType: 'application/pdf', path: 'Evidence/x/y', token: 't' };
  expect(await ask({ attachments: [file] })).toMatch(/not a file that you uploaded/);

  expect([await ask(), await ask()]).toEqual(['done', 'done']);
  const request = await read();
  expect(request.number).toMatch(/^RFQ\/\d\d-\d\d\/0001$/);
  expect(request.lines.map(({ text }) => text)).toEqual([spanner.productName, 'Gasket']);
  expect(request.otherSites.map(({ shipTo }) => shipTo.name)).toEqual(['Depot']);
  expect((await read(near.path)).lines[1]).toMatchObject({ budget: 20_00 });
  expect(await read(far.path)).toBeNull();
  expect(await (await setUp()).ask({ id })).toMatch(/Another request/);

  const ids = (await buyer.office.run('quotes.suppliers', { companyId })).map((each) => each.id);
  expect(ids).toEqual(expect.arrayContaining([near.id, far.id]));
  expect(ids).not.toContain(held.id);
});

test('counters, invitations and the close happen once, and only while it is open', async () => {
  const { ask, read, send, member, path, id } = await setUp();
  await ask();
  const counter = {
    sellerId: GSTIN.maharashtra,
    after: 'offer',
    roundId: 'counter',
    lines: [{ line: 0, price: 30_00 }],
  };
  expect(await send('quotes.counter', counter)).toMatch(/yet to answer/);
  const lines = [
    { line: 0, price: 33_00, gstRate: 18, leadDays: 3 },
    { line: 1, regret: true },
  ];
  const answer = { request: id, roundId: 'offer', holdsUntil: day(5), lines };
  expect(await send('bids.answer', answer, near.owner)).toBe('done');

  const finance = await member('finance');
  const moves = { counter, invite: { sellers: [far.id] }, close: { reason: 'Not needed' } };
  for (const [move, input] of Object.entries(moves)) {
    expect(await send(`quotes.${move}`, input, near.owner)).toMatch(/no longer a member/);
    expect(await send(`quotes.${move}`, input, finance)).toMatch(/cannot order/);
  }
  expect(await send('quotes.counter', { ...counter, after: 'older' })).toMatch(/new offer/);
  expect(await send('quotes.counter', { ...counter, lines: [{ line: 1, price: 1 }] })).toMatch(
    /not priced line 2/,
  );
  expect(await send('quotes.invite', { sellers: [held.id] })).toMatch(/cannot be asked/);
  for (const [move, input] of Object.entries(moves))
    expect([await send(`quotes.${move}`, input), await send(`quotes.${move}`, input)]).toEqual([
      'done',
      'done',
    ]);

  expect((await read()).invited.map(({ rounds }) => rounds.length)).toEqual([2, 0]);
  expect((await read(far.path)).outcome).toMatchObject({ state: 'closed', reason: null });
  expect(await send('quotes.counter', { ...counter, roundId: 'late' })).toMatch(/not open: closed/);
  const log = Object.values(
    (await sandbox.read(`${path}/Audit`)) as Record<string, { action: string }>,
  );
  expect(log.map(({ action }) => action).sort()).toEqual([
    ...['Closed without an award', 'Counter sent', 'Quotes requested'],
    ...['Seller answered', 'Seller asked', 'Seller asked'],
  ]);
});
