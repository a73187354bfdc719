import { FileSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { ApprovalPage as PageData } from '../../domain/api/approvals.ts';
import { lostBreaks } from '../../domain/approval-cuts.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { sumTax } from '../../domain/gst.ts';
import { sumOf } from '../../domain/money.ts';
import { linesOf } from '../../domain/order.ts';
import { APPROVALS_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useSeenAmount, type SeenAmount } from '../app/use-seen-amount.tsx';
import { Amounts, totalRows } from '../checkout/amounts.tsx';
import { Columns } from '../checkout/columns.tsx';
import { useDraft } from '../checkout/draft.ts';
import { PriceSummary } from '../checkout/price-summary.tsx';
import { LateLinesWarning } from '../checkout/required-by.tsx';
import { confirmationRoute } from '../checkout/steps.ts';
import { usePlaceOrder, type PlaceOrder } from '../checkout/use-place-order.ts';
import { StatementPanel } from '../comparison/statement-panel.tsx';
import { MakePaymentButton, PaymentForm } from '../payments/payment-form.tsx';
import { LostBreaks } from '../price-check/lost-breaks.tsx';
import { ButtonLink, EmptyState, Notice, Page, Panel, Row, Stack } from '../ui/index.ts';
import { ApprovalBadge } from './approval-badge.tsx';
import { BuyerActions } from './buyer-actions.tsx';
import { DecisionForm } from './decision-form.tsx';
import { RequestNotices, RequestPanels } from './request-view.tsx';
import { useCuts, type Cutting } from './use-cuts.tsx';

function Summary({
  page,
  place,
  seen,
  cutting,
}: {
  page: PageData;
  place: PlaceOrder;
  seen: SeenAmount;
  cutting?: Cutting;
}): ReactNode {
  const { id, request, priced, state, placed, canDecide } = page;
  if (priced) {
    return (
      <PriceSummary priced={priced}>
        {place.error && <Notice tone="danger">{place.error.message}</Notice>}
        {seen.notice}
        <MakePaymentButton disabled={seen.isUnseen} busy={place.isPending} />
        <BuyerActions page={page} />
      </PriceSummary>
    );
  }
  const orders = placed ?? cutting?.orders ?? request.orders;
  const totals = sumTax(orders.map((order) => order.totals));
  const pointsUsed = sumOf(orders, (order) => order.pointsUsed);
  const payable = sumOf(orders, (order) => order.payable);
  return (
    <>
      <Panel title="Price Summary">
        <Stack gap={3}>
          <Amounts
            label="Price Summary"
            rows={totalRows({ ...request.terms, totals, pointsUsed, payable })}
          />
          {state === 'ordered' && (
            <ButtonLink to={confirmationRoute(id)}>View its orders</ButtonLink>
          )}
          <BuyerActions page={page} />
        </Stack>
      </Panel>
      {cutting && (
        <LostBreaks before={linesOf(request)} after={linesOf(cutting)}>
          The buyer then decides whether to order.
        </LostBreaks>
      )}
      {canDecide && (
        <DecisionForm
          page={page}
          cuts={cutting?.cuts ?? []}
          raisesPrice={lostBreaks(linesOf(request), linesOf(cutting ?? request)).length > 0}
        />
      )}
    </>
  );
}

function RequestView({ page, isOutdated }: { page: PageData; isOutdated: boolean }): ReactNode {
  const [{ usePoints }] = useDraft();
  const place = usePlaceOrder();
  const { id, priced, changes, requestedBy, requestedAt, request, canDecide } = page;
  const seen = useSeenAmount(isOutdated ? undefined : priced?.payable, usePoints);
  const cuts = useCuts(request);
  const cutting = canDecide && !request.amends && !request.quote ? cuts : undefined;
  return (
    <Page
      crumbs={[{ label: 'Approvals', to: APPROVALS_ROUTE }, { label: id }]}
      title={
        <Row gap={3}>
          Request {id} <ApprovalBadge {...page} />
        </Row>
      }
      description={`${requestedBy} · ${formatDateTime(requestedAt)}`}
    >
      <RequestNotices page={page} />
      {page.state === 'pending' && !request.amends && (
        <LateLinesWarning lines={linesOf(cutting ?? request)} />
      )}
      {changes.length > 0 && !request.notPlaced?.includes(changes[0]!) && (
        <Notice
          tone={priced ? 'brand' : 'danger'}
          title={priced ? 'Changed since, and still covered' : 'The approval no longer covers this'}
        >
          {changes.slice(0, 5).join(' ')} {!priced && 'Edit it in the cart, and ask again.'}
        </Notice>
      )}
      {request.quote && <StatementPanel id={request.quote.id} approvalId={id} />}
      <Columns side={<Summary page={page} place={place} seen={seen} cutting={cutting} />}>
        {priced && (
          <PaymentForm
            orders={priced.orders}
            payable={priced.payable}
            onPay={(payment) => place.isPending || place.mutate({ priced, usePoints, payment })}
          />
        )}
        <RequestPanels page={page} cutting={cutting} />
      </Columns>
    </Page>
  );
}

export function ApprovalPage(): ReactNode {
  const { id = '' } = useParams();
  const [{ usePoints }] = useDraft();
  const query = useDesk('approvals.get', { id, usePoints }, { keepPrevious: true });
  return (
    <Loaded query={query} skeleton={null}>
      {(page) =>
        page ? (
          <RequestView key={page.id} page={page} isOutdated={query.isPlaceholderData} />
        ) : (
          <EmptyState
            icon={FileSearch}
            heading="h1"
            title="Request not found"
            action={<ButtonLink to={APPROVALS_ROUTE}>View approvals</ButtonLink>}
          >
            It is not among your company's requests on this computer.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
