import type { SellerAccount, SellerRole } from '../seller-account.ts';
import { call, noInput } from './call.ts';

/** What the user is in the marketplace, beside a member of a buying company. */
export interface Capacities {
  seller: (SellerAccount & { role: SellerRole }) | null;
  isOperator: boolean;
}

export const capacityCalls = {
  'capacities.get': call(noInput, 'capacities').returns<Capacities>(),
};
