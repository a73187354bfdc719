import type { Handlers } from '../../../domain/api/call.ts';
import type { invitationCalls } from '../../../domain/api/team.ts';
import { Refusal } from '../../../domain/refusal.ts';
import {
  INVITATION_GONE,
  invitationHasEnded,
  type ReceivedInvitation,
} from '../../../domain/team.ts';
import { companyOf } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { readChildren } from '../../../marketplace/schemas.ts';
import {
  departurePath,
  inboxPath,
  invitationPath,
  receivedRecord,
} from '../../../marketplace/team-record.ts';
import { followContacts, identityOf } from './contacts.ts';
import { changeCompany } from './membership.ts';

type SignIn = Pick<DeskContext, 'sync' | 'link'>;

/** For one to an address that was not verified yet when its owner joined or left. */
async function dropIfEnded(
  { sync, link }: SignIn,
  { companyId, contact }: ReceivedInvitation,
): Promise<void> {
  const uid = sync.session.require();
  const { rest, office } = await link.reach();
  const [invitedAt, member, departedAt] = await Promise.all([
    rest.get(`${invitationPath(companyId, contact)}/invitedAt`),
    rest.get(companyPath(companyId, 'Members', uid)),
    rest.get(departurePath(companyId, uid)),
  ]);
  const person = { isMember: member !== null, departedAt: departedAt as number | null };
  if (typeof invitedAt === 'number' && invitationHasEnded(invitedAt, person))
    await office.run('invitations.dropIfEnded', { companyId, contact });
}

export const invitations: Feature<Handlers<typeof invitationCalls>> = {
  open(desk) {
    const all = followContacts(desk, inboxPath, 'company', (node, contact) =>
      readChildren(receivedRecord, node).map(({ id, ...offer }) => {
        const invitation = { ...offer, companyId: id, contact };
        dropIfEnded(desk, invitation).catch((error: unknown) =>
          desk.host.log.warn('An invitation could not be checked', error),
        );
        return invitation;
      }),
    );
    const received = (): ReceivedInvitation[] =>
      all().filter(({ companyId }) => companyId !== companyOf(desk)?.id);
    function find(companyId: string): ReceivedInvitation {
      const invitation = received().find((each) => each.companyId === companyId);
      if (!invitation) throw new Refusal('not-found', INVITATION_GONE);
      return invitation;
    }
    return {
      'invitations.get': () => {
        const identity = identityOf(desk);
        return {
          received: received(),
          unverifiedEmail: identity?.emailVerified === false ? identity.email : null,
        };
      },
      'invitations.accept': ({ companyId }) =>
        changeCompany(desk, (office) => office.run('invitations.accept', find(companyId))),
      'invitations.decline': async ({ companyId }) => {
        const { office } = await desk.link.reach();
        await office.run('invitations.decline', find(companyId));
        await desk.sync.catchUp();
      },
      'invitations.verifyEmail': async () => {
        const { verifyEmail } = await import('../../platform/firebase/email-verification.ts');
        const verified = await verifyEmail(await desk.link.reach());
        desk.events.changed('session', 'company');
        return { verified };
      },
    };
  },
};
