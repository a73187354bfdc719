import {
  PLAN_METHODS,
  type PlanInput,
  type PricedPlan,
  type PricedGroup,
} from '../../../domain/api/order-plan.ts';
import { BILL_TO_OPEN, priceOnTerms } from '../../../domain/billing.ts';
import { costCentreId } from '../../../domain/budget.ts';
import { quantityProblem, sizeMeant, sizeProblem } from '../../../domain/cart.ts';
import { purchaseOf } from '../../../domain/chains.ts';
import { clearanceOf, type Allowance } from '../../../domain/clearance.ts';
import { withCredit } from '../../../domain/credit.ts';
import { sumTax } from '../../../domain/gst.ts';
import type { Paise } from '../../../domain/money.ts';
import { deliveryTo, groupPlan, sizeLimit, type PlanLine } from '../../../domain/order-plan.ts';
import { methodsFor } from '../../../domain/payment-limits.ts';
import type { Item } from '../../../domain/pricing.ts';
import type { ProductSummary } from '../../../domain/product.ts';
import { settingsOf } from '../app/app.ts';
import { allowanceOf } from '../checkout/clearance.ts';
import { requireCompany } from '../company/read-company.ts';
import { creditProblem } from '../credit/company-credit.ts';
import type { DeskContext } from '../feature.ts';
import { paymentOptions } from '../payments/options.ts';

export type PlanDesk = Pick<
  DeskContext,
  'link' | 'sync' | 'sandbox' | 'notes' | 'host' | 'history' | 'catalogue'
>;

function quantitiesOf(lines: readonly PlanLine[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { productKey, quantity } of lines)
    sums.set(productKey, (sums.get(productKey) ?? 0) + quantity);
  return sums;
}

/** The stock is for the whole plan, and the minimum order for each checkout. */
function checkLines(
  lines: readonly PlanLine[],
  products: ReadonlyMap<string, ProductSummary>,
  inPlan: ReadonlyMap<string, number>,
): { items: Item[]; problems: string[] } {
  const inGroup = quantitiesOf(lines);
  const problems = new Set<string>();
  const items = lines.flatMap((line) => {
    const product = products.get(line.productKey);
    if (!product) {
      problems.add('One of its products is no longer offered.');
      return [];
    }
    const problem =
      sizeProblem(product, line.size) ??
      quantityProblem(product, inPlan.get(product.key)!) ??
      quantityProblem(product, inGroup.get(product.key)!);
    if (problem) problems.add(`${product.name}: ${problem}`);
    return { ...line, product };
  });
  return { items, problems: [...problems] };
}

/** Counts the groups that will have been ordered, as the office will when it comes to the next. */
class Spending {
  #today: Paise = 0;
  readonly #byCostCentre = new Map<string, Paise>();

  add(costCentre: string | null, total: Paise): void {
    this.#today += total;
    this.#byCostCentre.set(costCentreId(costCentre ?? ''), this.#of(costCentre) + total);
  }

  from(allowance: Allowance): Allowance {
    const { orderedToday, budget } = allowance;
    const spent = budget ? this.#of(budget.costCentre) : 0;
    return {
      ...allowance,
      orderedToday: orderedToday + this.#today,
      budget: budget && {
        ...budget,
        used: budget.used + spent,
        left: budget.left === null ? null : budget.left - spent,
      },
    };
  }

  #of(costCentre: string | null): Paise {
    return this.#byCostCentre.get(costCentreId(costCentre ?? '')) ?? 0;
  }
}

function methodsOf(desk: PlanDesk, groups: readonly PricedGroup[]): PricedPlan['methods'] {
  const orders = groups.flatMap(({ pricing }) => pricing.orders);
  const methods = withCredit(paymentOptions(desk).methods, creditProblem(desk, 'credit', orders));
  const offered = PLAN_METHODS.flatMap((method) => {
    const option = methods.find((each) => each.method === method);
    return option ? { ...option, method } : [];
  });
  const limits = settingsOf(desk);
  const byGroup = groups.map(({ pricing }) => methodsFor(pricing.payable, offered, limits));
  return offered.map(({ method }, at) => ({
    method,
    problem: byGroup.map((options) => options[at]!.problem).find(Boolean) ?? null,
  }));
}

export function pricePlan(desk: PlanDesk, input: PlanInput): PricedPlan {
  const company = requireCompany(desk);
  const products = desk.catalogue.find(input.lines.map(({ productKey }) => productKey));
  const lines = input.lines.map((line) => {
    const product = products.get(line.productKey);
    return product ? { ...line, size: sizeMeant(product, line.size) } : line;
  });
  const inPlan = quantitiesOf(lines);
  const chosen = {
    siteId: input.siteId ?? company.sites[0]?.id ?? null,
    costCentre: input.costCentre || null,
  };
  const spending = new Spending();

  const groups = groupPlan(lines, chosen).map((group): PricedGroup => {
    const site = company.sites.find(({ id }) => id === group.siteId);
    const own = site ? deliveryTo(company, site, null) : null;
    const delivery = site
      ? (own ?? deliveryTo(company, site, input.gstins[site.id] ?? null))
      : null;
    const { items, problems } = checkLines(group.lines, products, inPlan);
    const pricing = priceOnTerms(items, delivery ?? { billTo: null, placeOfSupply: null });
    const allowance = spending.from(allowanceOf(desk, group.costCentre));
    const costCentre = allowance.budget?.costCentre ?? group.costCentre;
    const purchase = purchaseOf(pricing.orders, site ? { siteId: site.id } : null);
    const { blocked, reason, steps } = clearanceOf(allowance, purchase);
    if (!reason) spending.add(costCentre, pricing.totals.total);

    const noSite = group.takesChosenSite
      ? 'Choose a site to deliver to. Sites are added under My Address.'
      : "Its site is no longer one of the company's.";
    const obstacles = [site ? !delivery && BILL_TO_OPEN : noSite, blocked, sizeLimit(pricing)];
    return {
      site: site ? { id: site.id, name: site.name } : null,
      asksBillTo: site !== undefined && own === null,
      problems: [...obstacles.flatMap((text) => text || []), ...problems],
      approval: reason,
      costCentre,
      delivery,
      pricing,
      steps,
    };
  });
  return {
    groups,
    totals: sumTax(groups.map(({ pricing }) => pricing.totals)),
    methods: methodsOf(desk, groups),
  };
}
