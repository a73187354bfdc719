import type { sellerDecisionCommands } from '../../domain/commands/onboarding.ts';
import { Refusal } from '../../domain/refusal.ts';
import { SELLER_STATES } from '../../domain/seller-account.ts';
import {
  isApplicant,
  SELLER_MOVES,
  type SellerFile,
  type SellerMove,
} from '../../domain/seller-application.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import {
  profileUpdates,
  proposalUpdates,
  sellerInvitationUpdates,
} from '../../marketplace/seller-file.ts';
import { sellerIndexPath } from '../../marketplace/seller-record.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { closeInInbox } from '../parties/inbox.ts';
import { accountOf } from '../parties/sellers.ts';
import { lockFile, mailAbout } from './file.ts';

const NEWS: Record<SellerMove, [happened: string, next: string]> = {
  verify: ['is verified', 'You can list your products now.'],
  'send-back': ['needs a correction', 'Correct your application, and send it again.'],
  suspend: ['is suspended', 'Your goods are off sale. Orders that you have are still to be sent.'],
  reinstate: ['is reinstated', 'Your goods are on sale again.'],
  end: ['has ended', 'You can no longer sell with it.'],
};

function checkSeen({ revision }: SellerFile, seen: number): void {
  if (revision !== seen)
    throw new Refusal('conflict', 'The seller has changed these details. Look at them again.');
}

function takeProposedBank(work: Work, seller: SellerFile): void {
  work.write({
    ...proposalUpdates(seller.id, null),
    [sellerPath(seller.id, 'Bank', 'verified')]: seller.proposedBank,
    [sellerPath(seller.id, 'Application', 'documents')]: [
      ...seller.documents,
      ...seller.bankDocuments,
    ],
  });
}

/** An ended account keeps its GSTIN, and so its goods off sale, until another is verified. */
async function claimGstin(work: Work, { id, gstin }: SellerFile): Promise<void> {
  const index = sellerIndexPath(gstin);
  work.relyOn(index, await work.read(index));
  const holder = await accountOf(work, { id: gstin });
  if (holder && holder.id !== id && holder.state !== 'ended') {
    const taken = `${gstin} belongs to the account of ${holder.name}. End that one first.`;
    throw new Refusal('conflict', taken);
  }
  work.write({ [index]: id });
}

async function windUp(work: Work, { id, invitations }: SellerFile): Promise<void> {
  work.write(proposalUpdates(id, null));
  for (const { contact } of invitations) work.write(sellerInvitationUpdates(id, contact, null));
  await closeInInbox(work, { kind: 'bank', subject: id });
}

export const sellerDecisions: OfficeHandlers<typeof sellerDecisionCommands> = {
  async 'operator.decideSeller'({ sellerId, move, revision, reason }, work) {
    const seller = await lockFile(work, sellerId);
    const { label, from, to, needsReason } = SELLER_MOVES[move];
    if (!from.includes(seller.state)) {
      const state = SELLER_STATES[seller.state].toLowerCase();
      throw new Refusal('conflict', `"${label}" is not for an account that is ${state}.`);
    }
    // Only here, or a seller could put off its suspension by changing its details.
    if (move === 'verify' || move === 'send-back') checkSeen(seller, revision);
    if (move === 'verify') {
      await claimGstin(work, seller);
      takeProposedBank(work, seller);
    }
    if (move === 'end') await windUp(work, seller);
    work.write(profileUpdates(sellerId, { state: to, reason: needsReason ? reason : null }));
    await closeInInbox(work, { kind: 'seller', subject: sellerId });
    const [happened, next] = NEWS[move];
    await mailAbout(work, seller, `The seller account of ${seller.name} ${happened}`, [
      needsReason ? `Reason: ${reason}` : null,
      next,
    ]);
  },

  async 'operator.decideBank'({ sellerId, verified, revision, reason }, work) {
    const seller = await lockFile(work, sellerId);
    if (!seller.proposedBank || isApplicant(seller.state))
      throw new Refusal('conflict', `${seller.name} has no change of bank account waiting.`);
    checkSeen(seller, revision);
    if (verified) takeProposedBank(work, seller);
    else {
      const refusal = sellerPath(sellerId, 'Bank', 'refusal');
      work.write({ ...proposalUpdates(sellerId, null), [refusal]: reason });
    }
    await closeInInbox(work, { kind: 'bank', subject: sellerId });
    const subject = `The new bank account of ${seller.name} is ${verified ? 'verified' : 'refused'}`;
    const lines = verified
      ? [`Payouts now go to the account ending in ${seller.proposedBank.number.slice(-4)}.`]
      : [`Reason: ${reason}`, 'Payouts still go to your earlier account.'];
    await mailAbout(work, seller, subject, lines);
  },
};
