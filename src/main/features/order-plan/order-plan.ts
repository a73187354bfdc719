import type { Handlers } from '../../../domain/api/call.ts';
import {
  isDiscarded,
  type orderPlanCalls,
  type PlacePlanInput,
  type PricedPlan,
} from '../../../domain/api/order-plan.ts';
import { newCheckoutId } from '../../../domain/ids.ts';
import { linesOf, needOf } from '../../../domain/order.ts';
import { productPath } from '../../../domain/product.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { isSame } from '../../../domain/revision.ts';
import { personOf } from '../account/profile.ts';
import { requestApproval } from '../approvals/commands.ts';
import { refreshPaths } from '../checkout/prepare.ts';
import { requireCompany } from '../company/read-company.ts';
import { checkCredit } from '../credit/company-credit.ts';
import type { Feature } from '../feature.ts';
import { placeCheckout } from '../orders/place-command.ts';
import type { SavedCheckout } from '../orders/saved-checkout.ts';
import { checkMethod } from '../payments/choice.ts';
import { pricePlan, type PlanDesk } from './price-plan.ts';
import { outcomeOf, savedGroups, saveGroups, type SavedGroup } from './saved-groups.ts';

/** Refuses all of a plan unless every group can go, exactly as the screen showed it. */
function checkPlan(desk: PlanDesk, { groups }: PricedPlan, input: PlacePlanInput): void {
  const [problem] = groups.flatMap(({ problems }) => problems);
  if (problem) throw new Refusal('conflict', `Nothing was ordered. ${problem}`);
  const now = groups.map(({ pricing, approval }) => ({
    total: pricing.totals.total,
    needsApproval: approval !== null,
  }));
  if (!isSame(now, input.expected))
    throw new Refusal(
      'conflict',
      'An amount, or what needs approval, has changed. Nothing was ordered; check it and try again.',
    );
  for (const { pricing } of groups) checkMethod(desk, input.method, pricing.payable);
  checkCredit(
    desk,
    input.method,
    groups.flatMap(({ pricing }) => pricing.orders),
  );
}

async function place(desk: PlanDesk, input: PlacePlanInput): Promise<void> {
  const { planId, method } = input;
  const products = desk.catalogue.find(input.lines.map(({ productKey }) => productKey));
  await refreshPaths(desk, [...products.values()].map(productPath));
  // Nothing below waits, so a second press finds the first one's groups.
  if (savedGroups(desk, planId)) return;
  const priced = pricePlan(desk, input);
  checkPlan(desk, priced, input);

  const saved = priced.groups.map(({ site, costCentre, pricing, approval }): SavedGroup => {
    const checkoutId = newCheckoutId(desk.link.now());
    return {
      planId,
      checkoutId,
      costCentre,
      commandId: approval ? `request-${checkoutId}` : checkoutId,
      site: site!.name,
      total: pricing.totals.total,
      lines: linesOf(pricing).map(({ productKey, size, quantity, ...need }) => ({
        productKey,
        size,
        quantity,
        costCentre,
        siteId: site!.id,
        ...needOf(need),
      })),
    };
  });
  saveGroups(desk, saved);

  const { outbox } = desk.sync;
  const terms = {
    placedBy: personOf(desk),
    payment: { method, upiId: null, card: null },
    reference: input.reference || null,
  };
  priced.groups.forEach(({ delivery, costCentre, pricing, approval, steps }, at) => {
    const { checkoutId, commandId } = saved[at]!;
    const checkout: SavedCheckout = {
      id: checkoutId,
      companyId: requireCompany(desk).id,
      orders: pricing.orders,
      terms: { ...terms, ...delivery!, costCentre },
      cartLines: [],
      fromPlan: true,
    };
    if (approval === null) return outbox.add(placeCheckout, checkout, commandId);
    const reasons = { reason: approval, steps, points: 0, note: null, follows: null };
    outbox.add(requestApproval, { ...checkout, ...reasons }, commandId);
  });
}

export const orderPlan: Feature<Handlers<typeof orderPlanCalls>> = {
  open: (desk) => ({
    'orderPlan.price': (input) => pricePlan(desk, input),
    'orderPlan.place': (input) => place(desk, input),
    'orderPlan.outcomes': ({ planId }) =>
      savedGroups(desk, planId)?.map((group) => outcomeOf(desk, group)) ?? null,
    'orderPlan.discarded': ({ planId }) =>
      (savedGroups(desk, planId) ?? []).flatMap((group) =>
        isDiscarded(outcomeOf(desk, group)) ? group.lines : [],
      ),
  }),
};
