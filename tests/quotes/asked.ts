import { DAY, isoDate } from '../../src/domain/dates.ts';
import { pushKey } from '../../src/domain/ids.ts';
import type { Invited, QuoteRequest, Round } from '../../src/domain/quotes/request.ts';
import { GSTIN, SITE } from '../support/desk.ts';

export const day = (days: number) => isoDate(Date.now() + days * DAY);

const { id: _id, gstin: _gstin, ...site } = SITE;
const delivery = (name: string) => ({
  shipTo: { ...site, siteId: name, name },
  billTo: { name: 'Test Works', gstin: GSTIN.maharashtra, address: null },
  placeOfSupply: '27',
});

export const invitation = (accountId: string, gstin: string): Invited => ({
  ...{ accountId, invitedAt: 1, rounds: [] },
  seller: { id: gstin, name: `Seller ${gstin}`, gstin, state: gstin.slice(0, 2) },
});

/** 100 gaskets for the works and 3 pumps for the depot, both asked for in words. */
export function askedOf(invited: Invited[], companyId = 'company', uid = 'buyer'): QuoteRequest {
  const inWords = { productKey: null, path: null, size: null, unit: 'piece' };
  return {
    ...{ id: pushKey(), companyId, companyName: 'Test Works', number: 'RFQ/1', askedAt: 1 },
    ...{ ...delivery('Works'), otherSites: [delivery('Depot')], costCentre: 'Secret', note: null },
    ...{ requiredBy: day(20), answerBy: day(3), attachments: [], invited, outcome: null },
    buyer: { uid, name: 'Test Buyer', email: null, phone: null },
    lines: [
      { ...inWords, text: 'Gasket', quantity: 100 },
      { ...inWords, text: 'Pump', quantity: 3, siteId: 'Depot', budget: 5000_00 },
    ],
  };
}

export const counterAt = (price: number): Round => ({
  ...{ id: 'counter', by: 'buyer', name: 'Test Buyer', at: 2, note: 'Too dear' },
  ...{ holdsUntil: null, freight: 0, freightGstRate: 0 },
  lines: [
    { line: 0, price, gstRate: null, hsn: null, leadDays: null, alternative: null, regret: false },
  ],
});
