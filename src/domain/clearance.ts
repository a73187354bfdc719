// What stands between a member and an order. The desk and the office both ask here.
import { holderName, holdersOf } from './approval-holders.ts';
import { applies, mergeSteps, type Chain, type Purchase } from './chains.ts';
import type { Clearance } from './api/approvals.ts';
import { PERIODS, type BudgetUse } from './budget.ts';
import { formatRupees, type Paise } from './money.ts';
import { may, whyNoOrders } from './roles.ts';
import type { Member } from './team.ts';
import { whyQuotesAreNeeded, type QuoteRule } from './quotes/quote-rule.ts';

export interface Allowance {
  uid: string;
  now: number;
  members: readonly Member[];
  chains: readonly Chain[];
  quoteRule?: QuoteRule | null;
  costCentre: string | null;
  /** What the member has ordered today without approval. */
  orderedToday: Paise;
  listsCostCentres: boolean;
  /** Of the checkout's cost centre. */
  budget: BudgetUse | null;
}

type Demand = Pick<Chain, 'steps'> & { reason: string };

/** The chains that a purchase meets. A limit and a budget are each a chain of one step. */
function demandsOn(purchase: Purchase, limit: Paise | null, allowance: Allowance): Demand[] {
  const { orderedToday, budget, chains, costCentre } = allowance;
  const demands: Demand[] = [];
  const add = (chain: string, reason: string) =>
    demands.push({ steps: [{ chain, people: [] }], reason });
  if (limit !== null && orderedToday + purchase.total > limit) {
    const subject =
      orderedToday > 0 ? `With the ${formatRupees(orderedToday)} ordered today, it` : 'It';
    add('Daily limit', `${subject} is above the limit of ${formatRupees(limit)} for one day.`);
  }
  if (budget?.left != null && purchase.total > budget.left) {
    const left = formatRupees(Math.max(0, budget.left));
    add(
      'Budget',
      `${budget.costCentre} has ${left} left of its budget for this ${PERIODS[budget.period]}.`,
    );
  }
  for (const chain of chains.filter((each) => applies(each, purchase, costCentre)))
    demands.push({ steps: chain.steps, reason: `The chain “${chain.name}” applies.` });
  return demands;
}

export function clearanceOf(allowance: Allowance, purchase: Purchase): Clearance {
  const { uid, now, members, budget, listsCostCentres } = allowance;
  const me = members.find((member) => member.uid === uid);
  const others = members.filter((member) => member !== me && may(member.role, 'approve')).length;
  const demands = demandsOn(purchase, me?.limit ?? null, allowance);
  const reason = demands.map((demand) => demand.reason).join(' ') || null;
  const steps = mergeSteps(demands.map((demand) => demand.steps));
  const fresh = { steps, passed: [], decision: null, closed: false, terms: { placedBy: { uid } } };

  const needsQuotes = whyQuotesAreNeeded(allowance.quoteRule, purchase.unquoted ?? purchase.total);

  let blocked: string | null = null;
  if (me && !may(me.role, 'order')) blocked = whyNoOrders(me.role);
  else if (needsQuotes) blocked = needsQuotes;
  // Otherwise a blank or a misspelt name would get round every budget.
  else if (!budget && listsCostCentres) blocked = "Choose one of your company's cost centres.";
  else if (reason && others === 0) {
    blocked = `${reason} Nobody else can approve it: on the Team page, add an approver or raise the amount.`;
  } else if (steps.length > others) {
    blocked = `${reason} Its ${steps.length} steps each need a different approver, and there ${others === 1 ? 'is only one' : `are only ${others}`} besides you. An admin can add an approver or shorten the chain.`;
  }
  const approvers = holdersOf(fresh, members, now).map(holderName);
  return { blocked, reason, steps, approvers, budget };
}
