import type { ApprovalRequest } from '../../domain/approval.ts';
import { ANY_APPROVER, purchaseOf } from '../../domain/chains.ts';
import { clearanceOf, type Allowance } from '../../domain/clearance.ts';
import type { OrderTerms } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Member } from '../../domain/team.ts';
import { requestUpdates } from '../../marketplace/approval-record.ts';
import type { Checkout } from '../../marketplace/checkout-record.ts';
import { readAllowance, readBuyer } from '../checkout/circumstances.ts';
import type { Work } from '../core/work.ts';

type Details = Partial<
  Pick<ApprovalRequest, 'reason' | 'note' | 'follows' | 'amends' | 'points' | 'quote'>
>;

/** Opens a request of the caller's, `member`, on the chains that it meets. Its `id` must be free. */
export async function askApproval(
  work: Work,
  member: Member,
  checkout: Omit<Checkout, 'terms'> & { terms: Omit<OrderTerms, 'placedBy'> },
  details: Details = {},
  given?: Allowance,
): Promise<void> {
  const { companyId, terms, orders } = checkout;
  const allowance =
    given ?? (await readAllowance(work, { companyId, costCentre: terms.costCentre }));
  const { blocked, reason, steps } = clearanceOf(allowance, purchaseOf(orders, terms.shipTo));
  if (blocked) throw new Refusal('forbidden', blocked);
  const placedBy = await readBuyer(work, member);
  work.write(
    requestUpdates(
      { ...checkout, terms: { ...terms, placedBy } },
      {
        note: null,
        follows: null,
        ...details,
        // A limit may have been raised while the request waited to be sent.
        reason: details.reason ?? reason ?? 'The buyer asked for approval.',
        steps: steps.length > 0 ? steps : [ANY_APPROVER],
      },
    ),
  );
}
