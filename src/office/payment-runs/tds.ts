// Running totals by PAN and year, so that a run reads no other order to know what to deduct.
import { formatRupees, sumOf, type Paise } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import type { RunLine } from '../../domain/payment-runs/run.ts';
import {
  advancePurchase,
  deductionOn,
  invoicedPurchases,
  purchasesOf,
  type Purchase,
} from '../../domain/payment-runs/tds.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { readTds, tdsPath } from '../../marketplace/run-record.ts';
import { readOrderOnce } from '../../marketplace/stored-orders.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';
import type { RunWork } from './run-work.ts';

const totalPath = (companyId: string, account: string, total: 'bought' | 'taxed'): string =>
  `Office/Tds/${companyId}/totals/${account}/${total}`;

type RunPlace = { companyId: string; id: string };

/** Holds the value that each invoice and advance of an order was taxed on, from when a run takes it. */
const deductionsPath = (companyId: string, orderId: string): string =>
  `Office/Tds/${companyId}/deducted/${orderId}`;

function deductedPath({ companyId, id }: RunPlace, { orderId, invoice }: RunLine): string {
  const key = invoice === null ? id : Buffer.from(invoice).toString('base64url');
  return `${deductionsPath(companyId, orderId)}/${key}`;
}

const numberAt = async (work: Work, path: string): Promise<number> =>
  looseInteger(await work.readWritten(path)) ?? 0;

/** Counts every invoice, however it is paid, and also while TDS is off. */
export const countPurchases: Observer = {
  root: 'Company',
  nodes: [ORDERS],
  observe({ ownerId, key, before, after }, work) {
    const changes = new Map<string, number>();
    for (const [raw, sign] of [[before, -1] as const, [after, 1] as const]) {
      const order = readOrderOnce(key, raw)?.order;
      for (const { account, value } of order ? purchasesOf(order) : [])
        changes.set(account, (changes.get(account) ?? 0) + sign * value);
    }
    for (const [account, change] of changes)
      work.add(totalPath(ownerId, account, 'bought'), change);
  },
};

/** The latest invoices first, as it is those that lie beyond the threshold. Advances come last. */
function purchasesIn(lines: readonly RunLine[], orders: ReadonlyMap<string, Order>, now: number) {
  const of = (kind: RunLine['kind'], find: (order: Order, line: RunLine) => Purchase[]) =>
    lines
      .filter((line) => line.kind === kind)
      .flatMap((line) => find(orders.get(line.orderId)!, line).map((each) => ({ ...each, line })));
  const invoices = of('invoice', (order, line) =>
    invoicedPurchases(order).filter(({ invoice }) => invoice === line.invoice),
  );
  return [
    ...invoices.sort((a, b) => a.at - b.at).reverse(),
    ...of('advance', (order, { amount }) => advancePurchase(order, amount, now)),
  ];
}

/** What is left of an order's purchases, after what its advances and invoices were taxed on. */
async function untaxedOf(work: Work, companyId: string, order: Order): Promise<Paise> {
  const bases = Object.values((await work.readWritten(deductionsPath(companyId, order.id))) ?? {});
  return sumOf(purchasesOf(order), ({ value }) => value) - sumOf(bases, Number);
}

/** Sets `tds` on the lines. An invoice bears all of its tax the first time, and none after that. */
export async function deductTds(
  work: Work,
  run: RunPlace,
  lines: readonly RunLine[],
  orders: ReadonlyMap<string, Order>,
): Promise<void> {
  const { companyId } = run;
  const settings = readTds(await work.read(tdsPath(companyId)));
  if (!settings.isOn) return;
  await work.load(...lines.map(({ orderId }) => deductionsPath(companyId, orderId)));
  // This run's advances, which the totals lack until they are paid.
  const ahead = new Map<string, Paise>();
  for (const { line, account, invoice, value: whole } of purchasesIn(lines, orders, work.now)) {
    if (work.data.has(deductedPath(run, line))) continue;
    if (invoice === null) ahead.set(account, (ahead.get(account) ?? 0) + whole);
    const most = invoice ? await untaxedOf(work, companyId, orders.get(line.orderId)!) : whole;
    const taxedPath = totalPath(companyId, account, 'taxed');
    const taxed = await numberAt(work, taxedPath);
    const counted = await numberAt(work, totalPath(companyId, account, 'bought'));
    const total = { bought: counted + (ahead.get(account) ?? 0), taxed };
    const { base, tds } = deductionOn({ account, value: Math.min(whole, most) }, total, settings);
    if (tds === 0) continue;
    if (tds > line.amount)
      throw new Refusal('invalid', `${line.name}: pay at least its TDS of ${formatRupees(tds)}.`);
    Object.assign(line, { tds, tdsBase: base, tdsAccount: account });
    work.write({ [taxedPath]: taxed + base, [deductedPath(run, line)]: base });
  }
}

/** For lines that will not be paid after all. */
export async function releaseTds(
  { office, companyId, run }: RunWork,
  lines: readonly RunLine[],
): Promise<void> {
  for (const line of lines) {
    if (line.tdsAccount === null) continue;
    const taxed = totalPath(companyId, line.tdsAccount, 'taxed');
    const deducted = deductedPath({ companyId, id: run.id }, line);
    const left = (await numberAt(office, taxed)) - (await numberAt(office, deducted));
    office.write({ [taxed]: left, [deducted]: null });
  }
}
