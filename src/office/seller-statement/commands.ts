import { pageLink } from '../../domain/app-links.ts';
import type { statementCommands } from '../../domain/commands/seller-statement.ts';
import { formatRupees } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { SellerAccount } from '../../domain/seller-account.ts';
import { payableOf, type Ledger } from '../../domain/seller-statement/statement.ts';
import { SELLER_MAILBOX } from '../../marketplace/mail-record.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import { bankRecord, sellerIn } from '../../marketplace/seller-record.ts';
import {
  FEE_ROUND,
  PAYOUT_REFERENCES,
  PLANS,
  readPlans,
} from '../../marketplace/seller-statement-record.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { queueMail } from '../mail/queue.ts';
import { append, changeLedger, openLedger } from './ledger.ts';

async function openSeller(work: Work, id: string): Promise<SellerAccount & { ledger: Ledger }> {
  const ledger = await openLedger(work, id);
  const seller = sellerIn(await work.load(sellerPath(id, 'Profile')), id);
  if (!seller) throw new Refusal('not-found', 'There is no such seller.');
  return { ...seller, ledger };
}

export const statementHandlers: OfficeHandlers<typeof statementCommands> = {
  async 'operator.savePlan'({ id, ...plan }, work) {
    await work.lock(`${FEE_ROUND}/changes`);
    const others = readPlans(await work.read(PLANS)).filter((each) => each.id !== id);
    if (others.some(({ name }) => name.toLowerCase() === plan.name.toLowerCase()))
      throw new Refusal('conflict', 'Another plan has this name.', 'name');
    work.write({ [`${PLANS}/${id}`]: plan });
  },

  async 'operator.assignPlan'({ sellerId, planId }, work) {
    await openSeller(work, sellerId);
    if (!readPlans(await work.read(PLANS)).some(({ id }) => id === planId))
      throw new Refusal('not-found', 'There is no such plan.');
    changeLedger(work, sellerId, { planId });
    work.add(`${FEE_ROUND}/changes`, 1);
  },

  async 'operator.payout'({ sellerId, amount, reference, bank, earlierPayouts }, work) {
    const { name, email, ledger } = await openSeller(work, sellerId);
    const used = `${PAYOUT_REFERENCES}/${reference}`;
    if ((await work.read(used)) !== null)
      throw new Refusal('conflict', `The payout ${reference} is recorded already.`, 'reference');
    const verified = bankRecord.safeParse(
      await work.read(sellerPath(sellerId, 'Bank/verified')),
    ).data;
    if (!verified) throw new Refusal('conflict', `${name} has no verified bank account.`);
    if (verified.number !== bank.number || verified.ifsc !== bank.ifsc)
      throw new Refusal('conflict', `This is not the verified bank account of ${name}.`);
    if (earlierPayouts !== ledger.payouts)
      throw new Refusal('conflict', `Another payout to ${name} was recorded since you looked.`);
    if (amount > payableOf(ledger)) {
      const payable = formatRupees(payableOf(ledger));
      throw new Refusal('conflict', `Only ${payable} is payable to ${name}.`, 'amount');
    }

    work.relyOn(used, null);
    work.write({ [used]: sellerId });
    changeLedger(work, sellerId, { payouts: ledger.payouts + 1 });
    const account = `account ending ${verified.number.slice(-4)}`;
    await append(work, sellerId, [
      {
        id: `payout~${reference}`,
        kind: 'payout',
        amount: -amount,
        gst: null,
        detail: `${reference}, to the ${account}`,
        orderId: null,
        poNumber: null,
      },
    ]);
    await queueMail(
      work,
      SELLER_MAILBOX + sellerId,
      { address: email },
      {
        kind: 'payout',
        subject: `${formatRupees(amount)} was paid to ${name}`,
        lines: [
          `${formatRupees(amount)} was sent to your ${account} at ${verified.ifsc}.`,
          `Bank reference: ${reference}`,
          `Your balance is now ${formatRupees(ledger.balance - amount)}.`,
        ],
        link: pageLink('statement'),
      },
    );
  },
};
