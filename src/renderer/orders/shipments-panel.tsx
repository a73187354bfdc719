import { useState, type ReactNode } from 'react';
import { formatDateTime, formatLongDate, parseIsoDate } from '../../domain/dates.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import type { LineQuantity, Shipment } from '../../domain/order-entries.ts';
import { isClosed, type Order } from '../../domain/order.ts';
import { arrivedAt, receiptOf } from '../../domain/receipt.ts';
import { unshippedItems } from '../../domain/settlement.ts';
import { useWaitingChanges } from '../outbox/use-changes-to.ts';
import { Badge, Button, Facts, Muted, Panel, Row } from '../ui/index.ts';
import { lineName } from './labels.ts';
import styles from './sections.module.css';

const FIRST_ITEMS = 5;

function Contents({ order, items }: { order: Order; items: LineQuantity[] }): ReactNode {
  const [all, setAll] = useState(false);
  const shown = all ? items : items.slice(0, FIRST_ITEMS);
  return (
    <ul className={styles.contents}>
      {shown.map(({ line, quantity }) => (
        <li key={line}>
          <strong>{formatCount(quantity)} ×</strong> {lineName(order.lines[line])}
        </li>
      ))}
      {shown.length < items.length && (
        <li>
          <Button variant="link" onClick={() => setAll(true)}>
            Show {countOf(items.length - shown.length, 'more line')}
          </Button>
        </li>
      )}
    </ul>
  );
}

function shipmentFacts(shipment: Shipment) {
  const invoiced = parseIsoDate(shipment.invoiceDate);
  return [
    { label: 'Carrier', value: shipment.carrier },
    { label: 'Tracking number', value: shipment.trackingNumber },
    {
      label: 'Seller’s invoice',
      value: [shipment.invoiceNumber, invoiced && formatLongDate(invoiced)]
        .filter(Boolean)
        .join(', '),
    },
  ];
}

function ShipmentBadge({ order, shipment }: { order: Order; shipment: Shipment }): ReactNode {
  const isWaiting = useWaitingChanges(receiptOf(order, shipment.id)?.id).length > 0;
  if (shipment.deliveredAt !== null) return <Badge tone="success">Delivered</Badge>;
  if (isClosed(order.status)) return <Badge tone="danger">Not delivered</Badge>;
  if (isWaiting) return <Badge tone="warning">Receipt waiting to be sent</Badge>;
  const hasArrived = arrivedAt(order, shipment) !== null;
  return <Badge tone="brand">{hasArrived ? 'Goods received' : 'In transit'}</Badge>;
}

interface ShipmentsProps {
  order: Order;
  /** `number` counts from 1. */
  actions?: (shipment: Shipment, number: number) => ReactNode;
}

export function ShipmentsPanel({ order, actions }: ShipmentsProps): ReactNode {
  if (order.shipments.length === 0) return null;
  const unshipped = unshippedItems(order);
  const rest = isClosed(order.status) ? 'Not supplied' : 'Still to ship';
  return (
    <Panel flush title="Shipments">
      <div className={styles.sections}>
        {order.shipments.map((shipment, index) => (
          <article key={shipment.id} aria-label={`Shipment ${index + 1}`}>
            <Row gap={3}>
              <h3>Shipment {index + 1}</h3>
              <ShipmentBadge order={order} shipment={shipment} />
              <Muted>
                {shipment.deliveredAt === null && 'Dispatched '}
                {formatDateTime(shipment.deliveredAt ?? shipment.shippedAt)}
              </Muted>
              {actions?.(shipment, index + 1)}
            </Row>
            <Facts facts={shipmentFacts(shipment)} />
            <Contents order={order} items={shipment.items} />
          </article>
        ))}
        {unshipped.length > 0 && (
          <article aria-label={rest}>
            <h3>{rest}</h3>
            <Contents order={order} items={unshipped} />
          </article>
        )}
      </div>
    </Panel>
  );
}
