import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { DAY, isoDate } from '../../src/domain/dates.ts';
import {
  eventually,
  GSTIN,
  listProduct,
  openTestDesk,
  SITE,
  unreachable,
} from '../support/desk.ts';
import { newSeller } from '../support/rules.ts';
import { startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox();
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});
const day = (days: number) => isoDate(Date.now() + days * DAY);

test('a buyer asks from the cart offline, with a drawing, and then counters, invites and closes', async () => {
  const near = await newSeller(sandbox, GSTIN.maharashtra, { name: 'Near' });
  const far = await newSeller(sandbox, GSTIN.karnataka, { name: 'Far' });
  const spanner = await listProduct(sandbox);
  await desk.register();
  await desk.sees(spanner);
  await desk.add(spanner, 40);
  await desk.allSent();
  const sellers = await desk.call('quotes.sellers', { productKeys: [spanner.productKey] });
  expect(sellers[0]).toMatchObject({ id: near.id, why: 'Sells this product' });
  expect(await desk.call('quotes.sellers', { text: 'far' })).toMatchObject([
    { id: far.id, why: null },
  ]);

  await desk.restart(unreachable(sandbox.source));
  const base64 = Buffer.from('%PDF-1.4 a drawing').toString('base64');
  const drawing = await desk.call('evidence.upload', {
    name: 'a.pdf',
    mediaType: 'application/pdf',
    base64,
  });
  const { uid } = (await desk.call('account.session'))!;
  const text = JSON.stringify({ attachments: [drawing] });
  await desk.call('drafts.save', { name: 'quote-request', uid, text });
  const removed = await desk.call('evidence.upload', { name: 'b.pdf', mediaType: '', base64 });
  await desk.restart(unreachable(sandbox.source));
  await expect(desk.call('evidence.download', removed)).rejects.toThrow('no longer on this');
  const { lines } = await desk.call('quotes.draft', { from: 'cart' });
  const terms = { siteId: SITE.id, answerBy: day(2), requiredBy: day(9), attachments: [drawing] };
  const { id } = await desk.call('quotes.ask', { ...terms, lines, sellers: [near.id] });
  const rows = async () => (await desk.call('quotes.list', { text: 'spanner' })).rows;
  expect(await rows()).toMatchObject([{ id, number: null, state: 'unsent' }]);

  await desk.restart(sandbox.source);
  await eventually(async () => expect(await rows()).toMatchObject([{ state: 'asked' }]));
  const sent = (await desk.call('quotes.get', { id }))!;
  expect(sent.lines).toMatchObject([{ productKey: spanner.productKey, quantity: 40 }]);
  expect((await desk.call('evidence.download', sent.attachments[0])).base64).toBe(base64);

  const offer = {
    holdsUntil: day(5),
    lines: [{ line: 0, price: 80_00, gstRate: 18, leadDays: 3 }],
  };
  await near.owner.office.run('bids.answer', { request: id, roundId: 'offer', ...offer });
  const pile = async () => (await desk.call('today.piles')).find((each) => each.id === 'quotes');
  await eventually(async () => expect(await pile()).toMatchObject({ count: 1 }));

  await desk.restart(unreachable(sandbox.source));
  const counter = {
    id,
    sellerId: GSTIN.maharashtra,
    after: 'offer',
    lines: [{ line: 0, price: 75_00 }],
  };
  await desk.call('quotes.counter', counter);
  await expect(desk.call('quotes.counter', counter)).rejects.toThrow(
    /yet to answer the last counter/,
  );
  await desk.call('quotes.invite', { id, sellers: [far.id] });
  expect(await pile()).toBeUndefined();
  await desk.call('quotes.close', { id, reason: 'Not needed' });
  const closed = [{ state: 'closed', asked: 2, answered: 1 }];
  expect(await rows()).toMatchObject(closed);

  await desk.restart(sandbox.source);
  await desk.allSent();
  await eventually(async () => expect(await rows()).toMatchObject(closed));
  expect((await desk.call('quotes.get', { id }))!.invited[0]!.rounds).toHaveLength(2);

  const picked = () =>
    readdirSync(desk.dataDir, { recursive: true })
      .map(String)
      .filter((path) => path.endsWith(basename(drawing.path)));
  expect(picked()).toHaveLength(1);
  await desk.call('account.logout');
  await eventually(() => expect(picked()).toEqual([]));
});
