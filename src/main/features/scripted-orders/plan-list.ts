// Settles every checkout of a list before the first one is sent.
import { priceOnTerms } from '../../../domain/billing.ts';
import {
  deliveryTo,
  destinationId,
  groupPlan,
  sizeLimit,
  type Delivery,
  type Destination,
  type PlanLine,
} from '../../../domain/order-plan.ts';
import type { Item, Pricing } from '../../../domain/pricing.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { costCentreNamed, siteNamed } from '../quick-order/row-details.ts';
import type { BuyersCompany } from './buyer.ts';
import type { Part } from './earlier-parts.ts';

export interface PlannedPart {
  terms: Delivery & { costCentre: string | null; reference: string | null };
  pricing: Pricing;
}

interface Choices {
  site?: string;
  billTo?: string;
  costCentre?: string;
  reference?: string;
}

function required(found: string | { fault: string }): string {
  if (typeof found === 'string') return found;
  throw new Refusal('invalid', found.fault);
}

/** For the rows that name none. */
export function chosenDestination(company: BuyersCompany, choices: Choices): Destination {
  const { site, costCentre } = choices;
  const siteId = site === undefined ? company.sites[0]?.id : required(siteNamed(company, site));
  if (siteId === undefined)
    throw new Refusal('invalid', 'The company has no site. Add one in the app.');
  return {
    siteId,
    costCentre: costCentre === undefined ? null : required(costCentreNamed(company, costCentre)),
  };
}

export function planList(
  company: BuyersCompany,
  items: readonly (Item & PlanLine)[],
  choices: Choices,
): PlannedPart[] {
  return groupPlan(items, chosenDestination(company, choices)).map((group) => {
    const { costCentre, takesChosenSite, lines } = group;
    const site = company.sites.find(({ id }) => id === group.siteId)!;
    const own = takesChosenSite ? null : deliveryTo(company, site, null);
    const delivery = own ?? deliveryTo(company, site, choices.billTo ?? null);
    if (!delivery) {
      const known = company.registrations.map(({ gstin }) => gstin).join(', ');
      throw new Refusal(
        'invalid',
        `Say which registration is billed for ${site.name}, with --bill-to: ${known}.`,
      );
    }
    if (costCentre === null && company.costCentres.length > 0)
      throw new Refusal(
        'forbidden',
        `Choose one of your company's cost centres, with --cost-centre: ${company.costCentres.join(', ')}.`,
      );
    const pricing = priceOnTerms(lines, delivery);
    const tooLarge = sizeLimit(pricing);
    if (tooLarge) throw new Refusal('invalid', tooLarge);
    return { terms: { ...delivery, costCentre, reference: choices.reference ?? null }, pricing };
  });
}

function idOf({ terms }: Pick<Part, 'terms'>): string {
  return destinationId({ siteId: terms.shipTo?.siteId ?? null, costCentre: terms.costCentre });
}

/** An approver may have lowered or struck lines. */
function isSentAs(planned: PlannedPart, { lines, request }: Part): boolean {
  const asked = new Map(
    planned.pricing.orders
      .flatMap((order) => order.lines)
      .map(({ productKey, size, quantity }) => [`${productKey}/${size}`, quantity]),
  );
  const spare = lines.map(
    ({ productKey, size, quantity }) => (asked.get(`${productKey}/${size}`) ?? 0) - quantity,
  );
  return request
    ? spare.every((left) => left >= 0)
    : asked.size === lines.length && spare.every((left) => left === 0);
}

/** What a run that was cut off left to do. Null if this is not the list that it began. */
export function partsLeft(
  planned: readonly PlannedPart[],
  sent: readonly Part[],
): PlannedPart[] | null {
  const left = new Map(planned.map((part) => [idOf(part), part]));
  for (const part of sent) {
    const same = left.get(idOf(part));
    if (!same || !isSentAs(same, part)) return null;
    left.delete(idOf(part));
  }
  return left.size > 0 ? [...left.values()] : null;
}
