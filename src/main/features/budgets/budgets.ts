import type { Handlers } from '../../../domain/api/call.ts';
import type { budgetCalls } from '../../../domain/api/team.ts';
import type { Budget } from '../../../domain/budget.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/team.ts';
import { budgetsOf } from '../../../marketplace/read-team.ts';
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

export const budgets: Feature<Handlers<typeof budgetCalls>> = {
  watches: [{ owner: 'company', node: 'Budgets', topics: ['company'] }],
  commands: [setBudget],
  open: (desk) => ({
    'budgets.list': () => {
      const company = companyOf(desk);
      const listed = company ? budgetsOf(desk.sync.data, company.id) : [];
      return listed.map((budget) => budgetUse(desk, budget, desk.link.now()));
    },
    'budgets.save': (budget) => save(desk, budget.costCentre, budget),
    'budgets.remove': ({ costCentre }) => save(desk, costCentre, null),
  }),
};
