import type { applicationCommands } from '../../domain/commands/onboarding.ts';
import { addBusinessDays } from '../../domain/dates.ts';
import { readableCode } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { sellerReviewRoute } from '../../domain/routes.ts';
import {
  bankAccountOf,
  dispatchProblem,
  isApplicant,
  isUploadOf,
  type SellerDocument,
  type SellerFile,
} from '../../domain/seller-application.ts';
import { sellerPath } from '../../marketplace/paths.ts';
import { contactUpdates, profileUpdates, proposalUpdates } from '../../marketplace/seller-file.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { openInInbox } from '../parties/inbox.ts';
import { accountOf, lockSeller } from '../parties/sellers.ts';
import { callersSellerId, mailAbout, manage } from './file.ts';
import { join } from './members.ts';

const DAYS_TO_VERIFY = 2;

/** Else an applicant could have an operator open somebody else's papers as its own. */
function checkOwn(work: Work, documents: SellerDocument[], kept: SellerDocument[] = []): void {
  const foreign = documents.find(
    (each) => !isUploadOf(work.caller.uid, each) && !kept.some(({ path }) => path === each.path),
  );
  if (foreign)
    throw new Refusal('forbidden', `${foreign.name} is not a file that you uploaded.`, 'documents');
}

function askOperators(
  work: Work,
  kind: 'seller' | 'bank',
  { id, name, gstin, revision }: Pick<SellerFile, 'id' | 'name' | 'gstin' | 'revision'>,
): Promise<void> {
  work.write({ [sellerPath(id, 'Application', 'revision')]: revision + 1 });
  return openInInbox(work, {
    kind,
    subject: id,
    title: name,
    detail: gstin,
    amount: null,
    due: addBusinessDays(work.now, DAYS_TO_VERIFY),
    path: sellerReviewRoute(id),
  });
}

async function openAccount(work: Work): Promise<string> {
  if ((await work.settings()).sellerSite)
    throw new Refusal('conflict', 'This marketplace takes applications on its seller site.');
  const id = readableCode(12);
  await lockSeller(work, id);
  await join(work, id, 'owner');
  return id;
}

export const applications: OfficeHandlers<typeof applicationCommands> = {
  async 'seller.apply'({ name, gstin, pan, udyam, bank, documents, ...contact }, work) {
    const known = await callersSellerId(work);
    const earlier = known === null ? null : await manage(work, known);
    if (earlier && !isApplicant(earlier.state))
      throw new Refusal('conflict', 'Your seller account has been verified already.');
    checkOwn(work, documents, earlier?.documents);
    const holder = await accountOf(work, { id: gstin });
    if (holder && holder.state !== 'ended') {
      const taken = 'This GSTIN has a seller account already. Ask one of its owners to invite you.';
      throw new Refusal('conflict', taken, 'gstin');
    }
    const id = known ?? (await openAccount(work));
    work.write({
      ...profileUpdates(id, { name, gstin, pan, udyam, state: 'applied', reason: null }),
      ...contactUpdates(id, contact),
      [sellerPath(id, 'Bank', 'proposed')]: bankAccountOf(bank),
      [sellerPath(id, 'Application', 'documents')]: documents,
    });
    await askOperators(work, 'seller', { id, name, gstin, revision: earlier?.revision ?? 0 });
    return { sellerId: id };
  },

  async 'seller.changeContact'({ sellerId, ...contact }, work) {
    const seller = await manage(work, sellerId);
    if (isApplicant(seller.state))
      throw new Refusal('conflict', 'Correct your application instead.');
    const problem = dispatchProblem(seller.gstin, contact.address);
    if (problem) throw new Refusal('invalid', problem, 'address.state');
    work.write(contactUpdates(sellerId, contact));
    if (contact.email !== seller.email) {
      await mailAbout(work, seller, `The email address of ${seller.name} has changed`, [
        `Mail for this seller account now goes to ${contact.email}.`,
        'If none of its owners did this, tell the marketplace at once.',
      ]);
    }
  },

  async 'seller.proposeBank'({ sellerId, ...change }, work) {
    const seller = await manage(work, sellerId);
    if (isApplicant(seller.state))
      throw new Refusal('conflict', 'Correct your application instead.');
    checkOwn(work, change.documents);
    work.write(proposalUpdates(sellerId, change));
    await askOperators(work, 'bank', seller);
    await mailAbout(work, seller, `A new bank account was given for ${seller.name}`, [
      `The account ending in ${change.bank.number.slice(-4)} is used once the marketplace has verified it.`,
      'If none of your owners asked for this, tell the marketplace at once.',
    ]);
  },
};
