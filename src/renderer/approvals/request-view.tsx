import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ApprovalPage } from '../../domain/api/approvals.ts';
import { APPROVAL_STATES, type Outcome } from '../../domain/approval.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { formatRupees, sumOf } from '../../domain/money.ts';
import { linesOf, PAYMENT_LABELS } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { orderRoute } from '../../domain/routes.ts';
import { BillToLines, ShipToLines } from '../addresses/parties.tsx';
import { BudgetMeter } from '../budgets/budget-meter.tsx';
import { ItemsPanel } from '../orders/items-panel.tsx';
import { useLastPaid } from '../price-check/last-paid.tsx';
import { RisesNotice } from '../price-check/rises-notice.tsx';
import { Facts, Notice, Panel, type Tone } from '../ui/index.ts';
import { StepsPanel } from './steps-panel.tsx';
import type { Cutting } from './use-cuts.tsx';

const TONES: Record<Outcome, Tone> = {
  approved: 'success',
  rejected: 'danger',
  'sent-back': 'warning',
};

export function RequestNotices({ page }: { page: ApprovalPage }): ReactNode {
  const {
    request: { decision, reason, notPlaced, amends },
    holders,
    requestedBy,
    state,
    unsent,
  } = page;
  return (
    <>
      {unsent && unsent.state !== 'waiting' && (
        <Notice tone="danger" title="The marketplace refused this">
          {unsent.reason}
        </Notice>
      )}
      {state === 'pending' && <Notice title="Why it needs approval">{reason}</Notice>}
      {amends && (
        <Notice title={`This is for revision ${amends.revision} of an order`}>
          <Link to={orderRoute(amends.orderId)}>Open the order</Link> to see what changes, or to
          withdraw it.
        </Notice>
      )}
      {state === 'pending' && holders.length === 0 && (
        <Notice tone="danger" title="Nobody can approve this step">
          Every approver who is left has asked for it or approved a step. An admin can add an
          approver on the Team page.
        </Notice>
      )}
      {state === 'lapsed' && (
        <Notice tone="warning" title="This request has lapsed">
          {requestedBy} no longer orders for the company, so nothing of it is ordered.
        </Notice>
      )}
      {state === 'approved' && notPlaced && (
        <Notice tone="warning" title="Approved, but it could not be ordered">
          {notPlaced}
        </Notice>
      )}
      {decision && state !== 'lapsed' && !notPlaced && !unsent && (
        <Notice
          tone={TONES[decision.outcome]}
          title={`${APPROVAL_STATES[decision.outcome]} by ${decision.name}, ${formatDateTime(decision.at)}`}
        >
          {decision.comment}
        </Notice>
      )}
    </>
  );
}

/** What is asked for: the lines, the site, and the budget that it comes from. */
export function RequestPanels({
  page,
  cutting,
}: {
  page: ApprovalPage;
  cutting?: Cutting;
}): ReactNode {
  const { request, budget, state, priced, placed } = page;
  const { terms, note } = request;
  const orders = placed ?? priced?.orders ?? cutting?.orders ?? request.orders;
  const total = sumOf(orders, ({ totals }) => totals.total);
  const open = state === 'pending' || state === 'approved';
  // While the buyer is choosing how to pay, the form says it.
  const payment = priced ? null : (placed?.[0]?.payment ?? terms.payment);
  const lines = cutting?.lines ?? linesOf({ orders });
  // Once it is closed, its own order and later ones are no measure for it.
  const paid = useLastPaid(
    lines.map(({ productKey }) => productKey),
    open ? undefined : page.requestedAt,
  );
  return (
    <>
      <RisesNotice lines={lines} paid={paid} />
      <StepsPanel page={page} />
      <ItemsPanel order={{ lines }} paid={paid} control={cutting?.control} />
      <Panel title="Details">
        <Facts
          facts={[
            { label: "Buyer's note", value: note },
            { label: 'Deliver to', value: terms.shipTo && <ShipToLines site={terms.shipTo} /> },
            { label: 'Bill to', value: <BillToLines billTo={terms.billTo} /> },
            {
              label: orders.length === 1 ? 'Seller' : 'Sellers',
              value: orders.map(({ seller }) => sellerName(seller)).join(', '),
            },
            {
              label: 'First asked for',
              value: request.asked === total ? null : formatRupees(request.asked),
            },
            { label: 'Payment', value: payment && PAYMENT_LABELS[payment.method] },
            { label: 'Reference', value: terms.reference },
            { label: 'Cost centre', value: terms.costCentre },
            {
              label: 'Budget',
              value: budget && (
                <BudgetMeter budget={budget} asked={open && !request.amends ? total : 0} />
              ),
            },
          ]}
        />
      </Panel>
    </>
  );
}
