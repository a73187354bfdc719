// Finds the orders that have had a part of a document. The company's lock covers its list.
import type { TaxDocument } from '../../domain/invoices/document.ts';
import { registerKey } from '../../domain/registers.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { documentOrdersPath } from '../../marketplace/money-registers.ts';
import { ORDER_INDEX } from '../../marketplace/paths.ts';
import { pathOfOrder } from '../../marketplace/after-sales-updates.ts';
import { openOrder, type OrderWork } from '../orders/order-work.ts';

type Named = Pick<TaxDocument, 'kind' | 'number' | 'date'>;

const pathOf = (document: Named, { order, found }: OrderWork): string =>
  documentOrdersPath(found.companyId, registerKey(order, document));

/** `opened`, and after them the others that still exist. */
export async function ordersWith(document: Named, opened: OrderWork[]): Promise<OrderWork[]> {
  const { office, by, found } = opened[0]!;
  const listed = await office.read(pathOf(document, opened[0]!));
  const all = [...opened];
  for (const orderId of Object.keys(isRecord(listed) ? listed : {})) {
    if (opened.some(({ order }) => order.id === orderId)) continue;
    const paths = [pathOfOrder({ ...found, orderId }), `${ORDER_INDEX}/${orderId}`];
    const data = await office.load(...paths);
    if (paths.every((path) => data.has(path))) all.push(await openOrder(office, by, orderId));
  }
  return all;
}

export function listOrdersOf(document: Named, works: readonly OrderWork[]): void {
  for (const work of works)
    work.office.write({ [`${pathOf(document, work)}/${work.order.id}`]: true });
}
