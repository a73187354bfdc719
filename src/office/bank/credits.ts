import {
  amountLeft,
  oneLine,
  referenceOf,
  stateOf,
  type BankCredit,
  type Share,
} from '../../domain/bank/credit.ts';
import { readsAlike, referencesIn } from '../../domain/bank/narration.ts';
import type { bankCommands } from '../../domain/commands/bank.ts';
import { addBusinessDays } from '../../domain/dates.ts';
import { formatRupees, sumOf, type Paise } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { checkPaymentMove } from '../../domain/payment-moves.ts';
import { amountDue } from '../../domain/payment.ts';
import { Refusal } from '../../domain/refusal.ts';
import { transferKey } from '../../domain/registers.ts';
import { BANK_ROUTE } from '../../domain/routes.ts';
import {
  creditOfTransferPath,
  bankCreditPath,
  readBankCredit,
} from '../../marketplace/bank-record.ts';
import { counterOf } from '../../marketplace/history.ts';
import { OPERATIONS } from '../../marketplace/paths.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { listCodesOf } from '../orders/credited-transfers.ts';
import { doToOrder } from '../orders/order-work.ts';
import { recordedOfTransfer, registerTransfer } from '../orders/registers.ts';
import { closeInInbox, openInInbox } from '../parties/inbox.ts';

/** With `byHand` as the register has it now. */
export async function findBankCredit(work: Work, id: string): Promise<BankCredit | null> {
  await work.lock(counterOf(OPERATIONS));
  const credit = readBankCredit(id, await work.readWritten(bankCreditPath(id)));
  return credit && withByHand(work, credit);
}

async function withByHand(work: Work, credit: BankCredit): Promise<BankCredit> {
  const used = await recordedOfTransfer(work, referenceOf(credit));
  const shared = sumOf(credit.shares, ({ amount }) => amount);
  return { ...credit, byHand: Math.max(0, Math.min(used, credit.amount) - shared) };
}

/** It is in the inbox for as long as some of it is left. */
export async function saveBankCredit(work: Work, credit: BankCredit): Promise<void> {
  const { id, ...record } = credit;
  work.write({ [bankCreditPath(id)]: record });
  const entry = { kind: 'credit', subject: id } as const;
  if (stateOf(credit) !== 'open') return closeInInbox(work, entry);
  await openInInbox(work, {
    ...entry,
    title: oneLine(credit.narration || credit.reference).slice(0, 120) || 'No narration',
    detail: credit.note,
    amount: amountLeft(credit),
    due: addBusinessDays(work.now, 1),
    path: `${BANK_ROUTE}?credit=${id}`,
  });
}

/** Records parts of a credit on orders. Each `amountFor` is told what is still left. */
async function pay(
  work: Work,
  credit: BankCredit,
  parts: { order: string; amountFor(order: Order, left: Paise): Paise }[],
): Promise<BankCredit> {
  const reference = referenceOf(credit);
  const shares: Share[] = [];
  let left = amountLeft(credit);
  for (const part of parts) {
    await doToOrder(work, 'operator', part.order, async (duty) => {
      const { id: orderId, poNumber } = duty.order;
      if (shares.some((share) => share.orderId === orderId))
        throw new Refusal('invalid', `${poNumber} is named twice.`);
      checkPaymentMove(duty.order, 'record', duty.by);
      const amount = part.amountFor(duty.order, left);
      if (left === 0 || amount > left)
        throw new Refusal(
          'conflict',
          `Only ${formatRupees(left)} of the credit is left for ${poNumber}.`,
        );
      if (amount === 0)
        throw new Refusal(
          'conflict',
          `Nothing is due on ${poNumber}. Give an amount to record it there for a refund.`,
        );
      await registerTransfer(duty, { amount, reference }, credit.amount);
      duty.append('payments', { amount, reference, at: SERVER_TIME });
      shares.push({ orderId, poNumber, amount });
      left -= amount;
    });
  }
  return { ...credit, shares: [...credit.shares, ...shares] };
}

async function creditToDecide(work: Work, id: string): Promise<BankCredit> {
  const credit = await findBankCredit(work, id);
  if (!credit) throw new Refusal('not-found', 'There is no such credit.');
  if (amountLeft(credit) === 0)
    throw new Refusal('conflict', 'All of this credit is on orders already.');
  return credit;
}

/** Money under one of its codes that no credit accounts for may be this credit's. */
async function checkNotRecorded(work: Work, credit: BankCredit): Promise<void> {
  for (const code of referencesIn(credit)) {
    const used = await recordedOfTransfer(work, code);
    if (used === 0 || (await work.read(creditOfTransferPath(transferKey(code)!))) !== null)
      continue;
    throw new Refusal(
      'conflict',
      `${formatRupees(used)} is recorded already under ${code}, which this credit names. Set the credit aside if it is the same money. If not, record the payment on its order under another reference.`,
    );
  }
}

export const bank: OfficeHandlers<typeof bankCommands> = {
  async 'bank.record'({ shares, ...entry }, work) {
    const overtaken = new Refusal('conflict', 'Another statement was loaded meanwhile.');
    const earlier = await findBankCredit(work, entry.id);
    if (earlier && readsAlike(earlier, entry)) return false;
    if ((await work.read(bankCreditPath(entry.id))) !== null) throw overtaken;
    const key = transferKey(entry.transfer);
    if (key !== null) {
      if ((await work.read(creditOfTransferPath(key))) !== null) throw overtaken;
      work.write({ [creditOfTransferPath(key)]: entry.id });
    }
    const credit = await withByHand(work, { ...entry, shares: [], byHand: 0, aside: null });
    await listCodesOf(work, credit);
    const parts = shares.map(({ orderId, amount }) => ({
      order: orderId,
      amountFor(order: Order): Paise {
        if (amount <= amountDue(order)) return amount;
        throw new Refusal(
          'conflict',
          `Only ${formatRupees(amountDue(order))} is due on ${order.poNumber} now.`,
        );
      },
    }));
    await saveBankCredit(work, await pay(work, credit, parts));
    return true;
  },

  async 'bank.assign'({ id, left: seen, to }, work) {
    const credit = await creditToDecide(work, id);
    if (amountLeft(credit) !== seen)
      throw new Refusal(
        'conflict',
        `${formatRupees(amountLeft(credit))} of this credit is left now. Look at it again.`,
      );
    await checkNotRecorded(work, credit);
    const parts = to.map(({ order, amount }) => ({
      order,
      amountFor: (found: Order, left: Paise) => amount ?? Math.min(amountDue(found), left),
    }));
    await saveBankCredit(work, {
      ...(await pay(work, credit, parts)),
      aside: null,
      note: null,
      suggestions: [],
    });
  },

  async 'bank.setAside'({ id, reason }, work) {
    await saveBankCredit(work, { ...(await creditToDecide(work, id)), aside: reason });
  },
};
