import type { Sender } from '../../domain/commands/command.ts';
import { isDatabaseKey } from '../../domain/ids.ts';
import type { Seller } from '../../domain/product.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  sellerDutyProblem,
  type SellerAccount,
  type SellerDuty,
  type SellerMember,
} from '../../domain/seller-account.ts';
import { NOT_FOR_SELLING } from '../../domain/sso.ts';
import { counterOf } from '../../marketplace/history.ts';
import { OPERATORS, sellerPath, userPath } from '../../marketplace/paths.ts';
import {
  sellerIdOf,
  sellerIn,
  sellerIndexPath,
  sellerMembersOf,
  SELLING,
} from '../../marketplace/seller-record.ts';
import type { Work } from '../core/work.ts';

/** Commands on one seller take turns. Call this before reading anything of it. */
export function lockSeller(work: Work, sellerId: string): Promise<void> {
  return work.lock(counterOf(sellerPath(sellerId)));
}

/** A directory speaks for its company alone. */
export function checkOwnLogin(work: Work): void {
  if (work.caller.directory) throw new Refusal('forbidden', NOT_FOR_SELLING);
}

/** Locks the caller's seller account, in which they must be able to do `duty` now. */
export async function actAsSeller(
  work: Work,
  duty: SellerDuty,
): Promise<{ seller: SellerAccount; member: SellerMember }> {
  checkOwnLogin(work);
  const { uid } = work.caller;
  const id = sellerIdOf(await work.load(userPath(uid, SELLING)), uid);
  const stranger = new Refusal('forbidden', 'You are not a member of a seller account.');
  if (id === null) throw stranger;
  await lockSeller(work, id);
  const data = await work.load(sellerPath(id, 'Profile'), sellerPath(id, 'Members'));
  const seller = sellerIn(data, id);
  const member = sellerMembersOf(data, id).find((each) => each.uid === uid);
  if (!seller || !member) throw stranger;
  const problem = sellerDutyProblem(duty, seller.state, member.role);
  if (problem) throw new Refusal('forbidden', problem);
  return { seller, member };
}

/** The account behind a product's or an order's seller. Null for one that does not work in the app. */
export async function accountOf(
  work: Work,
  { id }: Pick<Seller, 'id'>,
): Promise<SellerAccount | null> {
  const accountId = isDatabaseKey(id) ? await work.read(sellerIndexPath(id)) : null;
  if (typeof accountId !== 'string') return null;
  return sellerIn(await work.load(sellerPath(accountId, 'Profile')), accountId);
}

export async function isOperator(work: Work): Promise<boolean> {
  if (work.sender === null || work.sender.directory) return false;
  return (await work.read(`${OPERATORS}/${work.sender.uid}`)) === true;
}

/** Refuses a caller who is not of the kind that a command declares. */
export async function checkSender(work: Work, by: Sender): Promise<void> {
  if (by === 'anyone' || by === 'user' || (await isOperator(work))) return;
  if (by === 'operator') throw new Refusal('forbidden', 'Only an operator can do this.');
  checkOwnLogin(work);
  if ((await work.read(userPath(work.caller.uid, SELLING))) === null)
    throw new Refusal('forbidden', 'Only an operator or the order’s seller can do this.');
}
