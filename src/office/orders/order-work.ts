import { budgetTakenBy, limitTakenBy } from '../../domain/budget.ts';
import type { LineQuantity } from '../../domain/order-entries.ts';
import { statusAfter, type Actor, type OrderMoveName } from '../../domain/order-moves.ts';
import type { Order } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { approvalPath } from '../../marketplace/approval-record.ts';
import { entryId } from '../../marketplace/entry-id.ts';
import { fetchLocated, locateOrder, type FoundOrder } from '../../marketplace/find-orders.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { ledgerUpdates, readBalance, type LedgerEntry } from '../../marketplace/points-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { lockCompany } from '../company/members.ts';
import { tally } from '../company/tallies.ts';
import type { Work } from '../core/work.ts';
import { moveGroup } from '../seller-site/moves.ts';
import { changeStock } from '../stock/stock.ts';

/** Something that the marketplace does to an order. */
export type OrderDuty = (work: OrderWork) => void | Promise<void>;

/** `name` is an order's id or its PO number. Call `settleBudget` after changing it. */
export async function openOrder(office: Work, by: Actor, name: string): Promise<OrderWork> {
  const place = await locateOrder(office.database, name);
  await lockCompany(office, place.companyId);
  const found = await fetchLocated({ get: (path) => office.read(path) }, place);
  // Stock and money would be reckoned without the part that is left out.
  if (found.faults.length > 0)
    throw new Refusal(
      'conflict',
      `Correct ${found.order.poNumber} first: ${found.faults.join('; ')}.`,
    );
  return new OrderWork(office, by, found);
}

export async function doToOrder(
  office: Work,
  by: Actor,
  name: string,
  duty: OrderDuty,
): Promise<void> {
  const work = await openOrder(office, by, name);
  await duty(work);
  await work.settleBudget();
}

/** Gathers the changes of one duty. `order` stays as it was read. */
export class OrderWork {
  readonly office: Work;
  readonly by: Actor;
  readonly found: FoundOrder;
  readonly order: Order;
  readonly #path: string;

  constructor(office: Work, by: Actor, found: FoundOrder) {
    this.office = office;
    this.by = by;
    this.found = found;
    this.order = found.order;
    this.#path = companyPath(found.companyId, 'Orders', found.order.id);
  }

  /** The order as this write leaves it so far, for a step that follows another. */
  async asWritten(): Promise<OrderWork> {
    const record = (await this.office.readWritten(this.#path)) as FoundOrder['record'];
    const { order } = readOrder(this.order.id, record)!;
    return new OrderWork(this.office, this.by, { ...this.found, order, record });
  }

  /** `path` is below the order. */
  set(path: string, value: unknown): void {
    this.office.write({ [`${this.#path}/${path}`]: value });
  }

  /** Adds to one of the order's lists under the next number, which keeps it in order on any clock. */
  append(list: string, value: object): string {
    const entries = list
      .split('/')
      .reduce<unknown>((node, key) => (isRecord(node) ? node[key] : null), this.found.record);
    const id = entryId(isRecord(entries) ? Object.keys(entries).length : 0);
    this.set(`${list}/${id}`, value);
    return id;
  }

  move(
    name: OrderMoveName,
    {
      note = null,
      despiteCancellation,
    }: { note?: string | null; despiteCancellation?: boolean } = {},
  ): void {
    const status = statusAfter(this.order, name, { by: this.by, despiteCancellation });
    this.set('status', status);
    this.append('history', { status, note, at: SERVER_TIME });
    moveGroup(this.office, this.found, status);
  }

  changeStock(change: 'take' | 'restore', items: readonly LineQuantity[]): Promise<void> {
    const lines = items.map(({ line, quantity }) => ({ ...this.order.lines[line]!, quantity }));
    return changeStock(this.office, change, lines);
  }

  /** Taking back spent points leaves a balance below zero. */
  async changePoints(...changes: Omit<LedgerEntry, 'reference'>[]): Promise<void> {
    const entries = changes
      .filter(({ points }) => points !== 0)
      .map((change) => ({ ...change, reference: this.order.id }));
    if (entries.length === 0) return;
    const { companyId } = this.found;
    const balance = readBalance(await this.office.readWritten(companyPath(companyId, 'Points')));
    this.office.write(ledgerUpdates(companyId, balance, ...entries));
  }

  /** Has the budget and the buyer's day follow what the order now takes from them. */
  async settleBudget(): Promise<void> {
    const { office, order, found } = this;
    const after = readOrder(order.id, await office.readWritten(this.#path))!.order;
    const amount = budgetTakenBy(after) - budgetTakenBy(order);
    if (amount === 0) return;
    const decision = await office.read(approvalPath(found.companyId, order.checkoutId, 'decision'));
    const ofLimit = decision === null ? limitTakenBy(after) - limitTakenBy(order) : 0;
    tally(office, found.companyId, order, { amount: ofLimit, approved: false });
    tally(office, found.companyId, order, { amount: amount - ofLimit, approved: true });
  }
}
