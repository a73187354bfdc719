import { isDeepStrictEqual } from 'node:util';
import { countsOf, type DayCounts } from '../../domain/seller-figures.ts';
import { countedPath, figuresPath, readCounts } from '../../marketplace/figure-record.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import type { Observer } from '../core/observers.ts';
import { lockSeller } from '../parties/sellers.ts';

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
    work.write({ [countedPath(key)]: Object.keys(now).length > 0 ? now : null });
  },
};
