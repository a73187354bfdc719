import { pageLink } from '../../domain/app-links.ts';
import type { MailKind } from '../../domain/mail.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { SellerFile } from '../../domain/seller-application.ts';
import { SELLER_MAILBOX } from '../../marketplace/mail-record.ts';
import { userPath } from '../../marketplace/paths.ts';
import { sellerFileIn, sellerFilePaths } from '../../marketplace/seller-file.ts';
import { sellerIdOf, SELLING } from '../../marketplace/seller-record.ts';
import type { Work } from '../core/work.ts';
import { queueMail } from '../mail/queue.ts';
import { actAsSeller, checkOwnLogin, lockSeller } from '../parties/sellers.ts';

export const NOT_A_MEMBER = 'You are not a member of this seller account.';

export async function lockFile(work: Work, id: string): Promise<SellerFile> {
  await lockSeller(work, id);
  const file = sellerFileIn(await work.load(...sellerFilePaths(id)), id);
  if (!file) throw new Refusal('not-found', `There is no seller account ${id}.`);
  return file;
}

/** The caller must be an owner of this account, which must not have ended. */
export async function manage(work: Work, id: string): Promise<SellerFile> {
  const { seller } = await actAsSeller(work, 'manage');
  if (seller.id !== id) throw new Refusal('forbidden', NOT_A_MEMBER);
  return lockFile(work, id);
}

/** No seller's lock covers it, so the write relies on it as it was read. */
export async function callersSellerId(work: Work): Promise<string | null> {
  const { uid } = work.caller;
  checkOwnLogin(work);
  const id = sellerIdOf(await work.load(userPath(uid, SELLING)), uid);
  work.relyOn(userPath(uid, SELLING, 'sellerId'), id);
  return id;
}

export function mailAbout(
  work: Work,
  { id, email }: Pick<SellerFile, 'id' | 'email'>,
  subject: string,
  lines: (string | null)[],
  kind: MailKind = 'seller',
): Promise<void> {
  const letter = { kind, subject, lines, link: pageLink('today') };
  return queueMail(work, SELLER_MAILBOX + id, { address: email }, letter);
}
