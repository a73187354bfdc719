// What follows a sign-in through a company's directory: its user becomes a member, or is refused.
import { createHash } from 'node:crypto';
import type { Admission } from '../../domain/commands/sso.ts';
import { LIMITS } from '../../domain/limits.ts';
import { Refusal } from '../../domain/refusal.ts';
import { may } from '../../domain/roles.ts';
import { NOT_FOR_OPERATORS, type Sso } from '../../domain/sso.ts';
import { checkInvitable, type Standing } from '../../domain/team.ts';
import { endedInvitationUpdates } from '../../marketplace/company-updates.ts';
import { looseInteger } from '../../marketplace/loose-values.ts';
import {
  claimPath,
  companyPath,
  membershipPath,
  OPERATORS,
  userPath,
} from '../../marketplace/paths.ts';
import { teamOf } from '../../marketplace/read-team.ts';
import { REGISTRATION } from '../../marketplace/registration-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import {
  departedAddressPath,
  linkAllowedPath,
  providerPath,
  SSO_USERS,
  tieRecord,
} from '../../marketplace/sso-record.ts';
import { departurePath } from '../../marketplace/team-record.ts';
import { lockCompany } from '../company/members.ts';
import { checkCurrent, ssoOf } from '../company/sign-ins.ts';
import type { DirectoryClaims, Work } from '../core/work.ts';
import { callerAsMember, readMembership, verifiedContacts } from '../team/membership.ts';
import { vouchesFor } from './vouching.ts';

interface Arrival extends DirectoryClaims {
  email: string;
  companyId: string;
  sso: Sso;
}

/** Holds the account that this person of the directory last had here. */
function subjectPath({ companyId, subject }: Arrival): string {
  return `Sso/Subjects/${companyId}/${createHash('sha256').update(subject).digest('hex')}`;
}

/** Neither a new account nor a new address makes a newcomer of somebody who was removed. */
async function departedAt(work: Work, arrival: Arrival): Promise<number | null> {
  const { companyId, email } = arrival;
  const earlier = await work.read(subjectPath(arrival));
  const paths = [
    departurePath(companyId, work.caller.uid),
    departedAddressPath(companyId, email),
    ...(typeof earlier === 'string' ? [departurePath(companyId, earlier)] : []),
  ];
  const data = await work.load(...paths);
  const times = paths.flatMap((path) => looseInteger(data.get(path)) ?? []);
  return times.length > 0 ? Math.max(...times) : null;
}

async function standingOf(work: Work, arrival: Arrival): Promise<Standing> {
  const { companyId, email, sso } = arrival;
  const team = teamOf(await work.load(companyPath(companyId, 'Invitations')), companyId);
  const left = await departedAt(work, arrival);
  const invitation = team.invitations.find(
    ({ contact, invitedAt }) =>
      verifiedContacts(work.caller).includes(contact) && (left === null || invitedAt > left),
  );
  if (invitation) return { role: invitation.role, limit: invitation.limit };
  if (left !== null) {
    const message = `You are no longer a member of this company. Ask an admin to invite ${email}.`;
    throw new Refusal('forbidden', message);
  }
  checkInvitable(team, { phone: null, email: null }, email);
  // Nobody has chosen to trust this person with money yet, so each of their orders needs approval.
  return { role: sso.role, limit: may(sso.role, 'order') ? 0 : null };
}

/** A company of one is kept, as at an invitation. A directory takes nobody out of another team. */
async function companyToKeep(work: Work, joined: string): Promise<string | null> {
  const { uid } = work.caller;
  const { companyId, ownCompanyId } = await readMembership(work, uid);
  if (companyId === null || companyId === joined) return ownCompanyId;
  const members = await work.database.keys(companyPath(companyId, 'Members'));
  if (!members.includes(uid)) return ownCompanyId;
  if (members.length === 1) {
    if (!(await ssoOf(work, companyId))) return companyId;
    throw new Refusal(
      'forbidden',
      'This account’s own company has a directory of its own. Log in as you did before, and ask the marketplace’s help desk to untie it first.',
    );
  }
  throw new Refusal(
    'forbidden',
    'This account is in another company’s team. Log in as you did before, and leave that first.',
  );
}

async function join(work: Work, arrival: Arrival): Promise<void> {
  const { companyId, email } = arrival;
  const ownCompanyId = await companyToKeep(work, companyId);
  const standing = await standingOf(work, arrival);
  const { uid, phone, name: known } = await callerAsMember(work);
  const name = (known || (arrival.name ?? email)).slice(0, LIMITS.shortText);
  const member = { name, phone, email, contact: email, ...standing, joinedAt: SERVER_TIME };
  work.write({
    ...endedInvitationUpdates(companyId, verifiedContacts(work.caller)),
    [companyPath(companyId, 'Members', uid)]: member,
    [membershipPath(uid)]: { companyId, ownCompanyId },
  });
}

async function arrivalOf(work: Work): Promise<Arrival> {
  const { directory } = work.caller;
  const tie = directory && tieRecord.safeParse(await work.read(providerPath(directory.provider)));
  if (!directory || !tie?.data)
    throw new Refusal('forbidden', 'This sign-in is not through a company’s directory.');
  const { companyId, companyName } = tie.data;
  await lockCompany(work, companyId);
  const sso = await ssoOf(work, companyId);
  const { provider, email } = directory;
  if (email === null)
    throw new Refusal('forbidden', 'The directory gave no email address. Tell your IT team.');
  if (!sso || !(await vouchesFor(work.database, provider, email)))
    throw new Refusal('forbidden', `${email} is not at a domain that ${companyName} has proved.`);
  checkCurrent(work, directory, sso);
  return { ...directory, email, companyId, sso };
}

export async function enter(_: unknown, work: Work): Promise<Admission> {
  const { uid } = work.caller;
  const arrival = await arrivalOf(work);
  const { companyId, email, sso } = arrival;
  if ((await work.read(`${OPERATORS}/${uid}`)) === true)
    throw new Refusal('forbidden', NOT_FOR_OPERATORS);
  const holder = await work.read(claimPath(email));
  const isNew = (await work.read(userPath(uid, REGISTRATION))) === null;
  if (isNew && typeof holder === 'string' && holder !== uid) return { olderAccount: holder };

  const data = await work.load(companyPath(companyId, 'Members'));
  if (!data.has(companyPath(companyId, 'Members', uid))) await join(work, arrival);
  work.write({
    [`${SSO_USERS}/${uid}`]: companyId,
    [subjectPath(arrival)]: uid,
    [linkAllowedPath(uid)]: null,
  });
  return { hours: sso.hours };
}
