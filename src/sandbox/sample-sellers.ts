import { panOfGstin, stateOfGstin } from '../domain/identifiers.ts';
import { OTHER_OWNERS, sampleSellerId, SANDBOX_ACCOUNTS } from '../domain/sandbox-accounts.ts';
import type { BankAccount, SellerProfile } from '../domain/seller-account.ts';
import { sellerPath, userPath } from '../marketplace/paths.ts';
import { registrationUpdates } from '../marketplace/registration-record.ts';
import type { Updates } from '../marketplace/rest.ts';
import { sellerIndexPath, SELLING } from '../marketplace/seller-record.ts';
import { PLANS } from '../marketplace/seller-statement-record.ts';
import { SAMPLE_SELLERS } from './samples/sellers.ts';

/** A verified account for each seller of the sample catalogue. The sample `seller` owns the first. */
export function* sampleSellerAccounts(now: number): Iterable<Updates> {
  for (const [index, { name, gstin, city, pincode }] of SAMPLE_SELLERS.entries()) {
    const id = sampleSellerId(index);
    const state = stateOfGstin(gstin);
    const profile: SellerProfile = {
      name,
      gstin,
      pan: panOfGstin(gstin)!,
      state: 'verified',
      reason: null,
      udyam: (['small', 'medium', 'none'] as const)[index % 3]!,
      email: `${name.split(' ')[0]!.toLowerCase()}@example.com`,
      phone: SANDBOX_ACCOUNTS.seller.phone,
      dispatchAddress: {
        street: 'Godown 1, Sample Market',
        city,
        state,
        pincode,
        country: 'India',
      },
    };
    const bank: BankAccount = {
      holder: name,
      number: String(index + 1).padStart(12, '0'),
      ifsc: 'SMPL0000001',
    };
    yield {
      [sellerPath(id, 'Profile')]: profile,
      [sellerPath(id, 'Bank', 'verified')]: bank,
      [sellerIndexPath(gstin)]: id,
    };
  }
  const { seller, operator } = SANDBOX_ACCOUNTS;
  yield {
    ...registrationUpdates(seller.uid, seller, 'mobile', now),
    ...registrationUpdates(operator.uid, operator, 'mobile', now),
    [`${PLANS}/standard`]: { name: 'Standard', percent: 5, monthly: 0 },
    [userPath(seller.uid, SELLING)]: { sellerId: sampleSellerId(0) },
    [sellerPath(sampleSellerId(0), 'Members', seller.uid)]: { name: seller.name, role: 'owner' },
  };
}

/** So that every sample seller can answer a request for quotes. */
export function sampleSellerOwners(now: number): Updates[] {
  return OTHER_OWNERS.map((owner, index) => {
    const sellerId = sampleSellerId(index + 1);
    return {
      ...registrationUpdates(owner.uid, owner, 'mobile', now),
      [userPath(owner.uid, SELLING)]: { sellerId },
      [sellerPath(sellerId, 'Members', owner.uid)]: { name: owner.name, role: 'owner' },
    };
  });
}
