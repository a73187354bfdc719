import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Handlers } from '../../../domain/api/call.ts';
import type { spendCalls, SpendOverview, TallyMaster } from '../../../domain/api/finance.ts';
import { financialYearOf } from '../../../domain/dates.ts';
import type { Order } from '../../../domain/order.ts';
import { sellerName } from '../../../domain/product.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { isBilledTo, periodTest, type SpendScope } from '../../../domain/spend/period.ts';
import { ordersForBooks } from '../../../domain/spend/standing.ts';
import {
  DEFAULT_TALLY_SETTINGS,
  sellerLedger,
  tallySettingsSchema,
  type TallySettings,
} from '../../../domain/spend/tally-settings.ts';
import { requireCompany } from '../company/read-company.ts';
import { makeFile } from '../documents/make-file.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { withItemCodes } from '../items/read-items.ts';
import { looseOrders, storedOrder } from '../orders/read-orders.ts';
import { mastersOf } from '../documents/books/tally-masters.ts';
import type { TallyJob } from '../documents/books/tally.ts';
import {
  againstLastPaid,
  cancelledIn,
  firstOrderTime,
  idsForBooks,
  idsWithSpend,
  ordersBehind,
  reportOf,
  sellersOrderedFrom,
} from './spend-queries.ts';
import { SPEND_TABLES } from './spend-tables.ts';

type Books = Pick<DeskContext, 'sync' | 'history' | 'catalogue' | 'notes' | 'link' | 'events'>;

const READ_AT_ONCE = 100;
const INCOMPLETE =
  "Not all of your company's orders have been downloaded yet. Export once they have.";

// Tally is installed on a computer, so its names are kept on that computer.
const tallyNote = (desk: Books): string => `tally.${requireCompany(desk, 'seeSpend').id}`;

function tallySettingsOf(desk: Books): TallySettings {
  return (
    tallySettingsSchema.safeParse(desk.notes.read(tallyNote(desk))).data ?? DEFAULT_TALLY_SETTINGS
  );
}

/** For a file, which unlike a screen cannot say that it is incomplete. */
async function wholeOrders(desk: Books, ids: readonly string[]): Promise<Order[]> {
  const companyId = requireCompany(desk, 'seeSpend').id;
  if (!desk.sync.history.isWhole) throw new Refusal('conflict', INCOMPLETE);
  const orders: Order[] = [];
  for (const [index, id] of ids.entries()) {
    if (index % READ_AT_ONCE === 0) {
      await setImmediate();
      if (!desk.sync.history.isWhole || requireCompany(desk, 'seeSpend').id !== companyId)
        throw new Refusal('conflict', INCOMPLETE);
    }
    const order = storedOrder(desk, id);
    if (order) orders.push(order);
  }
  return orders;
}

function overview(desk: Books, scope: SpendScope): SpendOverview {
  desk.sync.session.require();
  const now = desk.link.now();
  const [first, last] = [
    financialYearOf(firstOrderTime(desk.history) ?? now),
    financialYearOf(now),
  ];
  const inPeriod = periodTest(scope);
  const leftOut = { cancelled: cancelledIn(desk.history, scope), unsent: 0, legacy: 0 };
  for (const order of looseOrders(desk)) {
    if (inPeriod(order.placedAt) && isBilledTo(order, scope))
      leftOut[order.unsent ? 'unsent' : 'legacy']++;
  }
  const years = Array.from({ length: Math.max(0, last - first) + 1 }, (_, index) => last - index);
  return {
    ...reportOf(desk.history, scope),
    againstLastPaid: againstLastPaid(desk.history, scope),
    years,
    leftOut,
  };
}

function titleOf(name: string, { gstin, from, to }: SpendScope): string {
  return [name, gstin, from, 'to', to].filter(Boolean).join(' ');
}

async function exportRegister(desk: Books, scope: SpendScope, format: 'xlsx' | 'csv') {
  const orders = await wholeOrders(desk, idsWithSpend(desk.history, scope));
  if (orders.length === 0) throw new Refusal('not-found', 'This period has no spend to export.');
  return makeFile(format, titleOf('purchase-register', scope), {
    orders: withItemCodes(desk, orders),
    scope,
  });
}

async function tallyJob(desk: Books, scope: SpendScope): Promise<TallyJob> {
  const orders = await wholeOrders(desk, idsForBooks(desk.history, scope));
  return { orders: ordersForBooks(orders, scope), settings: tallySettingsOf(desk) };
}

async function exportVouchers(desk: Books, scope: SpendScope) {
  const job = await tallyJob(desk, scope);
  if (job.orders.length === 0)
    throw new Refusal('not-found', 'No order was placed, refunded or cancelled in this period.');
  return makeFile('tally-vouchers', titleOf('tally-vouchers', scope), job);
}

const exportedNote = (desk: Books): string =>
  `${tallyNote(desk)}.masters.${tallySettingsOf(desk).company}`;

function exportedMasters(desk: Books): Set<string> {
  return new Set(z.array(z.string()).safeParse(desk.notes.read(exportedNote(desk))).data);
}

function listMasters(desk: Books, { orders, settings }: TallyJob): TallyMaster[] {
  const exported = exportedMasters(desk);
  return mastersOf(orders, settings).map(({ key, type, name }) => ({
    key,
    type,
    name,
    exported: exported.has(key),
  }));
}

async function exportMasters(desk: Books, scope: SpendScope, confirmed: string[]) {
  const job = await tallyJob(desk, scope);
  const needed = new Set(listMasters(desk, job).map(({ key }) => key));
  const newMasters = confirmed.filter((key) => needed.has(key));
  if (newMasters.length === 0)
    throw new Refusal('invalid', 'Tick the masters that are new to Tally.');
  const [note, before] = [exportedNote(desk), exportedMasters(desk)];
  const file = await makeFile('tally-masters', titleOf('tally-masters', scope), {
    ...job,
    newMasters,
  });
  desk.notes.write(note, [...new Set([...before, ...newMasters])]);
  desk.events.changed('preferences');
  return file;
}

export const spend: Feature<Handlers<typeof spendCalls>> = {
  projections: [SPEND_TABLES],
  open: (desk) => ({
    'spend.report': (scope) => overview(desk, scope),
    'spend.orders': ({ scope, page, ...figure }) => {
      desk.sync.session.require();
      return ordersBehind(desk.history, scope, figure, page);
    },
    'spend.export': ({ scope, format, newMasters }) => {
      if (format === 'tally-masters') return exportMasters(desk, scope, newMasters);
      return format === 'tally-vouchers'
        ? exportVouchers(desk, scope)
        : exportRegister(desk, scope, format);
    },
    'spend.tallyMasters': async (scope) => listMasters(desk, await tallyJob(desk, scope)),
    'spend.tallySettings': () => {
      const settings = tallySettingsOf(desk);
      const sellers = sellersOrderedFrom(desk.history)
        .map((seller) => ({
          id: seller.id,
          name: sellerName(seller),
          ledger: sellerLedger(seller, settings),
        }))
        .sort((a, b) => a.name.localeCompare(b.name));
      return { ...settings, sellers };
    },
    'spend.saveTallySettings': (settings) => {
      desk.notes.write(tallyNote(desk), settings);
      desk.events.changed('preferences');
    },
  }),
};
