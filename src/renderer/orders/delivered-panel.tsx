import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { OrderOptions, Review } from '../../domain/api/after-sales.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { formatCount } from '../../domain/money.ts';
import { isGoods, type Order, type OrderLine } from '../../domain/order.ts';
import { RETURNS } from '../../domain/policy.ts';
import { arrivedAt, countedIn, describeCounts, type Count } from '../../domain/receipt.ts';
import { isDelivered } from '../../domain/settlement.ts';
import { useDesk } from '../app/desk.ts';
import { Button, Pagination, Panel, Row } from '../ui/index.ts';
import { CaseDialog, type CaseSubject } from './case-dialog.tsx';
import { DELIVERED_ANCHOR } from './labels.ts';
import { OrderedProduct } from './ordered-product.tsx';
import { ReviewDialog } from './review-dialog.tsx';
import styles from './sections.module.css';
import { shortageClaim } from './shortage-claim.ts';
import { Stars } from './stars.tsx';

const PAGE_SIZE = 10;

type OpenGoods = OrderOptions['goods'][number];

interface DeliveredItemProps {
  product: OrderLine;
  /** The quantity, and the shipment where there are several. */
  about: string;
  open: OpenGoods | undefined;
  /** The claim for what is missing, while one can be made. */
  shortage: CaseSubject | null;
  review: Review | undefined;
  onCase: (subject: CaseSubject) => void;
  /** Null until the seller has marked the shipment delivered. */
  onReview: (() => void) | null;
}

function DeliveredItem({
  product,
  about,
  open,
  shortage,
  review,
  onCase,
  onReview,
}: DeliveredItemProps): ReactNode {
  const terms = !product.returnable
    ? 'Not returnable'
    : open?.returnUntil
      ? `Return by ${formatDateTime(open.returnUntil)}`
      : null;
  const caseButton = (
    kind: CaseSubject['kind'],
    reasons: CaseSubject['reasons'] | undefined,
    label: string,
  ) =>
    open && reasons?.length ? (
      <Button size="sm" onClick={() => onCase({ kind, reasons, goods: open })}>
        {label}
      </Button>
    ) : null;
  return (
    <li>
      <div className={styles.line}>
        <OrderedProduct
          line={product}
          details={[about, product.size && `Size ${product.size}`, terms]}
        />
        <Row>
          {caseButton('return', open?.returnReasons, 'Return')}
          {caseButton('claim', open?.claimReasons, 'Claim refund')}
          {shortage && (
            <Button size="sm" onClick={() => onCase(shortage)}>
              Claim shortage
            </Button>
          )}
          {review ? (
            <Stars stars={review.stars} />
          ) : product.kind || !onReview ? null : (
            <Button size="sm" variant="soft" onClick={onReview}>
              Rate & Review
            </Button>
          )}
        </Row>
      </div>
    </li>
  );
}

function quantityText(shipped: number, count: Count | undefined): string {
  return count && count.received < shipped
    ? `${describeCounts([count])} of ${formatCount(shipped)}`
    : `Qty ${formatCount(shipped)}`;
}

/** What has arrived, with what can still be done about each item. */
export function DeliveredPanel({ order }: { order: Order }): ReactNode {
  const options = useDesk('orders.options', { orderId: order.id }).data;
  const reviews = useDesk('reviews.mine').data;
  const [page, setPage] = useState(1);
  const [subject, setSubject] = useState<CaseSubject | null>(null);
  const [reviewing, setReviewing] = useState<number | null>(null);

  const anchor = useRef<HTMLDivElement>(null);
  const { hash } = useLocation();
  useEffect(() => {
    if (hash === DELIVERED_ANCHOR) anchor.current?.scrollIntoView({ block: 'center' });
  }, [hash]);

  const items = order.shipments.flatMap((shipment, index) =>
    arrivedAt(order, shipment) !== null
      ? shipment.items
          .filter(({ line }) => isGoods(order.lines[line]!))
          .map((item) => ({
            ...item,
            shipmentId: shipment.id,
            number: index + 1,
            isMarked: isDelivered(shipment),
          }))
      : [],
  );
  if (items.length === 0) return null;
  return (
    <div ref={anchor}>
      <Panel
        flush
        title="Delivered items"
        description={`Return, or claim a shortage, within ${RETURNS.windowDays} days of delivery. Report damage or a defect within ${RETURNS.damageWindowHours} hours.`}
        actions={
          <Pagination
            page={page}
            pageCount={Math.ceil(items.length / PAGE_SIZE)}
            onChange={setPage}
          />
        }
      >
        <ul className={styles.sections}>
          {items
            .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
            .map(({ line, quantity, shipmentId, number, isMarked }) => {
              const product = order.lines[line]!;
              return (
                <DeliveredItem
                  key={`${shipmentId}/${line}`}
                  product={product}
                  about={`${quantityText(quantity, countedIn(order, shipmentId).get(line))}${order.shipments.length > 1 ? ` in shipment ${number}` : ''}`}
                  open={options?.goods.find(
                    (goods) => goods.shipmentId === shipmentId && goods.line === line,
                  )}
                  shortage={shortageClaim(order, shipmentId, line, options)}
                  review={reviews?.[product.productKey]}
                  onCase={setSubject}
                  onReview={isMarked ? () => setReviewing(line) : null}
                />
              );
            })}
        </ul>
      </Panel>
      {subject && <CaseDialog order={order} {...subject} onClose={() => setSubject(null)} />}
      {reviewing !== null && (
        <ReviewDialog order={order} line={reviewing} onClose={() => setReviewing(null)} />
      )}
    </div>
  );
}
