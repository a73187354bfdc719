import type { memberCommands } from '../../domain/commands/team.ts';
import { isDatabaseKey } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { contactsOf, LAST_ADMIN, requireMember, type Member } from '../../domain/team.ts';
import { removalUpdates, standingUpdates } from '../../marketplace/company-updates.ts';
import { companyPath, contactKey } from '../../marketplace/paths.ts';
import { membersOf, otherAdmin } from '../../marketplace/read-team.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { departedAddressPath, SSO_USERS } from '../../marketplace/sso-record.ts';
import { actAsMember, lockCompany } from '../company/members.ts';
import { ssoOf } from '../company/sign-ins.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { pointAway, readMembership, verifiedContacts } from './membership.ts';

async function checkAnAdminStays(
  work: Work,
  companyId: string,
  { uid, role }: Member,
): Promise<void> {
  if (role !== 'admin') return;
  if (!otherAdmin(work.data, companyId, uid)) throw new Refusal('conflict', LAST_ADMIN);
  if (!(await ssoOf(work, companyId))?.isRequired) return;
  for (const other of membersOf(work.data, companyId)) {
    const stays = other.role === 'admin' && other.uid !== uid;
    if (stays && (await work.read(`${SSO_USERS}/${other.uid}`)) === companyId) return;
  }
  throw new Refusal(
    'conflict',
    'Single sign-on is required, and no other admin has signed in through it yet.',
  );
}

/** Ends a membership of a company that is locked, and whose members are loaded. */
export async function depart(work: Work, companyId: string, member: Member): Promise<void> {
  await checkAnAdminStays(work, companyId, member);
  // A contact that was only typed into a profile must not let its typist end another's invitation.
  const contacts =
    member.uid === work.caller.uid
      ? [...verifiedContacts(work.caller), ...(member.contact ? [member.contact] : [])]
      : contactsOf(member);
  work.write(removalUpdates(companyId, member.uid, contacts));
  for (const contact of contacts)
    if (contact.includes('@') && isDatabaseKey(contactKey(contact)))
      work.write({ [departedAddressPath(companyId, contact)]: SERVER_TIME });
}

export const members: OfficeHandlers<typeof memberCommands> = {
  async 'team.changeMember'({ companyId, uid, role, limit }, work) {
    await actAsMember(work, companyId);
    const member = requireMember(membersOf(work.data, companyId), uid);
    // Before the role is asked for: an older desk may have written its own admin's stepping down.
    if (member.role === role && member.limit === limit) return;
    await actAsMember(work, companyId, 'manageMembers');
    if (role !== 'admin') await checkAnAdminStays(work, companyId, member);
    work.write(standingUpdates(companyId, uid, { role, limit }));
  },

  async 'team.remove'({ companyId, uid }, work) {
    await actAsMember(work, companyId, uid === work.caller.uid ? 'belong' : 'manageMembers');
    const member = membersOf(work.data, companyId).find((each) => each.uid === uid);
    if (!member) return;
    await depart(work, companyId, member);
    await pointAway(work, uid, companyId);
  },

  async 'team.repairMembership'(_, work) {
    const { uid } = work.caller;
    const { companyId } = await readMembership(work, uid);
    if (companyId === null) return;
    await lockCompany(work, companyId);
    if ((await work.read(companyPath(companyId, 'Members', uid))) === null)
      await pointAway(work, uid, companyId);
  },
};
