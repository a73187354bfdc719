// What a paid transfer appends to its orders.
import { SET_OFF } from '../../domain/invoices/ledger.ts';
import type { Paise } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import type { RunLine, Transfer } from '../../domain/payment-runs/run.ts';
import { balanceDue } from '../../domain/settlement.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { companyPath } from '../../marketplace/paths.ts';
import type { RunWork } from './run-work.ts';

interface Paying {
  at: number;
  orders: ReadonlyMap<string, Order>;
  /** False where no money moved, or the marketplace has recorded it on the orders already. */
  withCash: boolean;
}

/** Moves up to `wanted` out of a seller's credit lines, and gives what came out of each. */
function draw(left: Map<RunLine, Paise>, sellerId: string, wanted: Paise): [RunLine, Paise][] {
  return [...left].flatMap(([credit, amount]): [RunLine, Paise][] => {
    const part = credit.sellerId === sellerId ? Math.min(amount, wanted) : 0;
    wanted -= part;
    left.set(credit, amount - part);
    return part > 0 ? [[credit, part]] : [];
  });
}

/** Gives the credit lines that were paid back meanwhile, whose invoices stay open by that much. */
export async function appendEntries(
  { office, companyId, run }: RunWork,
  transfer: Transfer,
  { at, orders, withCash }: Paying,
): Promise<RunLine[]> {
  async function append(orderId: string, list: string, value: object): Promise<void> {
    const earlier = await office.readWritten(companyPath(companyId, ORDERS, orderId, list));
    const id = `N${String(Object.keys(earlier ?? {}).length + 1).padStart(4, '0')}`;
    office.write({ [companyPath(companyId, ORDERS, orderId, list, id)]: { ...value, at } });
    transfer.entries.push(`${orderId}/${list}/${id}`);
  }

  const credits = transfer.lines.filter(({ kind }) => kind === 'credit');
  const gone = credits.filter(({ orderId, amount }) => -balanceDue(orders.get(orderId)!) < amount);
  const left = new Map(credits.map((line) => [line, line.amount]));
  for (const line of transfer.lines.filter(({ kind }) => kind !== 'credit')) {
    const { orderId, invoice, tds } = line;
    const common = { invoice, run: run.number, toSeller: transfer.payee.accountId ? true : null };
    let cash = line.amount - tds;
    for (const [credit, amount] of draw(left, line.sellerId, cash)) {
      cash -= amount;
      if (gone.includes(credit)) continue;
      const reason = `Set against ${line.name}`;
      await append(credit.orderId, 'refunds', { amount, points: 0, reason, setOff: true });
      await append(orderId, 'payments', { ...common, amount, reference: SET_OFF, setOff: true });
    }
    const amount = tds + (withCash ? cash : 0);
    if (amount === 0) continue;
    const { reference } = transfer;
    const unconfirmed = withCash || null;
    await append(orderId, 'payments', {
      ...common,
      amount,
      tds: tds || null,
      reference,
      unconfirmed,
    });
  }
  return gone;
}

/** Sets a field on each of the transfer's entries. */
export function markEntries(
  { office, companyId }: RunWork,
  { entries }: Transfer,
  field: 'unconfirmed' | 'void',
  value: true | null,
): void {
  for (const entry of entries)
    office.write({ [companyPath(companyId, ORDERS, entry, field)]: value });
}
