import type { itemCommands } from '../../domain/commands/items.ts';
import { ITEM_LIMITS, TOO_MANY_ITEMS } from '../../domain/items.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ITEMS } from '../../marketplace/history.ts';
import { itemId } from '../../marketplace/item-record.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { removeRecord } from '../core/number-records.ts';
import type { Work } from '../core/work.ts';

async function thoseStored(work: Work, companyId: string, ids: string[]): Promise<string[]> {
  const path = (id: string): string => companyPath(companyId, ITEMS, id);
  const data = await work.load(...ids.map(path));
  return [...new Set(ids)].filter((id) => data.has(path(id)));
}

/** A running count, so that the limit is checked without reading the list. */
async function changeCount(work: Work, companyId: string, by: number): Promise<void> {
  const path = companyPath(companyId, 'itemCount');
  const count = Math.max(0, (looseInteger(await work.read(path)) ?? 0) + by);
  if (by > 0 && count > ITEM_LIMITS.items) throw new Refusal('invalid', TOO_MANY_ITEMS);
  work.write({ [path]: count });
}

export const items: OfficeHandlers<typeof itemCommands> = {
  async 'items.save'({ companyId, items }, work) {
    const { name: by } = await actAsMember(work, companyId, 'order');
    const byId = new Map(items.map((item) => [itemId(item), item]));
    const replaced = await thoseStored(work, companyId, [...byId.keys()]);
    await changeCount(work, companyId, byId.size - replaced.length);
    for (const [id, item] of byId)
      work.write({ [companyPath(companyId, ITEMS, id)]: { ...item, by, at: work.now } });
  },

  async 'items.forget'({ companyId, ids }, work) {
    await actAsMember(work, companyId, 'order');
    const stored = await thoseStored(work, companyId, ids);
    await changeCount(work, companyId, -stored.length);
    for (const key of stored)
      removeRecord(work, { owner: companyPath(companyId), node: ITEMS, key });
  },
};
