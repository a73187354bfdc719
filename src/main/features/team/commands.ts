import { ROLE_LABELS } from '../../../domain/roles.ts';
import { contactsOf, type Standing } from '../../../domain/team.ts';
import { removalUpdates, standingUpdates } from '../../../marketplace/company-updates.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import { invitationUpdates } from '../../../marketplace/team-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';

interface OfMember {
  companyId: string;
  uid: string;
  name: string;
}

export const setInvitation: OfficeKind<{
  companyId: string;
  contact: string;
  offer: Parameters<typeof invitationUpdates>[2];
}> = {
  name: 'team.setInvitation',
  topics: ['company'],
  describe: ({ contact, offer }) =>
    offer ? `Invite ${contact}` : `Cancel the invitation of ${contact}`,
  subject: ({ contact }) => contact,
  typed: ({ contact, offer }) =>
    offer && { form: 'invitation', values: { contact, role: offer.role, limit: offer.limit } },
  intent: ({ offer, ...to }) =>
    offer
      ? { name: 'team.invite', input: { ...to, role: offer.role, limit: offer.limit } }
      : { name: 'team.cancelInvitation', input: to },
  preview: ({ companyId, contact, offer }, { data }) => {
    // It may be taken up before the office's answer is here.
    const joined = membersOf(data, companyId).flatMap(contactsOf).includes(contact);
    return joined && offer ? {} : invitationUpdates(companyId, contact, offer);
  },
};

export const changeMember: OfficeKind<OfMember & Standing> = {
  name: 'team.changeMember',
  topics: ['company'],
  describe: ({ name, role }) => `Set ${name}'s role (${ROLE_LABELS[role]}) and limit`,
  intent: (input) => ({ name: 'team.changeMember', input }),
  preview: ({ companyId, uid, ...standing }, { data }) =>
    data.has(companyPath(companyId, 'Members', uid))
      ? standingUpdates(companyId, uid, standing)
      : {},
};

export const removeMember: OfficeKind<OfMember> = {
  name: 'team.remove',
  topics: ['company'],
  describe: ({ name }) => `Remove ${name} from the company`,
  intent: (input) => ({ name: 'team.remove', input }),
  preview: ({ companyId, uid }, { data }) => {
    const member = membersOf(data, companyId).find((each) => each.uid === uid);
    return member ? removalUpdates(companyId, uid, contactsOf(member)) : {};
  },
};
