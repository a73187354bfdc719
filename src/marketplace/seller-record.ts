// `Seller/{id}`: `Profile`, `Members` and `Bank`, beside its numbered records.
import { z } from 'zod';
import { keyOf } from '../domain/fields.ts';
import {
  SELLER_ROLES,
  SELLER_STATES,
  UDYAM_CLASSES,
  type BankAccount,
  type SellerAccount,
  type SellerMember,
} from '../domain/seller-account.ts';
import { sellerPath, userPath } from './paths.ts';
import { addressRecord, maybe, readChildren } from './schemas.ts';
import { text } from './stored-values.ts';
import type { Tree } from './tree.ts';

/** Under a user: `sellerId`, the account that they belong to. */
export const SELLING = 'Selling';

export const SELLER_INDEX = 'SellerIndex';

/** Holds the id of the account that an operator has verified for this GSTIN. */
export function sellerIndexPath(gstin: string): string {
  return `${SELLER_INDEX}/${gstin}`;
}

export const sellerProfileRecord = z.object({
  name: text,
  gstin: text,
  pan: text,
  udyam: keyOf(UDYAM_CLASSES),
  email: text,
  phone: text,
  dispatchAddress: addressRecord,
  state: keyOf(SELLER_STATES),
  reason: maybe(text),
});

const memberRecord = z.object({ name: text, role: keyOf(SELLER_ROLES) });

/** `Bank/verified` is the only one that is ever paid to. `Bank/proposed` waits for an operator. */
export const bankRecord: z.ZodType<BankAccount> = z.object({
  holder: text,
  number: text,
  ifsc: text,
});

export function sellerIdOf(data: Tree, uid: string): string | null {
  return data.text(userPath(uid, SELLING, 'sellerId'));
}

export function sellerIn(data: Tree, id: string): SellerAccount | null {
  const profile = sellerProfileRecord.safeParse(data.get(sellerPath(id, 'Profile'))).data;
  return profile ? { ...profile, id } : null;
}

export function sellerMembersOf(data: Tree, id: string): SellerMember[] {
  return readChildren(memberRecord, data.get(sellerPath(id, 'Members'))).map(
    ({ id: uid, ...member }) => ({ uid, ...member }),
  );
}
