// Gives a seller the orders that were placed with its GSTIN before it had an account.
import { isDatabaseKey } from '../../domain/ids.ts';
import { ORDERS, VERSION } from '../../marketplace/history.ts';
import { compareKeys } from '../../marketplace/key-order.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { ADOPTING, ORDERS_OF_GSTIN } from '../../marketplace/office-records.ts';
import { companyPath, sellerPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import type { RestQuery } from '../../marketplace/rest.ts';
import type { Job } from '../core/handlers.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { copyOrder } from './copies.ts';

const PER_WRITE = 50;
/** Keys that are numbers sort apart, before any text. No order's id is one. */
const START = ' ';

const after = (cursor: string): RestQuery => ({ startAt: cursor, limitToFirst: PER_WRITE });

/** Copies a page of an index of orders. Gives the id to go on from, or null after the last. */
async function adoptOrders(work: Work, index: string, query: RestQuery): Promise<string | null> {
  const page = await work.database.get(index, { orderBy: '$key', ...query });
  const entries = Object.entries(isRecord(page) ? page : {}).sort(([a], [b]) => compareKeys(a, b));
  await readEach(entries, async ([id, entry]) => {
    const companyId = isRecord(entry) ? entry.companyId : entry;
    if (typeof companyId !== 'string' || !isDatabaseKey(companyId)) return;
    const path = companyPath(companyId, ORDERS, id);
    const raw = await work.readWritten(path);
    work.relyOn(`${path}/${VERSION}`, work.data.get(`${path}/${VERSION}`));
    await copyOrder(work, companyId, id, raw);
  });
  return entries.length < PER_WRITE ? null : entries.at(-1)![0];
}

/** The newest come with the verification, and the job brings the rest. */
export const adoptOnVerification: Observer = {
  root: 'Seller',
  nodes: ['Profile'],
  async observe({ ownerId, key, before, after: state }, work) {
    if (key !== 'state' || state !== 'verified' || before === 'suspended') return;
    const gstin = (await work.readWritten(sellerPath(ownerId, 'Profile', 'gstin'))) as string;
    await adoptOrders(work, `${ORDERS_OF_GSTIN}/${gstin}`, { limitToLast: PER_WRITE });
    work.write({ [`${ADOPTING}/${gstin}`]: START });
  },
};

export const adoptRemainingOrders: Job = async (transact) => {
  for (let isBusy = true; isBusy;) {
    isBusy = await transact(async (work) => {
      const waiting = await work.read(ADOPTING);
      const [gstin, cursor] = Object.entries(isRecord(waiting) ? waiting : {})[0] ?? [];
      if (!gstin) return false;
      const path = `${ADOPTING}/${gstin}`;
      work.relyOn(path, cursor);
      const index = `${ORDERS_OF_GSTIN}/${gstin}`;
      work.write({ [path]: await adoptOrders(work, index, after(cursor as string)) });
      return true;
    });
  }
};
