// A transfer's life: it is sent under the bank's reference, and then confirmed or undone.
import { addBusinessDays, formatDate, isoDate, parseIsoDate } from '../../domain/dates.ts';
import { formatRupees, sumOf } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { cashOf, TRANSFER_STATES, type Transfer } from '../../domain/payment-runs/run.ts';
import { Refusal } from '../../domain/refusal.ts';
import { transferKey } from '../../domain/registers.ts';
import { REMITTANCES_ROUTE } from '../../domain/routes.ts';
import { transferPath } from '../../marketplace/money-registers.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { remittancePath } from '../../marketplace/run-record.ts';
import type { Work } from '../core/work.ts';
import { checkCredited, creditUnder, joinCredit } from '../orders/credited-transfers.ts';
import { recordedOfTransfer } from '../orders/registers.ts';
import { closeInInbox, openInInbox } from '../parties/inbox.ts';
import { appendEntries, markEntries } from './entries.ts';
import { mailDenial, mailRemittance } from './letters.ts';
import { ordersOf, type RunWork } from './run-work.ts';
import { releaseTds } from './tds.ts';

const CONFIRM_BUSINESS_DAYS = 2;

/** Holds the id of the remittance that has this bank reference. */
export const remittedPath = (reference: string): string =>
  `Office/Remitted/${transferKey(reference)}`;

const remittanceId = ({ companyId, run }: RunWork, transfer: Transfer): string =>
  `${companyId}~${run.id}~${run.transfers.indexOf(transfer)}`;

const describe = ({ lines, payee }: Transfer): string =>
  `${formatRupees(cashOf(lines))} to ${payee.name}`;

export function transferOf({ run }: RunWork, at: number, ...states: Transfer['state'][]): Transfer {
  const transfer = run.transfers[at];
  if (!transfer) throw new Refusal('not-found', `${run.number} has no such transfer.`);
  if (run.stage !== 'approved') throw new Refusal('conflict', `${run.number} is not approved.`);
  if (!states.includes(transfer.state)) {
    const state = TRANSFER_STATES[transfer.state].toLowerCase();
    throw new Refusal('conflict', `The transfer to ${transfer.payee.name} is “${state}” already.`);
  }
  return transfer;
}

async function takeReference(work: Work, reference: string, id: string): Promise<void> {
  if (transferKey(reference) === null)
    throw new Refusal('invalid', `${reference} is no UTR: it has no digits.`);
  const path = remittedPath(reference);
  if ((await work.readWritten(path)) !== null)
    throw new Refusal('conflict', `${reference} is the reference of another transfer.`);
  work.relyOn(path, null);
  work.write({ [path]: id });
}

/** Enters it in the marketplace's register. False where an operator has put it on its orders already. */
async function register(
  { office, companyId }: RunWork,
  { lines, reference }: Transfer,
  orders: Iterable<Order>,
): Promise<boolean> {
  const cash = cashOf(lines);
  const credit = await creditUnder(office, reference!, cash);
  if (credit) checkCredited(credit, reference!, cash);
  const counted = credit ? await joinCredit(office, credit, reference!) : reference;
  const key = transferKey(counted)!;
  const used = await recordedOfTransfer(office, counted);
  if (used === 0) {
    office.write({ [transferPath(key)]: { companyId, amount: cash, used: cash } });
    return true;
  }
  const payments = [...orders].flatMap((order) => order.payments);
  const keys = [key, transferKey(reference)];
  const recorded = payments.filter((each) => keys.includes(transferKey(each.reference)));
  if (sumOf(recorded, ({ amount }) => amount) === cash) return false;
  throw new Refusal(
    'conflict',
    `The marketplace has recorded ${reference} already, and not as this transfer of ${formatRupees(cash)}. Check the reference, or ask its support.`,
  );
}

async function tellPayee(work: RunWork, transfer: Transfer, at: number): Promise<void> {
  const { office, companyId, run } = work;
  const { payee, lines, narration, state } = transfer;
  const id = remittanceId(work, transfer);
  const remittance = {
    companyId,
    runId: run.id,
    transfer: run.transfers.indexOf(transfer),
    companyName: String(await office.read(companyPath(companyId, 'Profile', 'name'))),
    reference: transfer.reference!,
    narration,
    state,
    at,
    amount: cashOf(lines),
    lines: lines.map(({ kind, name, amount, tds }) => ({ kind, name, amount, tds })),
  };
  office.write({ [remittancePath(payee.accountId, id)]: remittance });
  if (payee.accountId !== null) return mailRemittance(office, transfer, remittance);
  if (state !== 'sent') return;
  await openInInbox(office, {
    kind: 'payment',
    subject: id,
    amount: remittance.amount,
    title: `${run.number}: ${remittance.companyName}`,
    detail: `Payment run, ${remittance.reference}`,
    due: addBusinessDays(office.now, CONFIRM_BUSINESS_DAYS),
    path: `${REMITTANCES_ROUTE.operations}?q=${remittance.reference}`,
  });
}

/** The money has left the bank, so it is recorded even where an invoice has changed since. */
export async function send(
  work: RunWork,
  transfer: Transfer,
  { reference, date }: { reference: string; date: string },
): Promise<void> {
  const { office, companyId, run } = work;
  if (date < isoDate(run.at) || date > isoDate(office.now))
    throw new Refusal(
      'invalid',
      `The day of ${reference} must be from ${formatDate(run.at)}, when the run was made, to today.`,
    );
  await takeReference(office, reference, remittanceId(work, transfer));
  transfer.reference = reference;
  const orders = await ordersOf(office, companyId, transfer.lines);
  const withCash =
    transfer.payee.accountId !== null || (await register(work, transfer, orders.values()));
  const at = date === isoDate(office.now) ? office.now : Math.max(run.at, parseIsoDate(date)!);
  const gone = await appendEntries(work, transfer, { at, orders, withCash });
  transfer.state = withCash ? 'sent' : 'confirmed';
  work.save(`Paid ${describe(transfer)}`, reference);
  for (const { name, amount } of gone)
    work.save(`${name} was no longer there`, `${formatRupees(amount)} is still to be paid.`);
  await tellPayee(work, transfer, at);
}

/** For a transfer that credit and TDS bring to nothing. */
export async function settleWithoutMoney(work: RunWork, transfer: Transfer): Promise<void> {
  const orders = await ordersOf(work.office, work.companyId, transfer.lines);
  await appendEntries(work, transfer, { at: work.office.now, orders, withCash: false });
  transfer.state = 'confirmed';
  work.save(`Settled with ${transfer.payee.name} without a transfer`);
}

async function closeRemittance(work: RunWork, transfer: Transfer): Promise<void> {
  const id = remittanceId(work, transfer);
  const path = remittancePath(transfer.payee.accountId, id);
  work.office.write({ [`${path}/state`]: transfer.state, [`${path}/reason`]: transfer.reason });
  if (transfer.payee.accountId === null)
    await closeInInbox(work.office, { kind: 'payment', subject: id });
}

export async function confirm(work: RunWork, transfer: Transfer): Promise<void> {
  markEntries(work, transfer, 'unconfirmed', null);
  transfer.state = 'confirmed';
  work.save(`Receipt of ${describe(transfer)} confirmed`, transfer.reference);
  await closeRemittance(work, transfer);
}

/** Frees its invoices, its credits, its TDS and its reference. */
export async function undo(
  work: RunWork,
  transfer: Transfer,
  state: 'failed' | 'denied',
  reason: string,
): Promise<void> {
  const { office } = work;
  const { reference, payee } = transfer;
  Object.assign(transfer, { state, reason });
  await releaseTds(work, transfer.lines);
  work.save(`${TRANSFER_STATES[state]}: ${describe(transfer)}`, reason);
  if (reference === null) return;
  markEntries(work, transfer, 'void', true);
  office.write({ [remittedPath(reference)]: null });
  if (payee.accountId === null) {
    const used = (await recordedOfTransfer(office, reference)) - cashOf(transfer.lines);
    const path = transferPath(transferKey(reference)!);
    office.write(used > 0 ? { [`${path}/used`]: used } : { [path]: null });
  }
  await closeRemittance(work, transfer);
  if (state === 'denied') await mailDenial(work, transfer);
}
