import type { Handlers } from '../../../domain/api/call.ts';
import type { teamCalls } from '../../../domain/api/team.ts';
import type { Company } from '../../../domain/company.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { checkCanSignIn } from '../../../domain/sso.ts';
import { checkInvitable, LAST_ADMIN, requireMember } from '../../../domain/team.ts';
import { membersOf, otherAdmin, teamOf } from '../../../marketplace/read-team.ts';
import { personOf } from '../account/profile.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { ssoOf } from '../sso/sign-in-end.ts';
import { changeMember, removeMember, setInvitation } from './commands.ts';
import { announceRemoval, changeCompany, MEMBERS_WATCH, repairWhenDenied } from './membership.ts';

function administered(desk: Pick<DeskContext, 'sync'>): Company {
  const company = requireCompany(desk);
  if (!may(company.role, 'manageMembers'))
    throw new Refusal('forbidden', 'Only an admin can change the team.');
  return company;
}

export const team: Feature<Handlers<typeof teamCalls>> = {
  watches: [MEMBERS_WATCH, { owner: 'company', node: 'Invitations', topics: ['company'] }],
  commands: [setInvitation, changeMember, removeMember],
  open(desk) {
    const { sync } = desk;
    announceRemoval(desk);
    repairWhenDenied(desk);
    return {
      'team.get': () => {
        const company = companyOf(desk);
        return company && teamOf(sync.data, company.id);
      },
      'team.invite': ({ contact, role, limit }) => {
        const company = administered(desk);
        const me = personOf(desk);
        checkInvitable(teamOf(sync.data, company.id), me, contact);
        checkCanSignIn(ssoOf(desk), contact);
        const offer = { role, limit, companyName: company.name, invitedBy: me.name };
        sync.outbox.add(setInvitation, { companyId: company.id, contact, offer });
      },
      'team.cancelInvitation': ({ contact }) => {
        sync.outbox.add(setInvitation, { companyId: administered(desk).id, contact, offer: null });
      },
      'team.changeMember': ({ uid, role, limit }) => {
        const company = administered(desk);
        const { name } = requireMember(membersOf(sync.data, company.id), uid);
        if (role !== 'admin' && !otherAdmin(sync.data, company.id, uid))
          throw new Refusal('conflict', LAST_ADMIN, 'role');
        sync.outbox.add(changeMember, { companyId: company.id, uid, name, role, limit });
      },
      'team.remove': async ({ uid }) => {
        if (uid === sync.session.uid) {
          return changeCompany(desk, (office) =>
            office.run('team.remove', { companyId: requireCompany(desk).id, uid }),
          );
        }
        const company = administered(desk);
        sync.outbox.add(removeMember, {
          companyId: company.id,
          uid,
          name: requireMember(membersOf(sync.data, company.id), uid).name,
        });
      },
    };
  },
};
