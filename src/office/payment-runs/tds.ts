// Running totals by PAN and year, so that a run reads no other order to know what to deduct.
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import type { RunLine } from '../../domain/payment-runs/run.ts';
import { deductionOn, purchasesOf } from '../../domain/payment-runs/tds.ts';
import { Refusal } from '../../domain/refusal.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { readTds, tdsPath } from '../../marketplace/run-record.ts';
import { readOrderOnce } from '../../marketplace/stored-orders.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';

const totalPath = (companyId: string, account: string, total: 'bought' | 'taxed'): string =>
  `Office/Tds/${companyId}/totals/${account}/${total}`;

/** Holds the value that an invoice was taxed on, from when a run takes it. */
const deductedPath = (companyId: string, { orderId, invoice }: RunLine): string =>
  `Office/Tds/${companyId}/deducted/${orderId}/${Buffer.from(invoice ?? '').toString('base64url')}`;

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

/** Sets `tds` on the lines. An invoice bears all of its tax the first time, and none after that. */
export async function deductTds(
  work: Work,
  companyId: string,
  lines: readonly RunLine[],
  orders: ReadonlyMap<string, Order>,
): Promise<void> {
  const settings = readTds(await work.read(tdsPath(companyId)));
  if (!settings.isOn) return;
  const purchases = lines.flatMap((line) =>
    purchasesOf(orders.get(line.orderId)!)
      .filter(({ invoice }) => invoice === line.invoice)
      .map((purchase) => ({ ...purchase, line })),
  );
  await work.load(...purchases.map(({ line }) => deductedPath(companyId, line)));
  // It is the latest invoices that lie beyond the threshold.
  for (const { line, ...purchase } of purchases.sort((a, b) => a.at - b.at).reverse()) {
    if (work.data.has(deductedPath(companyId, line))) continue;
    const taxedPath = totalPath(companyId, purchase.account, 'taxed');
    const bought = await numberAt(work, totalPath(companyId, purchase.account, 'bought'));
    const taxed = await numberAt(work, taxedPath);
    const { base, tds } = deductionOn(purchase, { bought, taxed }, settings);
    if (tds === 0) continue;
    if (tds > line.amount)
      throw new Refusal('invalid', `${line.name}: pay at least its TDS of ${formatRupees(tds)}.`);
    Object.assign(line, { tds, tdsAccount: purchase.account });
    work.write({ [taxedPath]: taxed + base, [deductedPath(companyId, line)]: base });
  }
}

/** For lines that will not be paid after all. */
export async function releaseTds(
  work: Work,
  companyId: string,
  lines: readonly RunLine[],
): Promise<void> {
  for (const line of lines) {
    if (line.tdsAccount === null) continue;
    const [taxed, deducted] = [
      totalPath(companyId, line.tdsAccount, 'taxed'),
      deductedPath(companyId, line),
    ];
    const left = (await numberAt(work, taxed)) - (await numberAt(work, deducted));
    work.write({ [taxed]: left, [deducted]: null });
  }
}
