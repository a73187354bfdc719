import { PackageSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { formatDateTime } from '../../../domain/dates.ts';
import { describePayment, dispatchBy, paymentStanding, stageOf } from '../../../domain/dispatch.ts';
import { formatRupees } from '../../../domain/money.ts';
import { isClosed, type Order } from '../../../domain/order.ts';
import { isPaidToSeller } from '../../../domain/payment-runs/claims.ts';
import { SELLER_ORDERS_ROUTE } from '../../../domain/routes.ts';
import { balanceDue } from '../../../domain/settlement.ts';
import { stateName } from '../../../domain/states.ts';
import { BillToLines, ShipToLines } from '../../addresses/parties.tsx';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Amounts, totalRows } from '../../checkout/amounts.tsx';
import { Columns } from '../../checkout/columns.tsx';
import { ShipmentsPanel } from '../../orders/shipments-panel.tsx';
import { TimelinePanel } from '../../orders/timeline.tsx';
import { Button, ButtonLink, EmptyState, Facts, Notice, Page, Panel, Row } from '../../ui/index.ts';
import { InvoicesPanel } from '../invoices/invoices-panel.tsx';
import { OrderRequests } from '../requests/order-requests.tsx';
import { markDelivered } from './bulk-actions.tsx';
import { LinesPanel } from './lines-panel.tsx';
import { OrderActions } from './order-actions.tsx';
import { Deadline, PackingSlipButton, StageBadge } from './parts.tsx';

function BuyerPanel({ order }: { order: Order }): ReactNode {
  const { name, phone, email } = order.placedBy;
  const day = dispatchBy(order);
  return (
    <Panel title="Details">
      <Facts
        facts={[
          { label: 'Dispatch by', value: day && <Deadline day={day} /> },
          { label: 'Payment', value: describePayment(order) },
          { label: 'Deliver to', value: order.shipTo && <ShipToLines site={order.shipTo} /> },
          { label: 'Bill to', value: <BillToLines billTo={order.billTo} /> },
          { label: 'Place of supply', value: stateName(order.placeOfSupply) },
          { label: 'Buyer’s reference', value: order.reference },
          { label: 'Ordered by', value: [name, phone, email].filter(Boolean).join(', ') },
        ]}
      />
    </Panel>
  );
}

function OwedBack({ order }: { order: Order }): ReactNode {
  const owed = -balanceDue(order);
  if (owed <= 0 || !isPaidToSeller(order)) return null;
  return (
    <Notice tone="warning" title={`You owe the buyer ${formatRupees(owed)}`}>
      More was paid than this order now comes to. The buyer sets it off in a payment run, or the
      marketplace pays it back. Do not send it yourself.
    </Notice>
  );
}

function Notices({ order }: { order: Order }): ReactNode {
  if (isClosed(order.status)) return null;
  const reminder = order.reminders.findLast(({ answeredAt }) => answeredAt === null);
  return (
    <>
      {reminder && (
        <Notice tone="warning" title={`${reminder.name} asks when it will arrive`}>
          Reminded on {formatDateTime(reminder.at)}. Promise a date, or confirm the one it has.
        </Notice>
      )}
      {paymentStanding(order) === 'unpaid' && (
        <Notice tone="warning" title="Not paid yet">
          This order is to be prepaid, and the marketplace has not confirmed the whole payment.
        </Notice>
      )}
    </>
  );
}

interface OrderViewProps {
  order: Order;
  waiting: string[];
  isBeingAccepted: boolean;
}

function OrderView({ order, waiting, isBeingAccepted }: OrderViewProps): ReactNode {
  const busy = waiting.length > 0;
  return (
    <Page
      crumbs={[{ label: 'Orders', to: SELLER_ORDERS_ROUTE }, { label: order.poNumber }]}
      title={
        <Row gap={3}>
          {order.poNumber} <StageBadge stage={stageOf(order)} />
        </Row>
      }
      description={`${formatDateTime(order.placedAt)} · ${order.billTo.name}${order.revision > 0 ? ` · Revision ${order.revision}` : ''}`}
      actions={<OrderActions order={order} busy={busy} isBeingAccepted={isBeingAccepted} />}
    >
      {busy && (
        <Notice title="Waiting to be sent">
          {waiting.join('. ')}. {isBeingAccepted ? 'You can ship it meanwhile. Other' : 'Further'}{' '}
          steps depend on the marketplace’s answer, so they open once this is sent.
        </Notice>
      )}
      <OwedBack order={order} />
      <Notices order={order} />
      <Columns
        side={
          <Panel title="Amounts">
            <Amounts label="Amounts" rows={totalRows(order, 'Total')} />
          </Panel>
        }
      >
        <OrderRequests order={order} waiting={busy} />
        <LinesPanel order={order} />
        <InvoicesPanel order={order} />
        <ShipmentsPanel
          order={order}
          actions={({ deliveredAt }, number) => (
            <>
              <PackingSlipButton size="sm" ids={[order.id]} shipment={number} />
              {deliveredAt === null && !isClosed(order.status) && (
                <Button
                  size="sm"
                  disabled={busy}
                  onClick={() =>
                    void markDelivered([{ id: order.id, payment: paymentStanding(order) }], number)
                  }
                >
                  Mark delivered
                </Button>
              )}
            </>
          )}
        />
        <BuyerPanel order={order} />
        <TimelinePanel order={order} />
      </Columns>
    </Page>
  );
}

export function SellerOrderPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('sellerOrders.get', { id })} skeleton={null}>
      {(found) =>
        found ? (
          <OrderView key={id} {...found} />
        ) : (
          <EmptyState
            icon={PackageSearch}
            heading="h1"
            title="Order not found"
            action={<ButtonLink to={SELLER_ORDERS_ROUTE}>View orders</ButtonLink>}
          >
            It is not among your orders on this computer.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
