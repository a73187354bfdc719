import { Refusal } from '../../domain/refusal.ts';
import { may, ROLE_LABELS, type ALLOWED } from '../../domain/roles.ts';
import type { Member } from '../../domain/team.ts';
import { companyVersionPath } from '../../marketplace/office-records.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { membersOf } from '../../marketplace/read-team.ts';
import { ssoPath } from '../../marketplace/sso-record.ts';
import type { Work } from '../core/work.ts';
import { checkAdmitted } from './sign-ins.ts';

const DUTIES: Record<keyof typeof ALLOWED, string> = {
  order: 'order',
  approve: 'decide on requests',
  decideContracts: 'accept, decline or end contracts',
  raiseIndents: 'raise indents',
  belong: 'act as a member',
  manageMembers: 'change the team',
  setChains: 'change approval chains',
  pay: 'make or pay payment runs',
  approveRuns: 'decide on payment runs',
  keepBooks: 'change the names in the books, or mark an export',
  setDocuments: 'change the company’s documents',
  setBudgets: 'change budgets',
  matchGstr2b: 'match GSTR-2B',
  receiveGoods: 'record goods received',
  bookInvoices: 'book invoices',
  acceptInvoices: 'accept invoices or set their tolerance',
  seeSpend: 'act on the company’s orders and records',
  readAudit: 'read the audit log',
};

/** Commands on one company take turns. Call this before reading anything of it. */
export function lockCompany(work: Work, companyId: string): Promise<void> {
  return work.lock(companyVersionPath(companyId));
}

/**
 * Locks the company, loads its members, and gives the caller, who must be one that may do `duty`.
 * A requester is refused unless a command names a duty of theirs.
 */
export async function actAsMember(
  work: Work,
  companyId: string,
  duty: keyof typeof ALLOWED = 'seeSpend',
): Promise<Member> {
  await lockCompany(work, companyId);
  const data = await work.load(companyPath(companyId, 'Members'), ssoPath(companyId));
  const member = membersOf(data, companyId).find(({ uid }) => uid === work.caller.uid);
  if (!member) throw new Refusal('forbidden', 'You are no longer a member of this company.');
  await checkAdmitted(work, companyId);
  if (!may(member.role, duty))
    throw new Refusal(
      'forbidden',
      `Your role, ${ROLE_LABELS[member.role]}, cannot ${DUTIES[duty]}.`,
    );
  return member;
}
