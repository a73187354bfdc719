import type { Company } from '../../../domain/company.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may, ROLE_LABELS, type ALLOWED } from '../../../domain/roles.ts';
import { addressBookOf, profileRecord } from '../../../marketplace/company-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { isTeam } from '../../../marketplace/read-team.ts';
import { memberRecord } from '../../../marketplace/team-record.ts';
import { companyIdOf, type Watch } from '../../platform/sync/listeners.ts';
import type { DeskContext } from '../feature.ts';

export const MEMBERSHIP_WATCH: Watch = { owner: 'user', node: 'Membership', topics: ['company'] };
export const PROFILE_WATCH: Watch = { owner: 'company', node: 'Profile', topics: ['company'] };

export function companyOf({ sync }: Pick<DeskContext, 'sync'>): Company | null {
  const { data, session } = sync;
  const id = session.uid && companyIdOf(data, session.uid);
  if (!id) return null;
  const node = (...below: string[]): unknown => data.get(companyPath(id, ...below));
  const profile = profileRecord.safeParse(node('Profile')).data;
  const member = memberRecord.safeParse(node('Members', session.uid)).data;
  if (!profile || !member) return null;
  return {
    id,
    ...profile,
    role: member.role,
    isTeam: isTeam(data, id),
    ...addressBookOf(data, id),
  };
}

export function requireCompany(
  desk: Pick<DeskContext, 'sync'>,
  duty?: keyof typeof ALLOWED,
): Company {
  desk.sync.session.require();
  const company = companyOf(desk);
  if (!company) throw new Refusal('invalid', 'Enter your business details first.', 'companyName');
  if (duty && !may(company.role, duty))
    throw new Refusal('forbidden', `Your role, ${ROLE_LABELS[company.role]}, cannot do this.`);
  return company;
}
