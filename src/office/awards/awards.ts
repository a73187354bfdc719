import { approvalState } from '../../domain/approval.ts';
import { purchaseOf } from '../../domain/chains.ts';
import { checkAmount } from '../../domain/checkout-review.ts';
import { clearanceOf } from '../../domain/clearance.ts';
import type { awardCommands } from '../../domain/commands/awards.ts';
import { checkAward } from '../../domain/quotes/check-award.ts';
import { Refusal } from '../../domain/refusal.ts';
import { approvalPath, readApproval } from '../../marketplace/approval-record.ts';
import { quoteRulePath } from '../../marketplace/chain-record.ts';
import { APPROVALS } from '../../marketplace/history.ts';
import { outcomeUpdates, quotePath, readQuoteRequest } from '../../marketplace/quote-record.ts';
import { askApproval } from '../approvals/ask.ts';
import { readAllowance, readBuyer } from '../checkout/circumstances.ts';
import { outcomeOf, placeAward, prepareAward } from '../checkout/place-award.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Observer } from '../core/observers.ts';
import { requireQuote } from '../quote-records/require-quote.ts';

export const awards: OfficeHandlers<typeof awardCommands> = {
  async 'quotes.award'({ companyId, checkoutId, id, award, payment, asContract, total }, work) {
    const member = await actAsMember(work, companyId, 'order');
    const request = await requireQuote(work, companyId, id);
    if (request.outcome?.checkoutId === checkoutId) return;
    const allowance = await readAllowance(work, request);
    checkAmount(checkAward(request, award, allowance), total);
    if (await work.read(approvalPath(companyId, checkoutId)))
      throw new Refusal('conflict', 'Another request has this number. Make the award again.');

    const placedBy = await readBuyer(work, member);
    const awarding = { request, award, asContract, checkoutId, payment, placedBy };
    const checkout = await prepareAward(work, awarding);
    const { blocked, reason } = clearanceOf(allowance, purchaseOf(checkout.orders, null));
    if (blocked) throw new Refusal('forbidden', blocked);
    if (!reason) return placeAward(work, awarding, checkout, { approved: false });
    // A request has one site, so the approver is told of the others here.
    const sites = [...new Set(checkout.orders.map(({ shipTo }) => shipTo.name))];
    const details = {
      reason: sites.length > 1 ? `${reason} It goes to these sites: ${sites.join(', ')}.` : reason,
      quote: { id, award, asContract },
    };
    await askApproval(work, member, checkout, details, allowance);
    work.write(outcomeUpdates(request, outcomeOf(awarding, 'approval', work.now)));
  },

  async 'quotes.setRule'({ companyId, rule }, work) {
    await actAsMember(work, companyId, 'setChains');
    work.write({ [quoteRulePath(companyId)]: rule });
  },
};

/** An award that is rejected, sent back or withdrawn, or that lapses, opens its request again. */
export const reopenQuotes: Observer = {
  root: 'Company',
  nodes: [APPROVALS],
  async observe({ ownerId, key, after }, work) {
    const approval = readApproval(key, after);
    if (!approval?.quote || ['pending', 'approved'].includes(approvalState(approval, false)))
      return;
    const { id } = approval.quote;
    const request = readQuoteRequest(id, await work.readWritten(quotePath(ownerId, id)));
    if (request?.outcome?.state === 'approval' && request.outcome.checkoutId === key)
      work.write(outcomeUpdates(request, null));
  },
};
