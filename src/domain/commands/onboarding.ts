import { z } from 'zod';
import { keyField, keyOf } from '../fields.ts';
import { SELLER_ROLES } from '../seller-account.ts';
import {
  applicationSchema,
  bankChangeSchema,
  bankDecisionSchema,
  sellerContactSchema,
  sellerDecisionSchema,
  sellerInvitationSchema,
} from '../seller-application.ts';
import { contactField } from '../team.ts';
import { command } from './command.ts';

/** So that a change which waited in the outbox cannot reach an account that its sender joined later. */
const ofSeller = z.object({ sellerId: keyField });
const ofMember = ofSeller.extend({ uid: keyField });
const ofInvitation = ofSeller.extend(sellerInvitationSchema.shape);

export const applicationCommands = {
  /** Opens an account, or sends a corrected application. */
  'seller.apply': command('user', applicationSchema).returns<{ sellerId: string }>(),
  'seller.changeContact': command('user', ofSeller.extend(sellerContactSchema.shape)).returns(),
  'seller.proposeBank': command('user', ofSeller.extend(bankChangeSchema.shape)).returns(),
};

export const sellerMemberCommands = {
  'seller.invite': command('user', ofInvitation).returns(),
  'seller.cancelInvitation': command('user', ofSeller.extend({ contact: contactField })).returns(),
  /** The role is what the user saw, and must still be the invitation's. */
  'seller.answerInvitation': command('user', ofInvitation.extend({ joins: z.boolean() })).returns(),
  'seller.changeMember': command('user', ofMember.extend({ role: keyOf(SELLER_ROLES) })).returns(),
  /** With the sender's own id, they leave. */
  'seller.removeMember': command('user', ofMember).returns(),
};

export const sellerDecisionCommands = {
  'operator.decideSeller': command('operator', sellerDecisionSchema).returns(),
  'operator.decideBank': command('operator', bankDecisionSchema).returns(),
};
