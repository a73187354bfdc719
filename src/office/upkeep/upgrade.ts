// Brings a marketplace's data into the form that the office relies on. It serves nothing else until
// this is done, so only another upgrade can be at work meanwhile.
import { budgetTakenBy } from '../../domain/budget.ts';
import type { upkeepCommands, UpgradeStep } from '../../domain/commands/upkeep.ts';
import { isDatabaseKey } from '../../domain/ids.ts';
import type { Order } from '../../domain/order.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { approvalPath } from '../../marketplace/approval-record.ts';
import { NUMBERED_FORMAT } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { REGISTERS_FILLED } from '../../marketplace/money-registers.ts';
import {
  CURRENT_FORMAT,
  FORMAT,
  OPERATOR_TURN,
  UPGRADED_TO,
} from '../../marketplace/office-records.ts';
import { readOrder, type StoredOrder } from '../../marketplace/order-record.ts';
import { companyPath, ORDER_INDEX, userPath } from '../../marketplace/paths.ts';
import { tally } from '../company/tallies.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { registerStoredOrder } from '../orders/registers.ts';
import { changeStock } from '../stock/stock.ts';
import { numberHistory } from './number-history.ts';
import { openConsole } from './open-console.ts';

/** The format in which the office, and no desk, has counted every order. */
const WITH_OFFICE = 2;
/** The last format without sellers' accounts. */
const BEFORE_SELLERS = 4;
const ORDERS_PER_STEP = 100;
/** A step ends early at this many, since each line may be a product to read and to write. */
const LINES_PER_STEP = 2_000;

interface OldOrder extends StoredOrder {
  companyId: string;
  stockTaken: boolean;
}

/** Upgrades the next few records. The same write moves a cursor past them, so each is done once. */
export async function upgradeStep(work: Work): Promise<UpgradeStep> {
  const step: UpgradeStep = { done: true, orders: 0, tookStock: 0, short: [], unreadable: [] };
  const format = await work.read(FORMAT);
  if (format === CURRENT_FORMAT) return step;
  const cursor = (await work.load(UPGRADED_TO)).text(UPGRADED_TO);
  work.relyOn(FORMAT, format);
  work.relyOn(UPGRADED_TO, cursor);

  if (format === BEFORE_SELLERS) {
    const next = await openConsole(work, cursor);
    work.write({ [UPGRADED_TO]: next, ...(next === null && { [FORMAT]: CURRENT_FORMAT }) });
    return { ...step, done: next === null };
  }
  const isNumbered = format === NUMBERED_FORMAT;
  if (format !== WITH_OFFICE && !isNumbered) return countOrders(work, cursor, step);
  const done = await numberHistory(work, cursor, isNumbered);
  if (done) work.write({ [FORMAT]: BEFORE_SELLERS, [UPGRADED_TO]: null });
  return { ...step, done: false };
}

/** Takes over the orders that desks wrote before there was an office. */
async function countOrders(
  work: Work,
  cursor: string | null,
  step: UpgradeStep,
): Promise<UpgradeStep> {
  const entries = await entriesAfter(work, cursor);
  const orders: OldOrder[] = [];
  let lines = 0;
  for (const [id, entry] of entries) {
    if (lines >= LINES_PER_STEP) break;
    const old = await readOldOrder(work, id, entry);
    if (old) orders.push(old);
    else step.unreadable.push(id);
    lines += old?.order.lines.length ?? 0;
    work.write({ [UPGRADED_TO]: id });
  }
  // Scarce stock goes to the earlier order.
  for (const old of orders.sort((a, b) => a.order.placedAt - b.order.placedAt))
    await upgradeOrder(work, old, step);

  if (entries.length === 0)
    work.write({
      [FORMAT]: WITH_OFFICE,
      [UPGRADED_TO]: null,
      [OPERATOR_TURN]: null,
      [REGISTERS_FILLED]: null,
    });
  return { ...step, orders: orders.length, done: false };
}

/** By id, which begins with the order's date. */
async function entriesAfter(work: Work, cursor: string | null): Promise<[string, unknown][]> {
  const page = await work.database.get(ORDER_INDEX, {
    orderBy: '$key',
    // Keys that are numbers sort apart, before any text. No order's id is one.
    startAt: cursor ?? ' ',
    limitToFirst: ORDERS_PER_STEP,
  });
  return Object.entries(isRecord(page) ? page : {})
    .filter(([id]) => id !== cursor)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

async function readOldOrder(work: Work, id: string, entry: unknown): Promise<OldOrder | null> {
  const companyId = isRecord(entry) && entry.companyId;
  if (typeof companyId !== 'string' || !isDatabaseKey(companyId)) return null;
  const raw = await work.read(companyPath(companyId, 'Orders', id));
  const stored = readOrder(id, raw);
  if (!stored?.order.lines.length || !namesOnlyKeys(stored)) return null;
  return { ...stored, companyId, stockTaken: isRecord(raw) && raw.stockTaken === true };
}

/** The database refuses a whole request for one bad path, which would stop the upgrade for good. */
function namesOnlyKeys({ order, groupKey }: StoredOrder): boolean {
  const products = order.lines.flatMap(({ path }) => path.split('/'));
  return [order.checkoutId, order.placedBy.uid, groupKey, ...products].every(isDatabaseKey);
}

async function upgradeOrder(work: Work, old: OldOrder, step: UpgradeStep): Promise<void> {
  const { companyId, order } = old;
  const approved = await wasApproved(work, companyId, order);
  tally(work, companyId, order, { amount: budgetTakenBy(order), approved });
  await registerStoredOrder(work, companyId, order);
  if (!(await needsStock(work, old))) return;
  try {
    await changeStock(work, 'take', order.lines);
    const record = companyPath(companyId, 'Orders', order.id);
    work.write({ [`${record}/stockTaken`]: true, [`${record}/neverLapses`]: true });
    step.tookStock++;
  } catch (error) {
    if (!isRefusal(error, 'out-of-stock')) throw error;
    step.short.push({ orderId: order.id, reason: error.message });
  }
}

async function wasApproved(work: Work, companyId: string, order: Order): Promise<boolean> {
  const outcome = approvalPath(companyId, order.checkoutId, 'decision', 'outcome');
  return (await work.read(outcome)) === 'approved';
}

/** Accepting took the stock. Where a seller site moved an order on instead, it is the site's concern. */
async function needsStock(work: Work, { order, groupKey, stockTaken }: OldOrder): Promise<boolean> {
  if (stockTaken || order.status !== 'OnHold') return false;
  return (await work.read(userPath(order.placedBy.uid, 'OnHold', groupKey))) !== null;
}

export const upkeep: OfficeHandlers<typeof upkeepCommands> = {
  'operator.upgrade': (_, work) => upgradeStep(work),
};
