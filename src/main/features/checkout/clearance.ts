import { budgetNamed } from '../../../domain/budget.ts';
import type { Allowance } from '../../../domain/clearance.ts';
import { quoteRuleOf, chainsOf } from '../../../marketplace/chain-record.ts';
import { budgetsOf, membersOf } from '../../../marketplace/read-team.ts';
import { budgetUse, orderedOn } from '../budgets/spending.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';

/** As the screens see it, with this desk's unsent orders. The office has the last word. */
export function allowanceOf(
  desk: Pick<DeskContext, 'sync' | 'history' | 'link'>,
  costCentre: string | null,
): Allowance {
  const companyId = requireCompany(desk).id;
  const { data, session } = desk.sync;
  const [uid, now] = [session.require(), desk.link.now()];
  const budgets = budgetsOf(data, companyId);
  const budget = budgetNamed(budgets, costCentre);
  return {
    uid,
    now,
    costCentre,
    chains: chainsOf(data, companyId),
    quoteRule: quoteRuleOf(data, companyId),
    members: membersOf(data, companyId),
    orderedToday: orderedOn(desk, uid, now),
    listsCostCentres: budgets.length > 0,
    budget: budget && budgetUse(desk, budget, now),
  };
}
