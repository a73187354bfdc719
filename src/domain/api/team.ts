import { z } from 'zod';
import { budgetSchema, type BudgetUse } from '../budget.ts';
import { keyField } from '../fields.ts';
import { contactField, standingSchema, type ReceivedInvitation, type Team } from '../team.ts';
import { call, noInput } from './call.ts';

export interface Invitations {
  received: ReceivedInvitation[];
  /** The sign-in's address, when it must be verified before invitations to it can be seen. */
  unverifiedEmail: string | null;
}

export const teamCalls = {
  'team.get': call(noInput, 'company').returns<Team | null>(),
  'team.invite': call(standingSchema.extend({ contact: contactField })).returns(),
  'team.cancelInvitation': call(z.object({ contact: contactField })).returns(),
  'team.changeMember': call(standingSchema.extend({ uid: keyField })).returns(),
  /** With the user's own id, they leave. */
  'team.remove': call(z.object({ uid: keyField })).returns(),
};

const ofCompany = z.object({ companyId: keyField });

/** All but the first need the marketplace. */
export const invitationCalls = {
  'invitations.get': call(noInput, 'company').returns<Invitations>(),
  'invitations.accept': call(ofCompany).returns(),
  'invitations.decline': call(ofCompany).returns(),
  /** Sends the verification link, unless the address turns out to be verified by now. */
  'invitations.verifyEmail': call(noInput).returns<{ verified: boolean }>(),
};

export const budgetCalls = {
  'budgets.list': call(noInput, 'company', 'orders').returns<BudgetUse[]>(),
  'budgets.costCentres': call(noInput, 'company').returns<string[]>(),
  'budgets.save': call(budgetSchema).returns(),
  'budgets.remove': call(budgetSchema.pick({ costCentre: true })).returns(),
};
