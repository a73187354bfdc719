// tests/fixtures/format-1 is a data folder that the first format wrote, with its sandbox. Never
// write it again: a new format adds a migration, and a fixture of the files that it changes.
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startSandbox } from '../../src/sandbox/server.ts';
import { openTestDesk, unreachable, type TestDesk } from '../support/desk.ts';

async function contentsOf(desk: TestDesk) {
  const company = (await desk.call('company.get'))!;
  const { orders } = await desk.call('orders.list', {});
  return {
    name: (await desk.call('profile.get'))!.name,
    sites: company.sites.map((site) => site.name),
    registrations: company.registrations.length,
    cart: (await desk.call('cart.get')).lines.map((line) => [line.size, line.quantity]),
    wishlist: (await desk.call('wishlist.keys')).length,
    lists: (await desk.call('lists.all')).map((list) => list.name),
    orders: orders.map((order) => [
      order.reference,
      order.status,
      order.payable,
      order.receipts.length,
      order.cancellation?.reason,
    ]),
    tickets: (await desk.call('tickets.list')).map((ticket) => ticket.subject),
    reviews: Object.values(await desk.call('reviews.mine')).map((review) => review.stars),
    invited: (await desk.call('team.get'))!.invitations.map(({ contact, limit }) => [
      contact,
      limit,
    ]),
    budgets: (await desk.call('budgets.list')).map((budget) => budget.amount),
    shirts: (await desk.call('catalogue.search', { text: 'shirt' })).items.map(
      ({ price }) => price,
    ),
    view: (await desk.call('preferences.get')).gridView,
  };
}

const CONTENTS = {
  name: 'नमूना खरीदार',
  sites: ['Primary', 'Secondary'],
  registrations: 2,
  cart: [
    ['M', 1],
    ['L', 5],
  ],
  wishlist: 2,
  lists: ['Monthly', 'Yearly'],
  orders: [
    ['Offline', 'OnHold', 29100, 0, undefined],
    ['First', 'Delivered', 90100, 1, undefined],
    ['First', 'OnHold', 100000, 0, 'Not needed'],
  ],
  tickets: ['A question'],
  reviews: [4],
  invited: [['colleague@example.com', 500000]],
  budgets: [1000000],
  shirts: [45050],
  view: 'table',
};

test.for([1, 2])(
  'a data folder of format %i opens whole offline, and then sends what waited in it',
  async (format, { onTestFinished }) => {
    const dataDir = mkdtempSync(join(tmpdir(), 'wholesale-format-'));
    for (let each = 1; each <= format; each++)
      cpSync(`tests/fixtures/format-${each}`, dataDir, { recursive: true });
    const sandbox = await startSandbox({ folder: join(dataDir, 'sandbox'), products: 0 });
    const source = { id: 'sandbox', sandbox: true, locate: async () => sandbox.address };
    const desk = openTestDesk(unreachable(source), { dataDir });
    onTestFinished(async () => {
      await sandbox.stop();
      await desk.close();
    });

    expect(await desk.call('app.status')).toMatchObject({ waiting: 16, warnings: [] });
    expect(await contentsOf(desk)).toEqual(CONTENTS);

    await desk.restart(source);
    await desk.allSent();
    expect(await desk.call('outbox.list')).toEqual([]);
    expect(await contentsOf(desk)).toEqual(CONTENTS);
  },
);
