// An invitation is written twice: under the company for its members, and under the invited
// number or address for whoever signs in with that.
import { z } from 'zod';
import { budgetSchema, costCentreId, type Budget } from '../domain/budget.ts';
import { ROLES } from '../domain/roles.ts';
import type { Standing } from '../domain/team.ts';
import { companyPath, contactKey } from './paths.ts';
import { SERVER_TIME, type Updates } from './rest.ts';
import { faultsOf, maybe } from './schemas.ts';
import { amount, oneOf, text, time } from './stored-values.ts';

/** Absent is no cap. One that cannot be read must not lift it, so it counts as nothing left. */
const cap = amount.nullable().default(null);

const standing = z.object({ role: oneOf(ROLES), limit: cap.catch(0) });

export const memberRecord = standing.extend({
  name: text.catch(''),
  contact: maybe(text),
  phone: maybe(text),
  email: maybe(text),
  standIn: z
    .object({ uid: text, name: text, from: z.iso.date(), to: z.iso.date() })
    .optional()
    .catch(undefined),
});
export const invitationRecord = standing.extend({ contact: text, invitedAt: time });
export const receivedRecord = standing.extend({ companyName: text, invitedBy: text });

export const budgetRecord = budgetSchema.extend({ costCentre: text, amount: cap.catch(0) });

export function memberFaults(raw: unknown): string[] {
  return faultsOf(memberRecord.extend({ limit: cap }), raw);
}

export function budgetFaults(raw: unknown): string[] {
  return faultsOf(budgetRecord.extend({ amount: cap }), raw);
}

export function inboxPath(contact: string): string {
  return `Invitations/${contactKey(contact)}`;
}

export function invitationPath(companyId: string, contact: string): string {
  return companyPath(companyId, 'Invitations', contactKey(contact));
}

/** Null takes the invitation away. */
export function invitationUpdates(
  companyId: string,
  contact: string,
  offer: (Standing & { companyName: string; invitedBy: string }) | null,
): Updates {
  return {
    [invitationPath(companyId, contact)]: offer && {
      role: offer.role,
      limit: offer.limit,
      contact,
      invitedAt: SERVER_TIME,
    },
    [`${inboxPath(contact)}/${companyId}`]: offer,
  };
}

/** When this user last left the company or was removed from it. */
export function departurePath(companyId: string, uid: string): string {
  return companyPath(companyId, 'Departures', uid);
}

const costCentreKey = (name: string): string =>
  `_${Buffer.from(costCentreId(name)).toString('base64url')}`;

export function budgetPath(companyId: string, costCentre: string): string {
  return companyPath(companyId, 'Budgets', costCentreKey(costCentre));
}

/** The names of all of a company's budgets, where requesters can read them. */
export function costCentreUpdates(companyId: string, budgets: readonly Budget[]): Updates {
  const names = budgets.map(({ costCentre }) => [costCentreKey(costCentre), costCentre]);
  return {
    [companyPath(companyId, 'CostCentres')]: names.length > 0 ? Object.fromEntries(names) : null,
  };
}
