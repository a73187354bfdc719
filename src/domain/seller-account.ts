// A firm that sells in this app. The catalogue and orders know it by its GSTIN, as a `Seller`.
import type { Address } from './address.ts';

export const SELLER_STATES = {
  applied: 'Awaiting verification',
  'sent-back': 'Sent back',
  verified: 'Verified',
  suspended: 'Suspended',
  ended: 'Ended',
} as const;
export type SellerState = keyof typeof SELLER_STATES;

export const SELLER_ROLES = { owner: 'Owner', staff: 'Staff' } as const;
export type SellerRole = keyof typeof SELLER_ROLES;

export const UDYAM_CLASSES = {
  none: 'Not registered',
  micro: 'Micro',
  small: 'Small',
  medium: 'Medium',
} as const;
export type UdyamClass = keyof typeof UDYAM_CLASSES;

export interface SellerProfile {
  name: string;
  gstin: string;
  pan: string;
  udyam: UdyamClass;
  email: string;
  phone: string;
  dispatchAddress: Address;
  state: SellerState;
  /** Why an operator sent it back, suspended it or ended it. */
  reason: string | null;
}

export interface SellerAccount extends SellerProfile {
  id: string;
}

export interface SellerMember {
  uid: string;
  name: string;
  role: SellerRole;
}

export interface BankAccount {
  holder: string;
  number: string;
  ifsc: string;
}

/** What a seller does, with the states in which it may and the roles that may. */
export const SELLER_DUTIES = {
  sell: { states: ['verified'], roles: ['owner', 'staff'] },
  // Buyers are still owed what they ordered before a suspension.
  fulfil: { states: ['verified', 'suspended'], roles: ['owner', 'staff'] },
  grantCredit: { states: ['verified'], roles: ['owner'] },
  manage: { states: ['applied', 'sent-back', 'verified', 'suspended'], roles: ['owner'] },
} as const satisfies Record<string, { states: SellerState[]; roles: SellerRole[] }>;
export type SellerDuty = keyof typeof SELLER_DUTIES;

/** Why this member cannot do it now, or null. */
export function sellerDutyProblem(
  duty: SellerDuty,
  state: SellerState,
  role: SellerRole,
): string | null {
  const { states, roles }: Record<'states' | 'roles', readonly string[]> = SELLER_DUTIES[duty];
  if (!states.includes(state))
    return `Your seller account cannot do this: it is ${SELLER_STATES[state].toLowerCase()}.`;
  return roles.includes(role) ? null : 'Only an owner of the seller account can do this.';
}
