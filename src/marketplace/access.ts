// Which of a company's nodes each role reads. The rules enforce it, and a desk asks for no more.
import { ALLOWED, ROLES, type Role } from '../domain/roles.ts';
import { AUDIT, PAYMENT_RUNS } from './history.ts';
import { SSO } from './sso-record.ts';

/** The nodes that differ from `ALLOWED.seeSpend`. */
export const COMPANY_READERS: Readonly<Record<string, readonly Role[]>> = {
  Profile: ROLES,
  Members: ROLES,
  Sites: ROLES,
  CostCentres: ROLES,
  [SSO]: ROLES,
  Registrations: ROLES,
  Gstr2b: ALLOWED.matchGstr2b,
  [AUDIT]: ALLOWED.readAudit,
  [PAYMENT_RUNS]: ALLOWED.approveRuns,
};

export function readersOf(node: string): readonly Role[] {
  return COMPANY_READERS[node] ?? ALLOWED.seeSpend;
}
