import type { Budget } from '../domain/budget.ts';
import type { Member, Team } from '../domain/team.ts';
import { companyPath } from './paths.ts';
import { readChildren } from './schemas.ts';
import { budgetRecord, invitationRecord, memberRecord } from './team-record.ts';
import type { Tree } from './tree.ts';

export function membersOf(data: Tree, companyId: string): Member[] {
  return readChildren(memberRecord, data.get(companyPath(companyId, 'Members')))
    .map(({ id: uid, ...member }) => ({ uid, ...member }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function teamOf(data: Tree, companyId: string): Team {
  const invitations = readChildren(
    invitationRecord,
    data.get(companyPath(companyId, 'Invitations')),
  );
  return {
    members: membersOf(data, companyId),
    invitations: invitations.map(({ id: _key, ...invitation }) => invitation),
  };
}

/** A company of one has no approvals, budgets or goods receipts until it invites someone. */
export function isTeam(data: Tree, companyId: string): boolean {
  return (
    data.keys(companyPath(companyId, 'Members')).length > 1 ||
    data.has(companyPath(companyId, 'Invitations'))
  );
}

export function otherAdmin(data: Tree, companyId: string, uid: string): Member | undefined {
  return membersOf(data, companyId).find((member) => member.role === 'admin' && member.uid !== uid);
}

/** The names alone, which a requester may read though the budgets are closed to them. */
export function costCentresOf(data: Tree, companyId: string): string[] {
  return Object.values(data.get(companyPath(companyId, 'CostCentres')) ?? {})
    .filter((name) => typeof name === 'string')
    .sort((a, b) => a.localeCompare(b));
}

export function budgetsOf(data: Tree, companyId: string): Budget[] {
  if (!isTeam(data, companyId)) return [];
  return readChildren(budgetRecord, data.get(companyPath(companyId, 'Budgets')))
    .map(({ id: _key, ...budget }) => budget)
    .sort((a, b) => a.costCentre.localeCompare(b.costCentre));
}
