import type { ReactNode } from 'react';
import type { ApprovalPage } from '../../domain/api/approvals.ts';
import { APPROVAL_STATES, type Outcome } from '../../domain/approval.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { BillToLines, ShipToLines } from '../addresses/parties.tsx';
import { BudgetMeter } from '../budgets/budget-meter.tsx';
import { ItemsPanel } from '../orders/items-panel.tsx';
import { sellerName } from '../orders/labels.ts';
import { useLastPaid } from '../price-check/last-paid.tsx';
import { RisesNotice } from '../price-check/rises-notice.tsx';
import { Facts, Notice, Panel, type Tone } from '../ui/index.ts';

const TONES: Record<Outcome, Tone> = {
  approved: 'success',
  rejected: 'danger',
  'sent-back': 'warning',
};

export function RequestNotices({ page }: { page: ApprovalPage }): ReactNode {
  const {
    request: { decision, reason },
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
      {decision && (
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
export function RequestPanels({ page }: { page: ApprovalPage }): ReactNode {
  const { request, budget, state, total, quote } = page;
  const { terms, note } = request;
  const orders = quote?.orders ?? request.orders;
  const open = state === 'pending' || state === 'approved';
  const lines = orders.flatMap((order) => order.lines);
  // Once it is closed, its own order and later ones are no measure for it.
  const paid = useLastPaid(
    lines.map(({ productKey }) => productKey),
    open ? undefined : page.requestedAt,
  );
  return (
    <>
      <RisesNotice lines={lines} paid={paid} />
      <ItemsPanel order={{ lines }} paid={paid} />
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
            { label: 'Reference', value: terms.reference },
            { label: 'Cost centre', value: terms.costCentre },
            {
              label: 'Budget',
              value: budget && <BudgetMeter budget={budget} asked={open ? total : 0} />,
            },
          ]}
        />
      </Panel>
    </>
  );
}
