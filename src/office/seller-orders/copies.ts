// Keeps each seller's copy of its orders in step with the buyer's record.
import { isDeepStrictEqual } from 'node:util';
import { isDatabaseKey } from '../../domain/ids.ts';
import { DELETED, historyPath, markedRecord, ORDERS, VERSION } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { ORDER_COPIES, ORDERS_OF_GSTIN } from '../../marketplace/office-records.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath, sellerPath } from '../../marketplace/paths.ts';
import { sellerCopyOf } from '../../marketplace/seller-copy.ts';
import { sellerIndexPath } from '../../marketplace/seller-record.ts';
import { asStored } from '../../marketplace/tree.ts';
import { removeRecord } from '../core/number-records.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';

const placeOf = (sellerId: string, key: string) =>
  ({ owner: sellerPath(sellerId), node: ORDERS, key }) as const;

/** `raw` is the company's record as this write leaves it. */
export async function copyOrder(
  work: Work,
  companyId: string,
  id: string,
  raw: unknown,
): Promise<void> {
  const order = readOrder(id, raw)?.order;
  // The last good copy stands while a record is being corrected.
  if (!order && raw !== null) return;
  const gstin = order && isDatabaseKey(order.seller.id) ? order.seller.id : null;
  const note = `${ORDER_COPIES}/${id}`;
  await work.load(note, ...(gstin ? [sellerIndexPath(gstin)] : []));
  const noted = await work.readWritten(note);
  const known = (isRecord(noted) ? noted : {}) as { gstin?: string; sellerId?: string };
  if (known.gstin && known.gstin !== gstin) {
    work.write({ [note]: null, [`${ORDERS_OF_GSTIN}/${known.gstin}/${id}`]: null });
    if (known.sellerId) removeRecord(work, placeOf(known.sellerId, id));
  }
  if (!order || !gstin) return;

  const sellerId = await work.readWritten(sellerIndexPath(gstin));
  if (known.gstin !== gstin)
    work.write({ [note]: { gstin }, [`${ORDERS_OF_GSTIN}/${gstin}/${id}`]: companyId });
  // A verification at this moment would adopt the order as it was before.
  if (typeof sellerId !== 'string')
    return work.relyOn(sellerIndexPath(gstin), work.data.get(sellerIndexPath(gstin)));
  if (known.sellerId !== sellerId) work.write({ [note]: { gstin, sellerId } });

  const path = historyPath(placeOf(sellerId, id));
  const copy = asStored(sellerCopyOf(companyId, order, raw), work.now) as object;
  const stored = await work.readWritten(path);
  const isCurrent =
    isRecord(stored) && isDeepStrictEqual({ ...stored, [VERSION]: 0 }, { ...copy, [VERSION]: 0 });
  if (!isCurrent) work.write({ [path]: copy });
}

/** A record that is corrected or deleted in Firebase's console is numbered afresh, and so seen here. */
export const sellerCopies: Observer = {
  root: 'Company',
  nodes: [ORDERS, DELETED],
  async observe({ ownerId: companyId, node, key, after }, work) {
    if (node === ORDERS) return copyOrder(work, companyId, key, after);
    const { node: marked, key: id } = markedRecord(key);
    if (marked !== ORDERS) return;
    await copyOrder(
      work,
      companyId,
      id,
      await work.readWritten(companyPath(companyId, ORDERS, id)),
    );
  },
};
