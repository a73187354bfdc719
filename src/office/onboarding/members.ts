import type { sellerMemberCommands } from '../../domain/commands/onboarding.ts';
import { Refusal } from '../../domain/refusal.ts';
import { SELLER_ROLES, type SellerRole } from '../../domain/seller-account.ts';
import { lastOwnerProblem, type SellerFile } from '../../domain/seller-application.ts';
import { INVITATION_GONE } from '../../domain/team.ts';
import { sellerPath, userPath } from '../../marketplace/paths.ts';
import { sellerInvitationUpdates } from '../../marketplace/seller-file.ts';
import { SELLING } from '../../marketplace/seller-record.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { checkOwnLogin } from '../parties/sellers.ts';
import { callerAsMember, verifiedContacts } from '../team/membership.ts';
import { callersSellerId, lockFile, mailAbout, manage, NOT_A_MEMBER } from './file.ts';

const MOST_PEOPLE = 200;

/** Makes the caller a member, and ends their invitations, so that none outlasts a removal. */
export async function join(work: Work, sellerId: string, role: SellerRole): Promise<void> {
  const { uid, name } = await callerAsMember(work);
  const { phone, email } = work.caller;
  work.write({
    [sellerPath(sellerId, 'Members', uid)]: { name: name || (phone ?? email), role, phone, email },
    [userPath(uid, SELLING)]: { sellerId },
  });
  for (const contact of verifiedContacts(work.caller))
    work.write(sellerInvitationUpdates(sellerId, contact, null));
}

function contactsOf(work: Work, sellerId: string, uid: string): string[] {
  return ['phone', 'email'].flatMap(
    (field) => work.data.text(sellerPath(sellerId, 'Members', uid, field)) ?? [],
  );
}

function checkAnOwnerStays(seller: SellerFile, uid: string, role: SellerRole | null): void {
  const problem = lastOwnerProblem(seller, uid, role);
  if (problem) throw new Refusal('conflict', problem);
}

export const sellerMembers: OfficeHandlers<typeof sellerMemberCommands> = {
  async 'seller.invite'({ sellerId, contact, role }, work) {
    const { name: sellerName, members, invitations } = await manage(work, sellerId);
    const known = members.flatMap(({ uid }) => contactsOf(work, sellerId, uid));
    if ([...known, ...verifiedContacts(work.caller)].includes(contact))
      throw new Refusal('conflict', `${contact} is a member already.`, 'contact');
    if (members.length + invitations.length >= MOST_PEOPLE)
      throw new Refusal('invalid', `A seller has at most ${MOST_PEOPLE} members and invitations.`);
    const invitedBy = members.find(({ uid }) => uid === work.caller.uid)!.name;
    work.write(sellerInvitationUpdates(sellerId, contact, { role, sellerName, invitedBy }));
    if (!contact.includes('@')) return;
    const lines = [
      `${invitedBy} invites you to sell for ${sellerName}.`,
      `Your role: ${SELLER_ROLES[role]}`,
      '',
      `To accept, sign in to the Wholesale app as ${contact} and open Today.`,
    ];
    const to = { id: sellerId, email: contact };
    await mailAbout(work, to, `Invitation to sell for ${sellerName}`, lines, 'invitation');
  },

  async 'seller.cancelInvitation'({ sellerId, contact }, work) {
    await manage(work, sellerId);
    work.write(sellerInvitationUpdates(sellerId, contact, null));
  },

  async 'seller.answerInvitation'({ sellerId, contact, role, joins }, work) {
    checkOwnLogin(work);
    if (!verifiedContacts(work.caller).includes(contact))
      throw new Refusal('forbidden', 'Your sign-in has not verified this number or address.');
    const { invitations } = await lockFile(work, sellerId);
    if (!invitations.some((each) => each.contact === contact && each.role === role))
      throw new Refusal('not-found', INVITATION_GONE);
    if (!joins) return work.write(sellerInvitationUpdates(sellerId, contact, null));
    if ((await callersSellerId(work)) !== null)
      throw new Refusal('conflict', 'You belong to a seller account already. Leave it first.');
    await join(work, sellerId, role);
  },

  async 'seller.changeMember'({ sellerId, uid, role }, work) {
    const seller = await manage(work, sellerId);
    if (!seller.members.some((each) => each.uid === uid))
      throw new Refusal('not-found', 'They are no longer a member.');
    checkAnOwnerStays(seller, uid, role);
    work.write({ [sellerPath(sellerId, 'Members', uid, 'role')]: role });
  },

  async 'seller.removeMember'({ sellerId, uid }, work) {
    if ((await callersSellerId(work)) !== sellerId) throw new Refusal('forbidden', NOT_A_MEMBER);
    // An ended account's records stay readable, so its owners must still be able to shut somebody out.
    const seller = await lockFile(work, sellerId);
    const sender = seller.members.find((each) => each.uid === work.caller.uid);
    if (uid !== sender?.uid && sender?.role !== 'owner')
      throw new Refusal('forbidden', 'Only an owner of the seller account can do this.');
    if (!seller.members.some((each) => each.uid === uid)) return;
    checkAnOwnerStays(seller, uid, null);
    work.write({ [sellerPath(sellerId, 'Members', uid)]: null, [userPath(uid, SELLING)]: null });
  },
};
