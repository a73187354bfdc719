import type { invitationCommands } from '../../domain/commands/team.ts';
import { Refusal } from '../../domain/refusal.ts';
import { checkCanSignIn } from '../../domain/sso.ts';
import {
  checkInvitable,
  INVITATION_GONE,
  invitationHasEnded,
  type Invitation,
} from '../../domain/team.ts';
import { endedInvitationUpdates } from '../../marketplace/company-updates.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import { companyPath, membershipPath } from '../../marketplace/paths.ts';
import { membersOf, teamOf } from '../../marketplace/read-team.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import {
  departurePath,
  invitationPath,
  invitationRecord,
  invitationUpdates,
} from '../../marketplace/team-record.ts';
import { actAsMember, lockCompany } from '../company/members.ts';
import { ssoOf } from '../company/sign-ins.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { depart } from './members.ts';
import { callerAsMember, readMembership, verifiedContacts, type Membership } from './membership.ts';

/** The caller's invitation to a number or an address that their sign-in has verified. */
async function received(
  work: Work,
  { companyId, contact }: { companyId: string; contact: string },
): Promise<Invitation & { hasEnded: boolean }> {
  if (!verifiedContacts(work.caller).includes(contact))
    throw new Refusal('forbidden', 'Your sign-in has not verified this number or address.');
  await lockCompany(work, companyId);
  const { uid } = work.caller;
  const [offer, member, departure] = [
    invitationPath(companyId, contact),
    companyPath(companyId, 'Members', uid),
    departurePath(companyId, uid),
  ];
  const data = await work.load(offer, member, departure);
  const invitation = invitationRecord.safeParse(data.get(offer)).data;
  if (!invitation) throw new Refusal('not-found', INVITATION_GONE);
  const person = { isMember: data.has(member), departedAt: looseInteger(data.get(departure)) };
  return { ...invitation, hasEnded: invitationHasEnded(invitation.invitedAt, person) };
}

/** Leaves the present company, but keeps a company of one, with its orders. Gives the one that is kept. */
async function makeWay(
  work: Work,
  { companyId, ownCompanyId }: Membership,
): Promise<string | null> {
  if (companyId === null) return ownCompanyId;
  await lockCompany(work, companyId);
  const colleagues = membersOf(await work.load(companyPath(companyId, 'Members')), companyId);
  const member = colleagues.find(({ uid }) => uid === work.caller.uid);
  if (member && colleagues.length === 1) return companyId;
  if (member) await depart(work, companyId, member);
  return ownCompanyId;
}

export const invitations: OfficeHandlers<typeof invitationCommands> = {
  async 'team.invite'({ companyId, contact, role, limit }, work) {
    await actAsMember(work, companyId, 'manageMembers');
    const name = companyPath(companyId, 'Profile', 'name');
    const data = await work.load(name, companyPath(companyId, 'Invitations'));
    const team = teamOf(data, companyId);
    // An older desk may have written it, and it may have been taken up since.
    const joined = team.members.find((member) => member.contact === contact);
    if (joined?.role === role && joined.limit === limit) return;
    const admin = await callerAsMember(work);
    checkInvitable(team, admin, contact);
    checkCanSignIn(await ssoOf(work, companyId), contact);
    const from = { companyName: data.text(name) ?? '', invitedBy: admin.name };
    work.write(invitationUpdates(companyId, contact, { role, limit, ...from }));
  },

  async 'team.cancelInvitation'({ companyId, contact }, work) {
    await actAsMember(work, companyId, 'manageMembers');
    work.write(invitationUpdates(companyId, contact, null));
  },

  async 'invitations.accept'({ companyId, contact, ...seen }, work) {
    const { role, limit, hasEnded } = await received(work, { companyId, contact });
    if (hasEnded || role !== seen.role || limit !== seen.limit)
      throw new Refusal('conflict', INVITATION_GONE);
    const sso = await ssoOf(work, companyId);
    const { directory } = work.caller;
    // Joining would otherwise log them out at once.
    if (directory ? directory.provider !== sso?.provider : sso?.isRequired) {
      const way = sso ? 'with that company' : 'without your company’s directory';
      throw new Refusal('forbidden', `To accept this, log out and sign in ${way}.`);
    }
    const { uid, ...person } = await callerAsMember(work);
    const ownCompanyId = await makeWay(work, await readMembership(work, uid));
    const member = { ...person, contact, role, limit, joinedAt: SERVER_TIME };
    work.write({
      ...endedInvitationUpdates(companyId, verifiedContacts(work.caller)),
      [companyPath(companyId, 'Members', uid)]: member,
      [membershipPath(uid)]: { companyId, ownCompanyId },
    });
  },

  async 'invitations.decline'({ companyId, contact }, work) {
    await received(work, { companyId, contact });
    work.write(invitationUpdates(companyId, contact, null));
  },

  async 'invitations.dropIfEnded'({ companyId, contact }, work) {
    const { hasEnded } = await received(work, { companyId, contact });
    if (hasEnded) work.write(invitationUpdates(companyId, contact, null));
  },
};
