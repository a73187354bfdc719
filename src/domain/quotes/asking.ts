// The buyer's moves, as the desk and the office both check and record them.
import { sizeMeant, sizeProblem } from '../cart.ts';
import type { Allowance } from '../clearance.ts';
import type { Company } from '../company.ts';
import { isoDate } from '../dates.ts';
import { stateOfGstin } from '../identifiers.ts';
import { deliveryTo } from '../order-plan.ts';
import { needOf, type IndentShare, type Person } from '../order.ts';
import { sellerName, type ProductSummary } from '../product.ts';
import { Refusal } from '../refusal.ts';
import type { Ask, AskedLine, Counter } from './ask.ts';
import {
  invitedOf,
  QUOTE_LIMITS,
  quoteName,
  type Invited,
  type QuoteDelivery,
  type QuoteLine,
  type QuoteOutcome,
  type QuoteRequest,
  type Round,
} from './request.ts';
import { checkQuoteMove, checkRoomForRound } from './states.ts';

/** A verified seller account, as far as a buyer may know it. */
export interface Supplier {
  id: string;
  name: string;
  gstin: string;
  city: string;
}

interface Asking {
  id: string;
  now: number;
  company: Pick<Company, 'id' | 'name' | 'registrations' | 'sites'>;
  buyer: Person;
  allowance: Pick<Allowance, 'budget' | 'listsCostCentres'>;
  suppliers: readonly Supplier[];
  /** Those of the lines' products that are on sale, by key. */
  products: ReadonlyMap<string, ProductSummary>;
}

function invitationOf({ id, name, gstin }: Supplier, now: number): Invited {
  const seller = { id: gstin, name, gstin, state: stateOfGstin(gstin) };
  return { seller, accountId: id, invitedAt: now, rounds: [] };
}

function deliveryAt(
  { company }: Asking,
  siteId: string,
  gstin: string | null,
  field: string,
): QuoteDelivery {
  const site = company.sites.find(({ id }) => id === siteId);
  if (!site) throw new Refusal('not-found', 'Choose one of your company’s sites.', field);
  const delivery = deliveryTo(company, site, gstin);
  if (delivery) return delivery;
  const message = `Choose the GST registration that goods for ${site.name} are billed to.`;
  throw new Refusal('invalid', message, 'gstin');
}

/** A line that asks for less than its indents do serves them in turn. */
function sharesWithin({ indents = [], quantity }: AskedLine): IndentShare[] {
  let left = quantity;
  return indents.flatMap((share) => {
    const taken = Math.min(left, share.quantity);
    left -= taken;
    return taken > 0 ? { ...share, quantity: taken } : [];
  });
}

function lineOf(asked: AskedLine, at: number, ask: Ask, { products }: Asking): QuoteLine {
  const { productKey, text, quantity, unit, siteId, budget, requiredBy } = asked;
  const refuse = (message: string, field: string) =>
    new Refusal('invalid', `Line ${at + 1}: ${message}`, `lines.${at}.${field}`);
  if (requiredBy && requiredBy < ask.answerBy)
    throw refuse('It is needed before sellers have to answer.', 'requiredBy');
  const terms = {
    quantity,
    ...(siteId && siteId !== ask.siteId && { siteId }),
    ...(budget && { budget }),
    ...needOf({ requiredBy, indents: sharesWithin(asked) }),
  };
  if (productKey === null)
    return { productKey, path: null, text, size: asked.size || null, unit, ...terms };

  const product = products.get(productKey);
  if (!product) throw refuse(`${text} is no longer listed. Ask for it in words.`, 'text');
  const size = sizeMeant(product, asked.size || null);
  const problem = sizeProblem(product, size);
  if (problem) throw refuse(problem, 'size');
  const path = [...product.categories, productKey].join('/');
  return { productKey, path, text: product.name, size, unit: product.unit, ...terms };
}

/** It has no number yet. */
export function newRequest(ask: Ask, asking: Asking): QuoteRequest {
  const { id, now, company, buyer, allowance, suppliers } = asking;
  const { siteId, gstin, requiredBy, answerBy, attachments } = ask;
  if (answerBy < isoDate(now))
    throw new Refusal('invalid', 'The date by which sellers should answer has passed.', 'answerBy');
  if (requiredBy < answerBy)
    throw new Refusal(
      'invalid',
      'The goods are needed before sellers have to answer.',
      'requiredBy',
    );
  // An award takes the request's cost centre, and could not be ordered without one.
  if (allowance.listsCostCentres && !allowance.budget)
    throw new Refusal('invalid', 'Choose one of your company’s cost centres.', 'costCentre');

  const delivery = deliveryAt(asking, siteId, gstin || null, 'siteId');
  const lines = ask.lines.map((line, at) => lineOf(line, at, ask, asking));
  const otherSites = [...new Set(lines.flatMap((line) => line.siteId ?? []))].map((other) => {
    const own = company.sites.find((site) => site.id === other)?.gstin;
    const field = `lines.${lines.findIndex((line) => line.siteId === other)}.siteId`;
    return deliveryAt(asking, other, own ?? delivery.billTo.gstin, field);
  });
  return {
    id,
    companyId: company.id,
    companyName: company.name,
    number: null,
    buyer,
    askedAt: now,
    ...delivery,
    otherSites,
    requiredBy,
    answerBy,
    attachments,
    lines,
    outcome: null,
    costCentre: allowance.budget?.costCentre ?? (ask.costCentre || null),
    note: ask.note || null,
    invited: suppliers.map((supplier) => invitationOf(supplier, now)),
  };
}

/** For those of `suppliers` that have not been asked yet. */
export function newInvitations(
  request: QuoteRequest,
  suppliers: readonly Supplier[],
  now: number,
): Invited[] {
  const fresh = suppliers.filter(({ gstin }) => !invitedOf(request, gstin));
  if (fresh.length > 0) checkQuoteMove(request, 'invite');
  if (request.invited.length + fresh.length > QUOTE_LIMITS.sellers)
    throw new Refusal('invalid', `Ask at most ${QUOTE_LIMITS.sellers} sellers.`, 'sellers');
  return fresh.map((supplier) => invitationOf(supplier, now));
}

export function counterRound(
  request: QuoteRequest,
  { sellerId, after, note, lines }: Counter,
  sent: Pick<Round, 'id' | 'name' | 'at'>,
): Round {
  checkQuoteMove(request, 'counter');
  const invited = invitedOf(request, sellerId);
  if (!invited)
    throw new Refusal('not-found', `This seller was not asked in ${quoteName(request)}.`);
  const [name, offer] = [sellerName(invited.seller), invited.rounds.at(-1)];
  if (offer?.by !== 'seller')
    throw new Refusal('conflict', `${name} has yet to answer${offer ? ' the last counter' : ''}.`);
  if (offer.id !== after)
    throw new Refusal('conflict', `${name} has made a new offer. Read that, and counter again.`);
  checkRoomForRound(invited);
  if (lines.length === 0 && !note)
    throw new Refusal('invalid', 'Name a price, or write a note.', 'note');
  if (new Set(lines.map(({ line }) => line)).size < lines.length)
    throw new Refusal('invalid', 'A line is countered twice.');
  const unpriced = lines.find(({ line }) => !offer.lines.find((each) => each.line === line)?.price);
  if (unpriced) throw new Refusal('invalid', `${name} has not priced line ${unpriced.line + 1}.`);

  const blank = { gstRate: null, hsn: null, leadDays: null, alternative: null, regret: false };
  return {
    ...sent,
    by: 'buyer',
    note: note || null,
    holdsUntil: null,
    freight: 0,
    freightGstRate: 0,
    lines: lines.toSorted((a, b) => a.line - b.line).map((line) => ({ ...line, ...blank })),
  };
}

export function closedOutcome(by: string, reason: string, at: number): QuoteOutcome {
  return { state: 'closed', at, by, reason, sellerIds: [] };
}
