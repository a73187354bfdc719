import { z } from 'zod';
import { keyField, keyOf } from '../fields.ts';
import { SELLER_ROLES, type SellerAccount } from '../seller-account.ts';
import {
  applicationSchema,
  bankChangeSchema,
  bankDecisionSchema,
  DOCUMENT_KINDS,
  documentSchema,
  SELLER_FILES,
  sellerContactSchema,
  sellerDecisionSchema,
  sellerInvitationSchema,
  type ReceivedSellerInvitation,
  type SellerDocument,
  type SellerFile,
} from '../seller-application.ts';
import type { BridgeFile } from './app.ts';
import { call, noInput } from './call.ts';

const ofSeller = z.object({ sellerId: keyField });
const ofMember = z.object({ uid: keyField });
const pickedFile = z.object({
  kind: keyOf(DOCUMENT_KINDS),
  name: z.string(),
  base64: z.string().max(2 * SELLER_FILES.maxBytes, 'This file is larger than the limit.'),
});

export const sellerAccountCalls = {
  'sellerAccount.get': call(noInput, 'capacities').returns<SellerFile | null>(),
  /** Needs the marketplace, as the two calls for documents do. */
  'sellerAccount.apply': call(applicationSchema).returns(),
  'sellerAccount.upload': call(pickedFile).returns<SellerDocument>(),
  'sellerAccount.download': call(documentSchema).returns<BridgeFile>(),
  'sellerAccount.changeContact': call(sellerContactSchema).returns(),
  'sellerAccount.proposeBank': call(bankChangeSchema).returns(),
};

export const sellerMemberCalls = {
  'sellerMembers.invite': call(sellerInvitationSchema).returns(),
  'sellerMembers.cancelInvitation': call(sellerInvitationSchema.pick({ contact: true })).returns(),
  'sellerMembers.change': call(ofMember.extend({ role: keyOf(SELLER_ROLES) })).returns(),
  /** With the user's own id, they leave. */
  'sellerMembers.remove': call(ofMember).returns(),
  'sellerMembers.received': call(noInput, 'capacities').returns<ReceivedSellerInvitation[]>(),
  'sellerMembers.answer': call(ofSeller.extend({ joins: z.boolean() })).returns(),
};

export type ListedSeller = SellerAccount & { hasProposedBank: boolean };

export interface SellerUnderReview extends SellerFile {
  /** Another account that was verified for the same GSTIN. */
  holder: SellerAccount | null;
}

/** An operator's. They need the marketplace. */
export const sellerReviewCalls = {
  'sellerReview.list': call(noInput, 'console').returns<ListedSeller[]>(),
  'sellerReview.get': call(ofSeller, 'console').returns<SellerUnderReview>(),
  'sellerReview.decide': call(sellerDecisionSchema).returns(),
  'sellerReview.decideBank': call(bankDecisionSchema).returns(),
};
