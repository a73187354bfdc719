// What a seller gives the marketplace, and what an operator decides about it.
import { z } from 'zod';
import { addressSchema, type Address } from './address.ts';
import { emailField, keyField, keyOf, mobileField, optionalText, requiredText } from './fields.ts';
import { isPan, panOfGstin, sellerGstinProblem, stateOfGstin, tidyCode } from './identifiers.ts';
import { LIMITS } from './limits.ts';
import {
  SELLER_ROLES,
  UDYAM_CLASSES,
  type BankAccount,
  type SellerAccount,
  type SellerMember,
  type SellerRole,
  type SellerState,
} from './seller-account.ts';
import { stateName } from './states.ts';
import { contactField } from './team.ts';

/** They are kept in Storage under `folder/{uid}/`, for the uploader and operators. */
export const SELLER_FILES = {
  folder: 'SellerDocuments',
  maxBytes: 10 * 1024 * 1024,
  maxFiles: 20,
  contentTypes: ['image/jpeg', 'image/png', 'application/pdf'],
};

export const DOCUMENT_KINDS = {
  gst: 'GST certificate',
  pan: 'PAN card',
  bank: 'Cancelled cheque or bank letter',
  udyam: 'Udyam certificate',
  other: 'Other document',
} as const;
export type DocumentKind = keyof typeof DOCUMENT_KINDS;

export const documentSchema = z.object({
  kind: keyOf(DOCUMENT_KINDS),
  name: requiredText(),
  path: requiredText().regex(new RegExp(`^${SELLER_FILES.folder}/[\\w-]+/[\\w-]+$`)),
});
export type SellerDocument = z.output<typeof documentSchema>;

export function isUploadOf(uid: string, { path }: Pick<SellerDocument, 'path'>): boolean {
  return path.startsWith(`${SELLER_FILES.folder}/${uid}/`);
}

const documentsField = z
  .array(documentSchema)
  .max(SELLER_FILES.maxFiles, `Attach at most ${SELLER_FILES.maxFiles} files.`);

function lacking(documents: readonly SellerDocument[], needed: DocumentKind[]): string | null {
  const missing = needed.filter((kind) => !documents.some((each) => each.kind === kind));
  const names = missing.map((kind) => DOCUMENT_KINDS[kind]).join(', ');
  return missing.length > 0 ? `Still to attach: ${names}.` : null;
}

const code = requiredText().transform(tidyCode);

const bankSchema = z
  .object({
    holder: requiredText(),
    number: code.pipe(z.string().regex(/^\d{9,18}$/, 'An account number has 9 to 18 digits.')),
    numberAgain: code,
    ifsc: code.pipe(
      z
        .string()
        .regex(/^[A-Z]{4}0[A-Z\d]{6}$/, 'An IFSC is four letters, a zero and six more characters.'),
    ),
  })
  .refine(({ number, numberAgain }) => number === numberAgain, {
    path: ['numberAgain'],
    message: 'The two account numbers differ.',
  });

export function bankAccountOf({ holder, number, ifsc }: BankAccount): BankAccount {
  return { holder, number, ifsc };
}

export const bankChangeSchema = z.object({
  bank: bankSchema,
  documents: documentsField.superRefine((documents, context) => {
    const problem = lacking(documents, ['bank']);
    if (problem) context.addIssue(problem);
  }),
});
export type BankChange = z.output<typeof bankChangeSchema>;

/** What a verified seller may change without an operator. `address` is where it dispatches from. */
export const sellerContactSchema = z.object({
  email: emailField,
  phone: mobileField,
  address: addressSchema,
});
export type SellerContact = z.output<typeof sellerContactSchema>;

/** The tax on an order follows from the GSTIN's state, so the goods must leave from there. */
export function dispatchProblem(gstin: string, { state }: Address): string | null {
  const registered = stateOfGstin(gstin);
  return state === registered
    ? null
    : `The dispatch address must be in ${stateName(registered)}, where the GSTIN is registered.`;
}

export const applicationSchema = sellerContactSchema
  .extend({
    name: requiredText(),
    gstin: code.superRefine((gstin, context) => {
      const problem = sellerGstinProblem(gstin);
      if (problem) context.addIssue(problem);
    }),
    pan: code.refine(isPan, 'A PAN is five letters, four digits and a letter.'),
    udyam: keyOf(UDYAM_CLASSES),
    bank: bankSchema,
    documents: documentsField,
  })
  .superRefine(({ gstin, pan, udyam, address, documents }, context) => {
    const report = (path: string[], message: string | null): void => {
      if (message) context.addIssue({ code: 'custom', path, message });
    };
    const needed: DocumentKind[] = ['gst', 'pan', 'bank'];
    report(['documents'], lacking(documents, udyam === 'none' ? needed : [...needed, 'udyam']));
    if (sellerGstinProblem(gstin)) return;
    if (pan !== panOfGstin(gstin))
      report(['pan'], `This is not the PAN in the GSTIN, which is ${panOfGstin(gstin)}.`);
    report(['address', 'state'], dispatchProblem(gstin, address));
  });
export type Application = z.output<typeof applicationSchema>;

interface Move {
  label: string;
  from: readonly SellerState[];
  to: SellerState;
  needsReason: boolean;
}

// prettier-ignore
const MOVES = {
  verify: { label: 'Verify', from: ['applied'], to: 'verified', needsReason: false },
  'send-back': { label: 'Send back', from: ['applied'], to: 'sent-back', needsReason: true },
  suspend: { label: 'Suspend', from: ['verified'], to: 'suspended', needsReason: true },
  reinstate: { label: 'Reinstate', from: ['suspended'], to: 'verified', needsReason: false },
  end: { label: 'End', from: ['applied', 'sent-back', 'verified', 'suspended'], to: 'ended', needsReason: true },
} satisfies Record<string, Move>;
export type SellerMove = keyof typeof MOVES;
/** Every move that an operator makes. The seller's own is to send its application, to `applied`. */
export const SELLER_MOVES: Record<SellerMove, Move> = MOVES;

export function isApplicant(state: SellerState): boolean {
  return state === 'applied' || state === 'sent-back';
}

const decision = z.object({
  sellerId: keyField,
  /** Of the details that the operator saw. */
  revision: z.int().min(0),
  reason: optionalText(LIMITS.longText).default(''),
});
const NO_REASON = { path: ['reason'], message: 'Give the seller a reason.' };

export const sellerDecisionSchema = decision
  .extend({ move: keyOf(SELLER_MOVES) })
  .refine(({ move, reason }) => reason !== '' || !SELLER_MOVES[move].needsReason, NO_REASON);

export const bankDecisionSchema = decision
  .extend({ verified: z.boolean() })
  .refine(({ verified, reason }) => verified || reason !== '', NO_REASON);

export function handOverWarning(gstin: string): string {
  return `Verifying gives this account every product listed under ${gstin}, now or earlier, and all orders for them, with the buyers' names and addresses. Payouts go to its bank account. Make sure that the applicant is the holder of this GSTIN.`;
}

export const sellerInvitationSchema = z.object({
  contact: contactField,
  role: keyOf(SELLER_ROLES),
});
export type SellerInvitation = z.output<typeof sellerInvitationSchema>;

export interface ReceivedSellerInvitation extends SellerInvitation {
  sellerId: string;
  sellerName: string;
  invitedBy: string;
}

/** Why this member cannot take that role or, with null, go. */
export function lastOwnerProblem(
  { state, members }: Pick<SellerFile, 'state' | 'members'>,
  uid: string,
  role: SellerRole | null,
): string | null {
  const hasOther = members.some((each) => each.role === 'owner' && each.uid !== uid);
  return hasOther || role === 'owner' || state === 'ended'
    ? null
    : 'A seller account needs an owner. Make somebody else an owner first.';
}

/** All that a seller's members and operators know of its account. */
export interface SellerFile extends SellerAccount {
  /** Rises whenever the seller changes what an operator has to verify. */
  revision: number;
  documents: SellerDocument[];
  bank: BankAccount | null;
  proposedBank: BankAccount | null;
  /** What came with the proposed account. It joins `documents` once that is verified. */
  bankDocuments: SellerDocument[];
  /** Why an operator refused the last change of bank account. */
  bankRefusal: string | null;
  members: SellerMember[];
  invitations: SellerInvitation[];
}
