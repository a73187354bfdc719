import { isDatabaseKey } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { ORDER_INDEX, sellerPath } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import type { Work } from '../core/work.ts';

/**
 * The id of this seller's order, named by its id or PO number. Only its own copies are looked at, so
 * a refusal tells nothing of anybody else's.
 */
export async function ownOrderId(work: Work, sellerId: string, name: string): Promise<string> {
  const written = name.trim().toUpperCase();
  const isOwn = async (id: string): Promise<boolean> =>
    isDatabaseKey(id) && (await work.read(sellerPath(sellerId, ORDERS, id, 'companyId'))) !== null;
  const id = written.replace(/^PO-/, '');
  if (await isOwn(id)) return id;
  const numbered = await work.database.get(ORDER_INDEX, { orderBy: 'poNumber', equalTo: written });
  const ids = Object.keys(isRecord(numbered) ? numbered : {});
  const own = (await readEach(ids, async (each) => ((await isOwn(each)) ? [each] : []))).flat();
  if (own.length > 1)
    throw new Refusal('conflict', `Several buyers have a ${name}. Give its id: ${own.join(', ')}.`);
  if (!own[0]) throw new Refusal('not-found', `You have no order ${name}.`);
  return own[0];
}
