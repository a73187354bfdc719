import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { isDatabaseKey } from '../domain/ids.ts';
import { furtherStatus, isClosed, type Order, type OrderStatus } from '../domain/order.ts';
import { Refusal } from '../domain/refusal.ts';
import { isSeriesNumber } from '../domain/series.ts';
import { isRecord } from './loose-values.ts';
import { groupOf, ORDER_LISTS, readGroup } from './order-lists.ts';
import { orderFaults, readOrder } from './order-record.ts';
import { companyPath, ORDER_INDEX, userPath } from './paths.ts';
import type { DatabaseReader, RestQuery } from './rest.ts';
import { childFaults, readChildren } from './schemas.ts';
import { text, time } from './stored-values.ts';
import { readEach } from './read-each.ts';

/** An order as the marketplace has it now. */
export interface FoundOrder {
  /** Its status follows the seller site's lists where they are ahead. */
  order: Order;
  companyId: string;
  groupKey: string;
  record: Record<string, unknown>;
  /** The seller site's nodes that hold other goods than the order does. */
  differingLists: string[];
  /** Whether the seller site's lists can hold it: a stored user id may be no key. */
  isListed: boolean;
  /** What of the record cannot be read. */
  faults: string[];
}

const indexRecord = z.object({ companyId: text.refine(isDatabaseKey), at: time });
const LIST_PAGE = 48;
const INDEX_PAGE = 200;
const TWINS_NAMED = 50;

interface OrderPlace {
  id: string;
  companyId: string;
}

/** Each company has its own series, so several may have this number. */
async function locateNumbered(rest: DatabaseReader, number: string): Promise<OrderPlace> {
  const query = { orderBy: 'poNumber', equalTo: number };
  const places = readChildren(indexRecord, await rest.get(ORDER_INDEX, query));
  const [first, second] = places.sort((a, b) => b.at - a.at);
  if (!first) throw new Refusal('not-found', `There is no order ${number}.`);
  if (!second) return { id: first.id, companyId: first.companyId };
  const named = await readEach(places.slice(0, TWINS_NAMED), async ({ id, companyId }) => {
    const name = await rest.get(companyPath(companyId, 'Profile', 'name'));
    return `${id} (${text.safeParse(name).data ?? companyId})`;
  });
  const older = places.length - named.length;
  throw new Refusal(
    'conflict',
    `${places.length} companies have an order ${number}. Give its id: ${named.join(', ')}${older > 0 ? `, or one of ${older} older ones` : ''}.`,
  );
}

/** `name` is an order's PO number, its id, or `PO-` and its id, in any case. */
export async function locateOrder(rest: DatabaseReader, name: string): Promise<OrderPlace> {
  const written = name.trim().toUpperCase();
  if (isSeriesNumber(written)) return locateNumbered(rest, written);
  const id = written.replace(/^PO-/, '');
  const entry = isDatabaseKey(id)
    ? indexRecord.safeParse(await rest.get(`${ORDER_INDEX}/${id}`)).data
    : null;
  if (!entry) throw new Refusal('not-found', `There is no order ${name}.`);
  return { id, companyId: entry.companyId };
}

export async function fetchLocated(
  rest: Pick<DatabaseReader, 'get'>,
  { id, companyId }: OrderPlace,
): Promise<FoundOrder> {
  const found = await fetchIndexed(rest, id, companyId);
  if ('order' in found) return found;
  throw new Refusal('conflict', `${id} cannot be read: ${found.faults.join('; ')}.`);
}

export async function fetchOrder(rest: DatabaseReader, name: string): Promise<FoundOrder> {
  return fetchLocated(rest, await locateOrder(rest, name));
}

/** The first page of the orders of these times. It never ends among those of one moment. */
export async function ordersPlacedBetween(
  rest: DatabaseReader,
  startAt: number,
  endAt: number,
): Promise<(OrderPlace & { at: number })[]> {
  const read = async (query: RestQuery) =>
    readChildren(indexRecord, await rest.get(ORDER_INDEX, { orderBy: 'at', startAt, ...query }));
  const page = await read({ endAt, limitToFirst: INDEX_PAGE });
  return page.length === 0 ? [] : read({ endAt: Math.max(...page.map(({ at }) => at)) });
}

/** Newest first. `onFault` hears of each record that cannot be read in full. */
export async function listOrders(
  rest: DatabaseReader,
  { status, limit }: { status?: OrderStatus; limit: number },
  onFault: (message: string) => void = () => {},
): Promise<Order[]> {
  const newest = { orderBy: 'at', limitToLast: status ? undefined : limit };
  const entries = await rest.get(ORDER_INDEX, newest);
  childFaults(indexRecord, entries, ORDER_INDEX).forEach((fault) => onFault(`${fault}.`));
  const index = readChildren(indexRecord, entries).sort((a, b) => b.at - a.at);
  const orders: Order[] = [];
  for (let start = 0; start < index.length && orders.length < limit; start += LIST_PAGE) {
    const page = await readEach(
      index.slice(start, start + LIST_PAGE),
      async ({ id, companyId }) => {
        // The stored status can only be behind, so most orders need not be downloaded to rule them out.
        const stored =
          status &&
          ((await rest.get(companyPath(companyId, 'Orders', id, 'status'))) as OrderStatus);
        if (stored && furtherStatus(stored, status) !== status) return null;
        const found = await fetchIndexed(rest, id, companyId);
        if (found.faults.length > 0) onFault(`Order ${id}: ${found.faults.join('; ')}.`);
        return 'order' in found ? found : null;
      },
    );
    orders.push(
      ...page.flatMap((found) =>
        found && (!status || found.order.status === status) ? found.order : [],
      ),
    );
  }
  return orders.slice(0, limit);
}

async function fetchIndexed(
  rest: Pick<DatabaseReader, 'get'>,
  id: string,
  companyId: string,
): Promise<FoundOrder | Pick<FoundOrder, 'faults'>> {
  const record = await rest.get(companyPath(companyId, 'Orders', id));
  const stored = readOrder(id, record);
  const faults = orderFaults(record);
  if (!stored || !isRecord(record)) return { faults };
  const { order, groupKey } = stored;
  const isListed = isDatabaseKey(order.placedBy.uid) && isDatabaseKey(groupKey);
  const found = {
    order,
    companyId,
    groupKey,
    record,
    faults,
    isListed,
    differingLists: [] as string[],
  };
  if (isClosed(order.status) || !isListed) return found;

  const lists = [...ORDER_LISTS, 'TrackOrderDetails/OnHold'];
  const groups = await readEach(lists, (list) =>
    rest.get(userPath(order.placedBy.uid, list, groupKey)),
  );
  const differs = (group: unknown) =>
    group !== null && !isDeepStrictEqual(groupOf(readGroup(group)), groupOf(order.lines));
  const listed = ORDER_LISTS.findLast((_, index) => groups[index] !== null) ?? 'OnHold';
  return {
    ...found,
    order: { ...order, status: furtherStatus(order.status, listed) },
    differingLists: lists.filter((_, index) => differs(groups[index])),
  };
}
