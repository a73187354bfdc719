// Turns what finance picked into transfers, from the orders and accounts as they are now.
import { isDeepStrictEqual } from 'node:util';
import { financialYearOf } from '../../domain/dates.ts';
import { groupBy } from '../../domain/group-by.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { changeTo, claimsOn, isPaidToSeller, remedyFor } from '../../domain/payment-runs/claims.ts';
import {
  cashOf,
  heldLines,
  itemKey,
  LINE_KINDS,
  type Payee,
  type Run,
  type RunItem,
  type RunLine,
  type Transfer,
} from '../../domain/payment-runs/run.ts';
import { sellerName } from '../../domain/product.ts';
import { Refusal } from '../../domain/refusal.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import { bankRecord } from '../../marketplace/seller-record.ts';
import { heldByRuns } from '../company/open-runs.ts';
import type { Work } from '../core/work.ts';
import { accountOf } from '../parties/sellers.ts';
import { ordersOf, type RunWork } from './run-work.ts';
import { deductTds } from './tds.ts';

async function payeeOf(work: Work, order: Order): Promise<Payee> {
  if (!isPaidToSeller(order)) {
    const { name, bank } = await work.settings();
    if (!bank) throw new Refusal('conflict', `${name} has given no bank account to pay into.`);
    const { holder, account: number, ifsc } = bank;
    return { accountId: null, name, bank: { holder, number, ifsc } };
  }
  const account = await accountOf(work, order.seller);
  const stored = account && (await work.read(sellerPath(account.id, 'Bank', 'verified')));
  const bank = bankRecord.safeParse(stored).data;
  if (!account || !bank)
    throw new Refusal('conflict', `${sellerName(order.seller)} has no verified bank account.`);
  return { accountId: account.id, name: account.name, bank };
}

function lineOf(item: RunItem, order: Order, held: readonly RunItem[]): RunLine {
  const find = (taken: readonly RunItem[]) =>
    claimsOn(order, taken).find((each) => itemKey(each) === itemKey(item));
  const free = find(held);
  if (!free || free.amount < item.amount) {
    const whole = find([]);
    const name = whole?.name ?? `${LINE_KINDS[item.kind]} on ${order.poNumber}`;
    const left = free ? `Only ${formatRupees(free.amount)}` : 'Nothing';
    const why = whole && whole.amount >= item.amount ? ' The rest is in another open run.' : '';
    throw new Refusal(
      'conflict',
      `${name} cannot be taken for ${formatRupees(item.amount)}. ${left} of it is open now.${why}`,
    );
  }
  const seller = { sellerId: order.seller.id, sellerName: sellerName(order.seller) };
  return { ...item, ...seller, name: free.name, tds: 0, tdsBase: null, tdsAccount: null };
}

function checkSetOffs(lines: readonly RunLine[]): void {
  for (const ofSeller of groupBy(lines, ({ sellerId }) => sellerId).values()) {
    const excess = -cashOf(ofSeller);
    if (excess > 0)
      throw new Refusal(
        'invalid',
        `The credit with ${ofSeller[0]!.sellerName} is ${formatRupees(excess)} more than this run pays for that seller to the same payee. Lower it, or pay more.`,
      );
  }
}

async function takeNumber(work: Work, companyId: string): Promise<string> {
  const year = financialYearOf(work.now);
  const path = `Office/Versions/runs/${companyId}/FY${year}`;
  const serial = (looseInteger(await work.read(path)) ?? 0) + 1;
  work.write({ [path]: serial });
  return `PR/${year % 100}-${(year + 1) % 100}/${String(serial).padStart(4, '0')}`;
}

export async function planRun(
  work: Work,
  { companyId, id, items }: { companyId: string; id: string; items: readonly RunItem[] },
): Promise<Pick<Run, 'number' | 'transfers'>> {
  if (new Set(items.map(itemKey)).size < items.length)
    throw new Refusal('invalid', 'An invoice is in this run twice.');
  const orders = await ordersOf(work, companyId, items);
  const held = await heldByRuns(work, companyId, id);
  const lines = items.map((item) => lineOf(item, orders.get(item.orderId)!, held));
  await deductTds(work, { companyId, id }, lines, orders);
  const number = await takeNumber(work, companyId);
  const byPayee = groupBy(lines, ({ orderId, sellerId }) =>
    isPaidToSeller(orders.get(orderId)!) ? sellerId : '',
  );
  const transfers: Transfer[] = [];
  for (const own of byPayee.values()) {
    checkSetOffs(own);
    transfers.push({
      payee: await payeeOf(work, orders.get(own[0]!.orderId)!),
      // Banks take only letters and digits there.
      narration: `${number.replace(/\W/g, '')}T${String(transfers.length + 1).padStart(3, '0')}`,
      lines: own,
      state: 'due',
      reference: null,
      reason: null,
      entries: [],
    });
  }
  return { number, transfers };
}

/** Refuses a run whose unpaid invoices or bank accounts are no longer what it was made with. */
export async function checkUnchanged({ office, companyId, run }: RunWork): Promise<void> {
  const lines = heldLines(run);
  const orders = await ordersOf(office, companyId, lines);
  const held = await heldByRuns(office, companyId, run.id);
  const changes = lines.flatMap(
    (line) => changeTo(line, orders.get(line.orderId)!, held, run) ?? [],
  );
  for (const { state, payee, lines: own } of run.transfers) {
    if (state !== 'due') continue;
    const now = await payeeOf(office, orders.get(own[0]!.orderId)!);
    if (!isDeepStrictEqual(now.bank, payee.bank))
      changes.push(`${payee.name} has another bank account now.`);
  }
  if (changes.length === 0) return;
  throw new Refusal('conflict', `${changes[0]} ${remedyFor(run)}`);
}
