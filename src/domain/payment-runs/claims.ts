// What a run may take of an order. The desk offers it, and the office reckons it again.
import { documentName } from '../invoices/document.ts';
import { openInvoices } from '../invoices/ledger.ts';
import { movementsOf } from '../invoices/movements.ts';
import { formatRupees, sumOf, type Paise } from '../money.ts';
import type { Order } from '../order.ts';
import { awaitsConfirmation } from '../payment.ts';
import { balanceDue } from '../settlement.ts';
import { heldLines, itemKey, LINE_KINDS, type Run, type RunItem, type RunLine } from './run.ts';

export type Claim = RunItem & Pick<RunLine, 'name'>;

export function isPaidToSeller({ credit }: Order): boolean {
  return credit?.by === 'seller';
}

/** `held` is what open runs have taken, of any order. */
export function claimsOn(order: Order, held: readonly RunItem[] = []): Claim[] {
  const balance = balanceDue(order);
  if (balance === 0 || awaitsConfirmation(order)) return [];
  const own = held.filter(({ orderId }) => orderId === order.id);
  const heldAs = (kind: RunItem['kind'], invoice: string | null = null): number =>
    sumOf(own, (each) => (each.kind === kind && each.invoice === invoice ? each.amount : 0));
  const claims: Claim[] = [];
  const add = (kind: RunItem['kind'], invoice: string | null, what: string, amount: number) => {
    const name = `${what} on ${order.poNumber}`;
    if (amount > 0) claims.push({ kind, orderId: order.id, invoice, name, amount });
  };
  const isOnCredit = order.payment?.method === 'credit';

  if (balance < 0) {
    // Money that was paid in advance goes back the way that it came.
    if (isOnCredit && !order.payments.some(({ unconfirmed }) => unconfirmed))
      add('credit', null, LINE_KINDS.credit, -balance - heldAs('credit'));
    return claims;
  }

  let room = balance - sumOf(own, ({ kind, amount }) => (kind === 'credit' ? 0 : amount));
  // An advance in an open run will pay whatever has been invoiced since.
  let advanced = heldAs('advance');
  const { invoices, advance } = openInvoices(order);
  for (const { key, document, payable } of invoices) {
    const free = Math.max(0, payable - heldAs('invoice', key));
    const covered = Math.min(free, advanced);
    const amount = Math.max(0, Math.min(free - covered, room));
    advanced -= covered;
    room -= amount;
    add('invoice', key, documentName(document), amount);
  }
  if (isOnCredit) {
    const toCome = sumOf(movementsOf(order).toCome, ({ total }) => total);
    add('advance', null, LINE_KINDS.advance, Math.min(room, toCome - advance - advanced));
  }
  return claims;
}

/** What the order owes beyond these lines. */
function owedBeyond(order: Order, taken: readonly RunItem[]): Paise {
  if (awaitsConfirmation(order)) return 0;
  const own = taken.filter(({ orderId, kind }) => orderId === order.id && kind !== 'credit');
  return Math.max(0, balanceDue(order) - sumOf(own, ({ amount }) => amount));
}

function causeOfChange(line: RunLine, order: Order, taken: readonly RunItem[]): string {
  if (order.status === 'Cancelled') return 'The order was cancelled.';
  if (awaitsConfirmation(order)) return 'Another payment on the order awaits confirmation.';
  if (line.kind === 'credit') return 'The credit was paid back, or more has been billed.';
  if (balanceDue(order) < line.amount) return 'The order was paid, credited or lowered since.';
  if (owedBeyond(order, taken) < line.amount) return 'Other lines of open runs pay the rest.';
  if (line.kind === 'advance') return 'Its goods have been invoiced, so pay the invoice instead.';
  const invoice = openInvoices(order).invoices.find(({ key }) => key === line.invoice);
  if (!invoice) return 'The invoice was withdrawn, or booked under another number.';
  return invoice.payable < invoice.outstanding
    ? 'The invoice does not match its order and goods receipt now.'
    : 'The invoice was paid or credited since.';
}

/** Why an open run's line can no longer be paid as it stands, or null. `held` has other runs' lines. */
export function changeTo(
  line: RunLine,
  order: Order,
  held: readonly RunItem[],
  run: Run,
): string | null {
  const isThis = (each: RunItem): boolean => itemKey(each) === itemKey(line);
  const taken = [...held, ...heldLines(run).filter((each) => !isThis(each))];
  // It was approved without a goods receipt, so an invoice for its goods takes nothing from it.
  const now =
    line.kind === 'advance' && run.stage === 'approved'
      ? owedBeyond(order, taken)
      : (claimsOn(order, held).find(isThis)?.amount ?? 0);
  if (now >= line.amount) return null;
  const left = now === 0 ? 'nothing' : `only ${formatRupees(now)}`;
  const verb = line.kind === 'credit' ? 'set off' : 'paid';
  return `${line.name} has changed: the run has ${formatRupees(line.amount)}, and ${left} can be ${verb} now. ${causeOfChange(line, order, taken)}`;
}

/** The next step for a run that has changed. */
export function remedyFor({ stage }: Run): string {
  return stage === 'waiting'
    ? 'Reject or cancel the run, and make a new one.'
    : 'Mark that payee’s transfer as failed, which frees the others, and put its lines in a new run.';
}
