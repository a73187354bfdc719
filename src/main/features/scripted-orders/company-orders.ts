import type { Order } from '../../../domain/order.ts';
import { ORDERS } from '../../../marketplace/history.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { readOrder } from '../../../marketplace/order-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { historyFaults } from '../../../marketplace/record-faults.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';

/** Newest first, straight from the marketplace. */
export async function companyOrders(
  rest: DatabaseReader,
  { companyId }: { companyId: string },
  limit?: number,
): Promise<{ orders: Order[]; faults: string[] }> {
  const newest = limit ? { orderBy: 'frozen/placedAt', limitToLast: limit } : {};
  const node = await rest.get(companyPath(companyId, ORDERS), newest);
  const records = Object.entries(isRecord(node) ? node : {});
  return {
    orders: records
      .flatMap(([id, raw]) => readOrder(id, raw)?.order ?? [])
      .sort((a, b) => b.placedAt - a.placedAt || (a.id < b.id ? -1 : 1)),
    faults: records.flatMap(([id, raw]) => historyFaults(ORDERS, id, raw)),
  };
}
