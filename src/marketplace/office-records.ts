// The nodes that the office keeps for itself.
import { costCentreId } from '../domain/budget.ts';
import { isoDate, isoMonth } from '../domain/dates.ts';
import { companyPath } from './paths.ts';

/** What `auth` is in the rules when the office writes. No user's token has such a field. */
export const OFFICE_AUTH = { uid: 'wholesale-office', office: true } as const;

/** What the last write relied on, as `path` and `value`. The rules refuse a write whose checks fail. */
export const CHECKS = 'Office/Checks';
export const RATE_COUNTS = 'Office/Rates';
/** Rises with each change that an operator makes to the catalogue. */
export const CATALOGUE_VERSION = 'Office/Versions/catalogue';
/** Orders placed before this time have been looked at for a lapsed payment. */
export const LAPSE_CURSOR = 'Office/Cursors/paymentLapse';
/** The history records that are too large for Firebase to report each write to them. */
export const LARGE_RECORDS = 'Office/LargeRecords';
/** The requests that wait for approval, each with the time at which a reminder is `due`. */
export const WAITING_REQUESTS = 'Office/WaitingRequests';
/** By GSTIN and order id, the company of each order, so that a new seller's earlier orders are found. */
export const ORDERS_OF_GSTIN = 'Office/OrdersOfGstin';
/** By order id, the `gstin` that it is listed under and the `sellerId` that has its copy. */
export const ORDER_COPIES = 'Office/OrderCopies';
/** By GSTIN, the order from which a verified seller's earlier ones are still to be copied. */
export const ADOPTING = 'Office/Adopting';
export const FORMAT = 'Office/format';
export const CURRENT_FORMAT = 5;
/** While an upgrade is under way, the last record that it has done. */
export const UPGRADED_TO = 'Office/upgradedTo';
/** Operators' commands took turns at this before there was an office. The upgrade removes it. */
export const OPERATOR_TURN = 'OperatorTurn';

export function outcomePath(sender: string, id: string): string {
  return `Office/Outcomes/${sender}/${id}`;
}

/** Rises with each command that changes the company, and with each history record that it writes. */
export function companyVersionPath(companyId: string): string {
  return companyPath(companyId, 'version');
}

/** The time of the user's newest group in the seller site's lists. */
export function lastGroupTimePath(uid: string): string {
  return `Office/Versions/groups/${uid}`;
}

/** What a cost centre's orders of one month take from its budget, in paise. */
export function spendTallyPath(companyId: string, costCentre: string, time: number): string {
  // A key holds 768 bytes. No budget's name comes near that, but an order's cost centre can.
  const key = Buffer.from(costCentreId(costCentre)).toString('base64url').slice(0, 700);
  return `Office/Tallies/${companyId}/spend/_${key}/${isoMonth(time)}`;
}

/** What a member ordered on one day without approval, in paise. */
export function dayTallyPath(companyId: string, uid: string, time: number): string {
  return `Office/Tallies/${companyId}/days/${uid}/${isoDate(time)}`;
}

/** By GSTIN: the sellers whose goods are not on sale. */
export const HELD_SELLERS = 'Office/HeldSellers';
/** How far the job is that marks their products. */
export const GOODS_SWEEP = 'Office/GoodsSweep';
