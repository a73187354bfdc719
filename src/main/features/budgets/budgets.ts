import type { Handlers } from '../../../domain/api/call.ts';
import type { budgetCalls } from '../../../domain/api/team.ts';
import { PILE_TOP, type Pile } from '../../../domain/api/today.ts';
import { PERIODS, type Budget, type BudgetUse } from '../../../domain/budget.ts';
import { formatRupees } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { BUDGETS_ROUTE } from '../../../domain/routes.ts';
import { budgetsOf, costCentresOf } from '../../../marketplace/read-team.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { budgetPath } from '../../../marketplace/team-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { budgetUse } from './spending.ts';

const setBudget: OfficeKind<{ companyId: string; costCentre: string; budget: Budget | null }> = {
  name: 'budgets.set',
  topics: ['company'],
  describe: ({ costCentre, budget }) => `${budget ? 'Save' : 'Remove'} the budget of ${costCentre}`,
  subject: ({ costCentre }) => costCentre,
  intent: ({ companyId, costCentre, budget }) =>
    budget
      ? { name: 'budgets.save', input: { companyId, budget } }
      : { name: 'budgets.remove', input: { companyId, costCentre } },
  preview: ({ companyId, costCentre, budget }) => ({ [budgetPath(companyId, costCentre)]: budget }),
};

function save(desk: Pick<DeskContext, 'sync'>, costCentre: string, budget: Budget | null): void {
  const { id, role } = requireCompany(desk);
  if (!may(role, 'setBudgets'))
    throw new Refusal('forbidden', 'Only an admin or finance can change budgets.');
  desk.sync.outbox.add(setBudget, { companyId: id, costCentre, budget });
}

function budgetUses(desk: Pick<DeskContext, 'sync' | 'history' | 'link'>): BudgetUse[] {
  const company = companyOf(desk);
  const listed = company ? budgetsOf(desk.sync.data, company.id) : [];
  return listed.map((budget) => budgetUse(desk, budget, desk.link.now()));
}

function costCentres(desk: Pick<DeskContext, 'sync'>): string[] {
  const company = companyOf(desk);
  if (!company) return [];
  return may(company.role, 'seeSpend')
    ? budgetsOf(desk.sync.data, company.id).map(({ costCentre }) => costCentre)
    : costCentresOf(desk.sync.data, company.id);
}

const NEARLY_SPENT = 0.8;

function nearlySpent(desk: Pick<DeskContext, 'sync' | 'history' | 'link'>): Pile[] {
  const spent = budgetUses(desk)
    .filter(({ amount, used }) => amount !== null && used > 0 && used >= amount * NEARLY_SPENT)
    .sort((a, b) => a.left! - b.left!);
  const path = BUDGETS_ROUTE;
  const items = spent.slice(0, PILE_TOP).map(({ costCentre, left, period }) => ({
    id: costCentre,
    title: costCentre,
    detail: `${formatRupees(Math.abs(left!))} ${left! < 0 ? 'over' : 'left'} this ${PERIODS[period]}`,
    amount: null,
    path,
  }));
  const title = 'Budgets nearly spent';
  return [{ id: 'budgets', title, rank: 80, count: spent.length, path, items }];
}

export const budgets: Feature<Handlers<typeof budgetCalls>> = {
  watches: [
    { owner: 'company', node: 'Budgets', topics: ['company'] },
    { owner: 'company', node: 'CostCentres', topics: ['company'] },
  ],
  commands: [setBudget],
  piles: nearlySpent,
  open: (desk) => ({
    'budgets.list': () => budgetUses(desk),
    'budgets.costCentres': () => costCentres(desk),
    'budgets.save': (budget) => save(desk, budget.costCentre, budget),
    'budgets.remove': ({ costCentre }) => save(desk, costCentre, null),
  }),
};
