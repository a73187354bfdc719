import { PackageSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { OutboxEntry } from '../../domain/api/outbox.ts';
import { formatDateTime } from '../../domain/dates.ts';
import type { Order } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { ORDERS_ROUTE } from '../../domain/routes.ts';
import { AmendOrderButton } from '../amendments/amend-order.tsx';
import { RevisionsPanel } from '../amendments/revisions-panel.tsx';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Amounts, totalRows } from '../checkout/amounts.tsx';
import { Columns } from '../checkout/columns.tsx';
import { DatesPanel, LateNotice } from '../deliveries/dates-panel.tsx';
import { PurchaseOrderButton } from '../documents/document-buttons.tsx';
import { ReorderButton } from '../lists/reorder.tsx';
import { RefusedChanges } from '../outbox/refused-changes.tsx';
import { UnsentActions } from '../outbox/unsent-actions.tsx';
import { InvoicesPanel } from '../payables/invoices-panel.tsx';
import { PendingDocuments } from '../payables/pending-documents.tsx';
import { PaymentPanel } from '../payments/payment-panel.tsx';
import { ReceiptPanel } from '../receipts/receipt-panel.tsx';
import { ButtonLink, EmptyState, Notice, Page, Panel, Row } from '../ui/index.ts';
import { CancellationNotice, CancelOrderButton } from './cancel-order.tsx';
import { CasesPanel } from './cases-panel.tsx';
import { DeliveredPanel } from './delivered-panel.tsx';
import { DetailsPanel } from './details-panel.tsx';
import { HelpPanel } from './help-panel.tsx';
import { ItemsPanel } from './items-panel.tsx';
import { UNSENT_LABELS, unsentDescription } from './labels.ts';
import { ProgressPanel } from './progress-panel.tsx';
import { RefundsPanel } from './refunds-panel.tsx';
import { SellerSteps } from './seller-steps.tsx';
import { ShipmentsPanel } from './shipments-panel.tsx';
import { StatusBadge } from './status-badge.tsx';
import { TimelinePanel } from './timeline.tsx';

function adviceOn({ shipments }: Order, { kind }: OutboxEntry): string | null {
  const cameTooLate = shipments.length > 0 && ['orders.cancel', 'orders.amend'].includes(kind);
  return cameTooLate
    ? 'Discard this request. After delivery you can return what is returnable.'
    : null;
}

/** Each panel takes the order, and shows nothing where it has nothing to say. */
function OrderView({ order }: { order: Order }): ReactNode {
  return (
    <Page
      crumbs={[{ label: 'My Orders', to: ORDERS_ROUTE }, { label: order.poNumber }]}
      title={
        <Row gap={3}>
          {order.poNumber} <StatusBadge order={order} />
        </Row>
      }
      description={`${formatDateTime(order.placedAt)} · ${sellerName(order.seller)}${order.revision > 0 ? ` · Revision ${order.revision}` : ''}`}
      actions={
        <>
          <AmendOrderButton order={order} />
          <CancelOrderButton order={order} />
          <PurchaseOrderButton orderId={order.id} />
          <ReorderButton source="order" id={order.id} name={order.poNumber} />
        </>
      }
    >
      {order.unsent && (
        <Notice
          tone={order.unsent.state === 'refused' ? 'danger' : 'warning'}
          title={UNSENT_LABELS[order.unsent.state]}
          action={<UnsentActions unsent={order.unsent} />}
        >
          {unsentDescription(order.unsent)}
        </Notice>
      )}
      {order.legacy && (
        <Notice title="Priced from today's catalogue">
          This order was placed on the web storefront, which recorded no prices.
        </Notice>
      )}
      <LateNotice order={order} />
      <CancellationNotice order={order} />
      <RefusedChanges to={order.id} advice={(entry) => adviceOn(order, entry)} />
      <SellerSteps of={{ orderId: order.id }} />
      <Columns
        side={
          <>
            <Panel title="Price Summary">
              <Amounts label="Price Summary" rows={totalRows(order, 'After points')} />
            </Panel>
            <RefundsPanel order={order} />
            <HelpPanel order={order} />
          </>
        }
      >
        <ProgressPanel order={order} />
        <RevisionsPanel order={order} />
        <PaymentPanel order={order} />
        <DatesPanel order={order} />
        <CasesPanel order={order} />
        <DeliveredPanel order={order} />
        <ShipmentsPanel order={order} />
        <ReceiptPanel order={order} />
        <PendingDocuments order={order} />
        <InvoicesPanel order={order} />
        <ItemsPanel order={order} />
        <DetailsPanel order={order} />
        <TimelinePanel order={order} />
      </Columns>
    </Page>
  );
}

export function OrderPage(): ReactNode {
  const { id = '' } = useParams();
  const isHistoryWhole = useDesk('app.historyIsWhole').data ?? true;
  return (
    <Loaded query={useDesk('orders.get', { id })} skeleton={null}>
      {(order) =>
        order ? (
          <OrderView key={order.id} order={order} />
        ) : (
          <EmptyState
            icon={PackageSearch}
            heading="h1"
            title={isHistoryWhole ? 'Order not found' : 'This order may not be downloaded yet'}
            action={<ButtonLink to={ORDERS_ROUTE}>View My Orders</ButtonLink>}
          >
            It is not among your company's orders on this computer.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
