import { isDeepStrictEqual } from 'node:util';
import { isoDate } from '../../domain/dates.ts';
import { countsOf, type DayCounts } from '../../domain/seller-figures.ts';
import {
  countedPath,
  figuresPath,
  readCounts,
  reckonFigures,
  SELLER_FIGURES,
  SHOWN,
} from '../../marketplace/figure-record.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import type { Job } from '../core/handlers.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import { lockSeller } from '../parties/sellers.ts';

/** By GSTIN, how often the counts have changed since its figures were published. */
const STALE = 'Office/Figures/stale';
const PUBLISHED_ON = 'Office/Figures/day';

/** Takes back what an order added before and adds what it counts for now, so a repeat changes nothing. */
export const countFigures: Observer = {
  root: 'Seller',
  nodes: [ORDERS],
  async observe({ ownerId, key, before, after }, work) {
    const order = readOrder(key, after ?? before)?.order;
    if (!order) return;
    await lockSeller(work, ownerId);
    const was = readCounts(await work.readWritten(countedPath(key)));
    const now = after === null ? {} : countsOf(order);
    if (isDeepStrictEqual(was, now)) return;
    const add = (days: DayCounts, sign: number): void => {
      for (const [day, counts] of Object.entries(days))
        for (const [name, count] of Object.entries(counts))
          work.add(figuresPath(order.seller.id, day, name), sign * count);
    };
    add(was, -1);
    add(now, 1);
    work.add(`${STALE}/${order.seller.id}`, 1);
    work.write({ [countedPath(key)]: Object.keys(now).length > 0 ? now : null });
  },
};

async function publish(work: Work, gstin: string): Promise<void> {
  const stale = `${STALE}/${gstin}`;
  work.relyOn(stale, await work.read(stale));
  const figures = await reckonFigures(work.database, gstin, work.now);
  work.write({ [stale]: null, [figuresPath(gstin, SHOWN)]: figures });
}

/** Publishes the figures whose counts changed, and everybody's on a new day, which moves the period. */
export const publishFigures: Job = async (transact) => {
  const { today, isNewDay, gstins } = await transact(async (work) => {
    const today = isoDate(work.now);
    const isNewDay = (await work.read(PUBLISHED_ON)) !== today;
    return { today, isNewDay, gstins: await work.database.keys(isNewDay ? SELLER_FIGURES : STALE) };
  });
  for (const gstin of gstins) await transact((work) => publish(work, gstin));
  if (isNewDay && gstins.length > 0)
    await transact(async (work) => work.write({ [PUBLISHED_ON]: today }));
};
