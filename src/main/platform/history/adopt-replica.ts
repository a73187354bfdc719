// A data folder from before history.sqlite has its orders among the replica's records, beside the
// seller site's lists. They move over, so that they are there offline too.
import { furtherStatus } from '../../../domain/order.ts';
import { ORDERS, PARTIES, VERSION } from '../../../marketplace/history.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import {
  GROUP_ORDERS,
  groupOf,
  ORDER_LISTS,
  readGroup,
  WEB_ORDERS,
  type ListedGroup,
} from '../../../marketplace/order-lists.ts';
import { readOrder } from '../../../marketplace/order-record.ts';
import { companyPath, membershipPath, userPath } from '../../../marketplace/paths.ts';
import type { BuyerStore } from '../storage/buyer-store.ts';
import { Notes } from '../storage/notes.ts';
import type { History } from './history.ts';

/** Names the note of the groups that a desk saw leave the lists, before the office noted them. */
export const UNLISTED_GROUPS = 'orders.lastListed';

/** Whom a history's file is filled for. `ownerId` is the company's or the seller's. */
export function historyOwner(uid: string | null, ownerId: string | null): string | null {
  return uid && ownerId && `${uid}/${ownerId}`;
}

/** Safe to interrupt: the old rows go last. */
export function adoptReplica(store: BuyerStore, history: History, uid: string): void {
  const { query } = store;
  const childrenOf = (parent: string): [string, unknown][] =>
    store
      .all(query.selectFrom('records').selectAll().where('parent', '=', parent))
      .map(({ key, value }) => [key, JSON.parse(value)]);
  const { companyId = null } = Object.fromEntries(childrenOf(membershipPath(uid))) as {
    companyId?: string;
  };
  const oldNodes = [
    ...[...ORDER_LISTS, GROUP_ORDERS].map((list) => userPath(uid, list)),
    ...PARTIES.company.nodes.flatMap((node) => (companyId ? companyPath(companyId, node) : [])),
  ];
  if (!store.first(query.selectFrom('records').select('key').where('parent', 'in', oldNodes)))
    return;

  const notes = new Notes(store).of(uid);
  const unlisted = new Map(notes.read(UNLISTED_GROUPS) as [string, ListedGroup][] | null);
  const groups = new Map(unlisted);
  for (const status of ORDER_LISTS) {
    for (const [key, raw] of childrenOf(userPath(uid, status)))
      groups.set(key, { status, lines: readGroup(raw) });
  }

  history.keepFor(historyOwner(uid, companyId));
  for (const node of companyId ? PARTIES.company.nodes : []) {
    const records = childrenOf(companyPath(companyId!, node));
    for (const [key, raw] of node === ORDERS ? records : []) {
      const { order, groupKey = '' } = readOrder(key, raw) ?? {};
      const listed = order?.placedBy.uid === uid && groups.get(groupKey)?.status;
      if (!listed) continue;
      groups.delete(groupKey);
      if (furtherStatus(order.status, listed) !== order.status)
        history.remember(node, key, { listed });
    }
    history.save(
      records.map(([key, raw]) => ({
        node,
        key,
        value: isRecord(raw) ? { ...raw, [VERSION]: 0 } : raw,
      })),
    );
  }
  for (const [key] of childrenOf(userPath(uid, GROUP_ORDERS))) groups.delete(key);

  store.transaction(() => {
    for (const [key, { status, lines }] of groups) {
      const value = JSON.stringify({ status, lines: groupOf(lines) });
      store.run(
        query.replaceInto('records').values({ parent: userPath(uid, WEB_ORDERS), key, value }),
      );
    }
    notes.write(
      UNLISTED_GROUPS,
      [...unlisted].filter(([key]) => groups.has(key)),
    );
    store.run(query.deleteFrom('records').where('parent', 'in', oldNodes));
  });
  // The file is checked at each start, in a time that goes by its size.
  store.connection.exec('VACUUM');
}
