import type { ReactNode } from 'react';
import type { Clearance } from '../../domain/api/approvals.ts';
import type { PricedCheckout } from '../../domain/api/checkout.ts';
import { chooseBillTo } from '../../domain/billing.ts';
import { purchaseOf } from '../../domain/chains.ts';
import type { Company, Site } from '../../domain/company.ts';
import { linesOf } from '../../domain/order.ts';
import { whyQuotesAreNeeded } from '../../domain/quotes/quote-rule.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useSeenAmount } from '../app/use-seen-amount.tsx';
import {
  ApprovalForm,
  SendForApprovalButton,
  type AskForApproval,
} from '../approvals/send-for-approval.tsx';
import { BudgetMeter } from '../budgets/budget-meter.tsx';
import { MakePaymentButton, PaymentForm } from '../payments/payment-form.tsx';
import { AskButton } from '../quotes/ask-button.tsx';
import { ButtonLink, Notice } from '../ui/index.ts';
import { Columns } from './columns.tsx';
import { useDraft } from './draft.ts';
import { focusHeading } from './focus-heading.ts';
import { GstPanel } from './gst-panel.tsx';
import { OrderDetailsPanel } from './order-details-panel.tsx';
import { PriceChangeDialog } from './price-change-dialog.tsx';
import { PriceSummary } from './price-summary.tsx';
import { LeadTimeWarning } from './required-by.tsx';
import { stepRoute } from './steps.ts';
import type { PlaceOrder } from './use-place-order.ts';

interface PaymentStepProps {
  company: Company;
  site: Site;
  place: PlaceOrder;
  ask: AskForApproval;
}

export function PaymentStep({ company, site, place, ask }: PaymentStepProps): ReactNode {
  const [draft] = useDraft();
  const gstin = chooseBillTo(company, draft)?.gstin ?? null;
  const { usePoints, reference, costCentre, requiredBy } = draft;
  const choices = { siteId: site.id, gstin, usePoints, reference, costCentre, requiredBy };
  const sending = place.isPending || ask.isPending;
  const query = useDesk(
    'checkout.price',
    { siteId: site.id, gstin, usePoints },
    { keepPrevious: true, enabled: !sending },
  );
  const purchase = purchaseOf(query.data?.orders ?? [], { siteId: site.id });
  const cleared = useDesk(
    'approvals.clearance',
    { ...purchase, costCentre },
    { keepPrevious: true, enabled: query.isSuccess && !sending },
  );
  const needsQuotes = whyQuotesAreNeeded(
    useDesk('quotes.rule').data,
    purchase.unquoted ?? purchase.total,
  );
  // The desk asks about a product's new price itself, when the button is pressed.
  const asksAnyway = Boolean(useDesk('cart.totals').data?.repricedCount);
  const seen = useSeenAmount(
    asksAnyway || query.isPlaceholderData ? undefined : query.data?.payable,
    [site.id, gstin, usePoints, asksAnyway],
  );

  function step(priced: PricedCheckout, clearance: Clearance): ReactNode {
    const { blocked, reason, budget } = clearance;
    const action = reason ? ask : place;
    const Submit = reason ? SendForApprovalButton : MakePaymentButton;
    const details = (
      <OrderDetailsPanel company={company} site={site}>
        <LeadTimeWarning lines={linesOf(priced)} />
        {budget && <BudgetMeter budget={budget} asked={purchase.total} />}
      </OrderDetailsPanel>
    );
    const form = reason ? (
      <ApprovalForm
        orders={priced.orders}
        clearance={clearance}
        payable={priced.payable}
        onSend={(note, payment) =>
          sending ||
          ask.mutate({
            ...choices,
            note,
            payment,
            checkoutId: priced.checkoutId,
            expectedPayable: priced.payable,
          })
        }
      />
    ) : (
      <PaymentForm
        orders={priced.orders}
        payable={priced.payable}
        onPay={(payment) => sending || place.mutate({ ...choices, priced, payment })}
      />
    );
    return (
      <Columns
        ref={focusHeading}
        side={
          <PriceSummary priced={priced}>
            {action.error && <Notice tone="danger">{action.error.message}</Notice>}
            {!blocked && seen.notice}
            {blocked ? (
              <Notice tone="warning">{blocked}</Notice>
            ) : (
              <Submit disabled={seen.isUnseen} busy={sending || query.isPlaceholderData} />
            )}
            {blocked && needsQuotes && <AskButton variant="primary" source={{ from: 'cart' }} />}
            <ButtonLink to={stepRoute('shipping')}>Previous</ButtonLink>
          </PriceSummary>
        }
      >
        {/* In a team the cost centre decides what follows, so it comes first. */}
        {company.isTeam && details}
        {!blocked && form}
        {!company.isTeam && details}
        <GstPanel pricing={priced} />
        {action.data?.outcome === 'prices-changed' && (
          <PriceChangeDialog changes={action.data.changes} onClose={action.reset} />
        )}
      </Columns>
    );
  }

  return (
    <Loaded query={query}>
      {(priced) => <Loaded query={cleared}>{(clearance) => step(priced, clearance)}</Loaded>}
    </Loaded>
  );
}
