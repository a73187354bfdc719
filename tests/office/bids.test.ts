import { afterAll, expect, test } from 'vitest';
import { pushKey } from '../../src/domain/ids.ts';
import { quoteForSeller } from '../../src/domain/quotes/seller-copy.ts';
import {
  quoteCopyPath,
  quotePath,
  readQuoteRequest,
  roundUpdates,
  storedQuote,
} from '../../src/marketplace/quote-record.ts';
import { askedOf, counterAt, day, invitation } from '../quotes/asked.ts';
import { GSTIN } from '../support/desk.ts';
import { newCompany, newSeller, reading, writing } from '../support/rules.ts';
import { startTestSandbox, type TestUser } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
afterAll(() => sandbox.close());
const near = await newSeller(sandbox, GSTIN.maharashtra);
const far = await newSeller(sandbox, GSTIN.karnataka);
const company = await newCompany(sandbox);
const lines = [
  { line: 0, price: 12_34, gstRate: 18, leadDays: 4 },
  { line: 1, regret: true },
];

async function ask() {
  const invited = [invitation(near.id, GSTIN.maharashtra), invitation(far.id, GSTIN.karnataka)];
  const request = askedOf(invited, company.id, company.admin.uid);
  const { id } = request;
  const path = quotePath(company.id, id);
  await sandbox.set(path, storedQuote(request));
  for (const each of invited)
    await sandbox.set(
      quoteCopyPath(each.accountId, id),
      storedQuote(quoteForSeller(request, each)),
    );
  async function answer(user: TestUser, more: object = {}) {
    const input = { request: id, roundId: 'first', holdsUntil: day(5), lines, ...more };
    const outcome = await user.office.send({ id: pushKey(), name: 'bids.answer', input });
    return outcome.status === 'refused' ? outcome.error.message : outcome.status;
  }
  const read = async (at = path) => readQuoteRequest(id, await sandbox.read(at))!;
  return { id, path, answer, read };
}

test('only an invited seller answers, and only with a whole offer', async () => {
  const { answer, read } = await ask();
  const uninvited = await newSeller(sandbox, '24ZZZCS0099Z1ZA');
  expect(await answer(sandbox.user())).toMatch(/not a member of a seller/);
  expect(await answer(company.admin)).toMatch(/not a member of a seller/);
  expect(await answer(uninvited.owner)).toBe('You have no such request for quotes.');
  expect(await answer(near.owner, { request: 'none' })).toBe(
    'You have no such request for quotes.',
  );
  const first = (more: object) => ({ lines: [{ ...lines[0], ...more }, lines[1]] });
  for (const [more, reason] of [
    [{ lines: lines.slice(0, 1) }, /each line/],
    [first({ price: 0 }), /Enter a price/],
    [first({ gstRate: 17 }), /17/],
    [first({ leadDays: null }), /days/],
    [{ freight: 50_00 }, /Choose a GST rate/],
    [{ holdsUntil: day(-1) }, /today or later/],
  ] as const)
    expect(await answer(near.owner, more)).toMatch(reason);
  expect((await read()).invited.flatMap(({ rounds }) => rounds)).toEqual([]);
});

test('an answer counts once, must have seen the counter, and ends with the request', async () => {
  const { answer, read, path } = await ask();
  expect([await answer(near.owner), await answer(near.owner)]).toEqual(['done', 'done']);
  expect(await answer(near.owner, { roundId: 'second' })).toMatch(/Test Owner answered/);
  await sandbox.update(roundUpdates(await read(), GSTIN.maharashtra, counterAt(11_00)));
  expect(await answer(near.owner, { roundId: 'second', after: 'first' })).toMatch(
    /buyer countered/,
  );
  expect(await answer(near.owner, { roundId: 'second', after: 'counter' })).toBe('done');
  expect((await read()).invited[0]!.rounds.map(({ id }) => id)).toEqual([
    'first',
    'counter',
    'second',
  ]);
  await sandbox.set(`${path}/outcome`, { state: 'closed', at: 3, by: 'admin' });
  expect(await answer(far.owner)).toMatch(/not open: closed/);
});

test('a seller learns nothing of another’s answer, and no client writes one', async () => {
  const { id, answer, read, path } = await ask();
  const [own, other] = [quoteCopyPath(near.id, id), quoteCopyPath(far.id, id)];
  const before = await sandbox.read(other);
  expect(await answer(near.owner)).toBe('done');
  expect(await sandbox.read(other)).toEqual(before);
  expect(await read(own)).toMatchObject({ costCentre: null, invited: [{ rounds: [{ lines }] }] });
  expect(await reading(near.owner, own)).toBe('allowed');
  for (const hidden of [own, path]) expect(await reading(far.owner, hidden)).toBe('denied');
  const price = 'invited/N0/rounds/N0/lines/0/price';
  for (const user of [near.owner, company.admin])
    for (const record of [own, path])
      expect(await writing(user, { [`${record}/${price}`]: 1 })).toBe('denied');
});
