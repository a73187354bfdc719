import { groupBy } from '../../../domain/group-by.ts';
import type { CompanyItem } from '../../../domain/items.ts';
import { ITEMS } from '../../../marketplace/history.ts';
import { itemId, readItem } from '../../../marketplace/item-record.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import type { DatabaseReader } from '../../../marketplace/rest.ts';

/** What matching a purchase list asks of the company's items. */
export interface ItemList {
  get(id: string): CompanyItem | null;
  /** The codes whose description is the wording with this id. */
  describedAs(id: string): CompanyItem[];
}

export function descriptionId({ description }: CompanyItem): string {
  return description && itemId({ kind: 'wording', text: description });
}

export function listInMemory(items: readonly CompanyItem[]): ItemList {
  const byId = new Map(items.map((item) => [item.id, item]));
  const described = groupBy(items, descriptionId);
  return { get: (id) => byId.get(id) ?? null, describedAs: (id) => described.get(id) ?? [] };
}

export const NO_ITEMS = listInMemory([]);

/** For the command line, which keeps no history. */
export async function fetchItemList(rest: DatabaseReader, companyId: string): Promise<ItemList> {
  const node = await rest.get(companyPath(companyId, ITEMS));
  const records = Object.entries(isRecord(node) ? node : {});
  return listInMemory(records.flatMap(([id, raw]) => readItem(id, raw) ?? []));
}
