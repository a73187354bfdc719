import type { awardCalls } from '../../../domain/api/awards.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import { purchaseOf } from '../../../domain/chains.ts';
import { checkAmount } from '../../../domain/checkout-review.ts';
import { clearanceOf } from '../../../domain/clearance.ts';
import type { CommandInput } from '../../../domain/commands/index.ts';
import { newCheckoutId } from '../../../domain/ids.ts';
import { formatRupees } from '../../../domain/money.ts';
import { awardOrders } from '../../../domain/quotes/award.ts';
import { checkAward } from '../../../domain/quotes/check-award.ts';
import { quoteName } from '../../../domain/quotes/request.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { PURCHASE_RULES, quoteRuleOf, quoteRulePath } from '../../../marketplace/chain-record.ts';
import { quotePath, readQuoteRequest } from '../../../marketplace/quote-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { allowanceOf } from '../checkout/clearance.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import { checkCredit } from '../credit/company-credit.ts';
import type { Feature } from '../feature.ts';
import { paymentChoice } from '../payments/choice.ts';
import { awardContracts } from '../../../domain/quotes/award-contracts.ts';
import { keyOfPath } from '../../../marketplace/catalogue-feed.ts';

const sendAward: OfficeKind<CommandInput<'quotes.award'> & { name: string }> = {
  name: 'quotes.award',
  topics: ['orders', 'approvals'],
  describe: ({ name, total }) => `Award of ${name}, ${formatRupees(total)}`,
  intent: ({ name: _name, ...input }) => ({ name: 'quotes.award', input }),
  // It must not look awarded before it is.
  preview: () => ({}),
};

const setRule: OfficeKind<CommandInput<'quotes.setRule'>> = {
  name: 'quotes.setRule',
  topics: ['company'],
  describe: ({ rule }) => (rule ? 'Require quotes above an amount' : 'Stop requiring quotes'),
  subject: ({ companyId }) => companyId,
  intent: (input) => ({ name: 'quotes.setRule', input }),
  preview: ({ companyId, rule }) => ({ [quoteRulePath(companyId)]: rule }),
};

export const awards: Feature<Handlers<typeof awardCalls>> = {
  watches: [{ owner: 'company', node: PURCHASE_RULES, topics: ['company'] }],
  commands: [sendAward, setRule],
  open(desk) {
    const { sync, link } = desk;
    const waits = (id: string): boolean =>
      sync.outbox
        .ofKind(sendAward)
        .some(({ payload, state }) => payload.id === id && state === 'waiting');
    return {
      'quotes.award': ({ id, award, payment: given, asContract, expectedTotal }) => {
        const companyId = requireCompany(desk, 'order').id;
        const request = readQuoteRequest(id, sync.data.get(quotePath(companyId, id)));
        if (!request) throw new Refusal('not-found', 'There is no such request for quotes.');
        const name = quoteName(request);
        if (waits(id))
          throw new Refusal('conflict', `Your award of ${name} is waiting to be sent.`);

        const allowance = allowanceOf(desk, request.costCentre);
        const total = checkAward(request, award, allowance);
        checkAmount(total, expectedTotal);
        const products = desk.catalogue.find(
          request.lines.flatMap((line) => line.productKey ?? []),
        );
        const orders = awardOrders(request, award, (path) => products.get(keyOfPath(path)));
        if (asContract) awardContracts(request, orders, link.now());
        const purchase = purchaseOf(orders, null);
        const { blocked, reason } = clearanceOf(allowance, purchase);
        if (blocked) throw new Refusal('forbidden', blocked);
        const checkoutId = newCheckoutId(link.now());
        const payment = paymentChoice(desk, { expectedPayable: total, payment: given });
        checkCredit(desk, payment.method, orders);
        const about = { companyId, checkoutId, id, name };
        sync.outbox.add(sendAward, { ...about, award, payment, asContract, total });
        return { checkoutId, needsApproval: reason !== null };
      },
      'quotes.awardWaits': ({ id }) => waits(id),
      'quotes.rule': () => {
        const company = companyOf(desk);
        return company && quoteRuleOf(sync.data, company.id);
      },
      'quotes.setRule': ({ rule }) => {
        const { id: companyId, role } = requireCompany(desk);
        if (!may(role, 'setChains'))
          throw new Refusal('forbidden', 'Only an admin can require quotes.');
        sync.outbox.add(setRule, { companyId, rule });
      },
    };
  },
};
