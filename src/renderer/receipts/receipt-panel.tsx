import { ClipboardCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { OrderOptions } from '../../domain/api/after-sales.ts';
import { isShortage } from '../../domain/cases.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { formatCount } from '../../domain/money.ts';
import type { Shipment } from '../../domain/order-entries.ts';
import type { Order } from '../../domain/order.ts';
import { describeCounts, receiptOf, timeOfCount, type Count } from '../../domain/receipt.ts';
import { may } from '../../domain/roles.ts';
import { useDesk } from '../app/desk.ts';
import { GoodsReceiptButton } from '../documents/document-buttons.tsx';
import { CaseDialog, type CaseSubject } from '../orders/case-dialog.tsx';
import { lineName } from '../orders/labels.ts';
import styles from '../orders/sections.module.css';
import { shortageClaim } from '../orders/shortage-claim.ts';
import { UnsentBadge } from '../orders/status-badge.tsx';
import { useWaitingChanges } from '../outbox/use-changes-to.ts';
import { Button, Muted, Panel, Row } from '../ui/index.ts';
import { ReceivedTable } from './received-table.tsx';
import { ReceiptDialog } from './receipt-dialog.tsx';

/** A return of the damaged goods that no case covers yet, or a claim where they cannot go back. */
function caseFor(
  order: Order,
  shipmentId: string,
  { line, damaged }: Count,
  options?: OrderOptions,
): CaseSubject | null {
  const goods = options?.goods.find((each) => each.shipmentId === shipmentId && each.line === line);
  const raised = order.cases.some(
    (each) =>
      each.goods?.shipmentId === shipmentId && each.goods.line === line && !isShortage(each),
  );
  if (!goods || raised || damaged === 0) return null;
  const initial = { reason: 'damaged', quantity: Math.min(damaged, goods.quantity) } as const;
  if (goods.returnReasons.includes('damaged'))
    return { kind: 'return', reasons: goods.returnReasons, goods, initial };
  return goods.claimReasons.includes('damaged')
    ? { kind: 'claim', reasons: goods.claimReasons, goods, initial }
    : null;
}

interface ShipmentReceiptProps {
  order: Order;
  shipment: Shipment;
  number: number;
  receives: boolean;
}

function ShipmentReceipt({ order, shipment, number, receives }: ShipmentReceiptProps): ReactNode {
  const options = useDesk('orders.options', { orderId: order.id }).data;
  const [counting, setCounting] = useState(false);
  const [subject, setSubject] = useState<CaseSubject | null>(null);
  const receipt = receiptOf(order, shipment.id);
  const isWaiting = useWaitingChanges(receipt?.id).length > 0;
  const counts = receives ? (receipt?.items ?? []) : [];
  return (
    <article aria-label={`Receipt of shipment ${number}`}>
      <div className={styles.line}>
        <div>
          <Row gap={3}>
            <h3>
              Shipment {number}: {receipt ? describeCounts(receipt.items) : 'not counted yet'}
            </h3>
            {isWaiting && <UnsentBadge state="waiting" />}
          </Row>
          {receipt && (
            <Muted>
              {[receipt.number, receipt.name, formatDateTime(timeOfCount(receipt)), receipt.note]
                .filter(Boolean)
                .join(' · ')}
            </Muted>
          )}
        </div>
        <Row>
          {receipt && <GoodsReceiptButton orderId={order.id} id={receipt.id} />}
          {receives && (
            <Button
              size="sm"
              variant={receipt ? 'secondary' : 'soft'}
              icon={ClipboardCheck}
              onClick={() => setCounting(true)}
            >
              {receipt ? 'Correct receipt' : 'Record receipt'}
            </Button>
          )}
        </Row>
      </div>
      {counts.map((count) => {
        const start = caseFor(order, shipment.id, count, options);
        const shortage = shortageClaim(order, shipment.id, count.line, options);
        return (
          (start ?? shortage) && (
            <div key={count.line} className={styles.line}>
              <span>{lineName(order.lines[count.line])}</span>
              <Row>
                {shortage?.goods && (
                  <Button size="sm" variant="soft" onClick={() => setSubject(shortage)}>
                    Claim for {formatCount(shortage.goods.quantity)} short
                  </Button>
                )}
                {start && (
                  <Button size="sm" variant="soft" onClick={() => setSubject(start)}>
                    {start.kind === 'return' ? 'Return' : 'Claim for'} {formatCount(count.damaged)}{' '}
                    damaged
                  </Button>
                )}
              </Row>
            </div>
          )
        );
      })}
      {counting && (
        <ReceiptDialog order={order} shipment={shipment} onClose={() => setCounting(false)} />
      )}
      {subject && <CaseDialog order={order} {...subject} onClose={() => setSubject(null)} />}
    </article>
  );
}

export function ReceiptPanel({ order }: { order: Order }): ReactNode {
  const company = useDesk('company.get').data;
  if (!company || order.shipments.length === 0) return null;
  // Even a company of one counts goods that it is to pay for later.
  if (!company.isTeam && !order.credit && order.receipts.length === 0) return null;
  return (
    <Panel flush title="Goods receipt">
      <div className={styles.sections}>
        {order.shipments.map((shipment, index) => (
          <ShipmentReceipt
            key={shipment.id}
            order={order}
            shipment={shipment}
            number={index + 1}
            receives={may(company.role, 'receiveGoods')}
          />
        ))}
      </div>
      <ReceivedTable order={order} />
    </Panel>
  );
}
