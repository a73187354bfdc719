import { quantityProblem, sizeProblem } from '../../../domain/cart.ts';
import type { RequisitionList } from '../../../domain/lists.ts';
import { sumOf } from '../../../domain/money.ts';
import { priceFor } from '../../../domain/prices.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { DeskContext } from '../feature.ts';
import { LISTS, readStoredList, type StoredList } from '../../../marketplace/list-record.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { companyIdOf, type Watch } from '../../platform/sync/listeners.ts';

export const LISTS_WATCH: Watch = { owner: 'company', node: LISTS, topics: ['lists'] };

// A record keeps its identity until it changes, so each is parsed once.
const parsed = new WeakMap<object, StoredList | null>();

function inCompany({ sync }: Pick<DeskContext, 'sync'>, ...below: string[]): string | null {
  const companyId = sync.session.uid && companyIdOf(sync.data, sync.session.uid);
  return companyId && companyPath(companyId, ...below);
}

export function storedLists(desk: Pick<DeskContext, 'sync'>): StoredList[] {
  const path = inCompany(desk, LISTS);
  return (path ? desk.sync.data.children(path) : [])
    .flatMap(([id, raw]) => {
      if (!isRecord(raw)) return [];
      if (!parsed.has(raw)) parsed.set(raw, readStoredList(id, raw));
      return parsed.get(raw) ?? [];
    })
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

export function requireList(desk: Pick<DeskContext, 'sync'>, id: string): StoredList {
  desk.sync.session.require();
  const list = storedLists(desk).find((other) => other.id === id);
  if (!list) throw new Refusal('not-found', 'This list has been deleted.');
  return list;
}

/** A list with today's products and prices. */
export function listToday(
  desk: Pick<DeskContext, 'sync' | 'catalogue'>,
  list: StoredList,
): RequisitionList {
  const totals = new Map<string, number>();
  for (const { productKey, quantity } of list.lines) {
    totals.set(productKey, (totals.get(productKey) ?? 0) + quantity);
  }
  const products = desk.catalogue.find([...totals.keys()]);
  const lines = list.lines.map(({ addedAt: _, ...line }) => {
    const product = products.get(line.productKey) ?? null;
    const problem = product
      ? (sizeProblem(product, line.size) ?? quantityProblem(product, totals.get(product.key)!))
      : 'No longer listed.';
    return { ...line, product, inAll: totals.get(line.productKey)!, problem };
  });
  return {
    ...list,
    updatedBy: desk.sync.data.text(inCompany(desk, 'Members', list.updatedBy, 'name') ?? ''),
    lines,
    total: sumOf(lines, ({ product, quantity, inAll }) =>
      product ? priceFor(product, inAll).unitPrice * quantity : 0,
    ),
  };
}
