// What stands between a member and an order. The desk and the office both ask here.
import type { Clearance } from './api/approvals.ts';
import { PERIODS, type BudgetUse } from './budget.ts';
import { formatRupees, type Paise } from './money.ts';
import { FINANCE_PLACES_NONE, may, type Member } from './team.ts';

export interface Allowance {
  uid: string;
  members: readonly Member[];
  /** What the member has ordered today without approval. */
  orderedToday: Paise;
  listsCostCentres: boolean;
  /** Of the checkout's cost centre. */
  budget: BudgetUse | null;
}

function approvalReason(
  total: Paise,
  limit: Paise | null,
  { orderedToday, budget }: Allowance,
): string | null {
  const reasons: string[] = [];
  if (limit !== null && orderedToday + total > limit) {
    const subject =
      orderedToday > 0 ? `With the ${formatRupees(orderedToday)} ordered today, it` : 'It';
    reasons.push(`${subject} is above the limit of ${formatRupees(limit)} for one day.`);
  }
  if (budget?.left != null && total > budget.left) {
    const left = formatRupees(Math.max(0, budget.left));
    reasons.push(
      `${budget.costCentre} has ${left} left of its budget for this ${PERIODS[budget.period]}.`,
    );
  }
  return reasons.join(' ') || null;
}

/** `total` is over all the checkout's sellers, with GST and before points. */
export function clearanceOf(allowance: Allowance, total: Paise): Clearance {
  const { uid, members, budget, listsCostCentres } = allowance;
  const me = members.find((member) => member.uid === uid);
  const approvers = members
    .filter((member) => member !== me && may(member.role, 'approve'))
    .map(({ name }) => name);
  const reason = approvalReason(total, me?.limit ?? null, allowance);

  let blocked: string | null = null;
  if (me && !may(me.role, 'order')) blocked = FINANCE_PLACES_NONE;
  // Otherwise a blank or a misspelt name would get round every budget.
  else if (!budget && listsCostCentres) blocked = "Choose one of your company's cost centres.";
  else if (reason && approvers.length === 0) {
    blocked = `${reason} Nobody else can approve it: on the Team page, add an approver or raise the amount.`;
  }
  return { blocked, reason, approvers, budget };
}
