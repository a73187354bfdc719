// Desks do not read the seller site's lists, which grow for ever and have no cursor.
import { isDeepStrictEqual } from 'node:util';
import { isDatabaseKey } from '../../domain/ids.ts';
import { furtherStatus, type OrderStatus } from '../../domain/order.ts';
import { pathOfOrder } from '../../marketplace/after-sales-updates.ts';
import {
  GROUP_ORDERS,
  groupOf,
  ORDER_LISTS,
  readGroup,
  WEB_ORDERS,
  type OrderListName,
} from '../../marketplace/order-lists.ts';
import { ORDER_INDEX, userPath } from '../../marketplace/paths.ts';
import type { Work } from '../core/work.ts';

/** Notes the list in which a group is. One that has left them all keeps what was noted last. */
export async function followGroup(work: Work, uid: string, key: string): Promise<void> {
  const pathIn = (node: string): string => userPath(uid, node, key);
  const data = await work.load(...[GROUP_ORDERS, ...ORDER_LISTS].map(pathIn));
  const list = ORDER_LISTS.findLast((each) => data.has(pathIn(each)));
  const orderId = data.text(pathIn(GROUP_ORDERS));
  if (!list) return;
  // Of two moves in quick succession, the earlier must not be noted last.
  const relyOnLists = (): void => {
    for (const later of ORDER_LISTS.slice(ORDER_LISTS.indexOf(list) + 1))
      work.relyOn(pathIn(later), null);
  };

  const updates =
    orderId === null
      ? await webOrderUpdates(work, pathIn(WEB_ORDERS), list, data.get(pathIn(list)))
      : await listedUpdates(work, orderId, list);
  if (!updates) return;
  relyOnLists();
  work.write(updates);
}

async function webOrderUpdates(
  work: Work,
  path: string,
  status: OrderListName,
  group: unknown,
): Promise<Record<string, unknown> | null> {
  const lines = readGroup(group);
  const record = { status, lines: groupOf(lines) };
  const isNoted = isDeepStrictEqual(await work.read(path), record);
  return isNoted || lines.length === 0 ? null : { [path]: record };
}

async function listedUpdates(
  work: Work,
  orderId: string,
  list: OrderListName,
): Promise<Record<string, unknown> | null> {
  const companyId =
    isDatabaseKey(orderId) && (await work.read(`${ORDER_INDEX}/${orderId}/companyId`));
  if (typeof companyId !== 'string' || !isDatabaseKey(companyId)) return null;
  const order = pathOfOrder({ companyId, orderId });
  const [statusPath, listedPath] = [`${order}/status`, `${order}/listed`];
  const data = await work.load(statusPath, listedPath);
  const status = data.text(statusPath) as OrderStatus | null;
  if (status === null) return null;
  const listed = furtherStatus(status, list) === status ? null : list;
  return listed === data.get(listedPath) ? null : { [listedPath]: listed };
}
