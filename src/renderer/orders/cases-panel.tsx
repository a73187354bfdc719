import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { caseStatus, isRefundDue, stepLabel } from '../../domain/case-status.ts';
import {
  CASE_STATES,
  caseName,
  endedInRefusal,
  nextCaseStates,
  reasonLabel,
  type Case,
  type CaseState,
} from '../../domain/cases.ts';
import type { Evidence } from '../../domain/evidence.ts';
import { formatCount } from '../../domain/money.ts';
import type { OrderEvent } from '../../domain/order-events.ts';
import type { Order } from '../../domain/order.ts';
import { REFUNDS, RETURNS } from '../../domain/policy.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Badge, Button, Facts, Muted, Panel, Row, saveFile } from '../ui/index.ts';
import { AppealButton } from './appeal-button.tsx';
import { CaseDialog } from './case-dialog.tsx';
import { lineName } from './labels.ts';
import styles from './sections.module.css';
import { UnsentBadge } from './status-badge.tsx';
import { Timeline } from './timeline.tsx';
import { useIsWaiting } from './use-is-waiting.ts';
import { refundFact } from '../../domain/case-refund.ts';

const WHAT_FOLLOWS: Partial<Record<CaseState, string>> = {
  Requested: `It is answered within ${RETURNS.validationBusinessDays} business days.`,
  Approved: `Write the RA number on the parcel. Pickup is attempted up to ${RETURNS.pickupAttempts} times.`,
  PickupFailed: `After ${RETURNS.pickupAttempts} failed attempts the return is cancelled.`,
  PickedUp: 'The goods are inspected when they reach the seller.',
  Inspected: 'The refund or the replacement comes next.',
  Verified: `The seller has ${REFUNDS.sellerConfirmationBusinessDays} business days to confirm.`,
  SellerConfirmed: 'The refund comes next.',
  Appealed: 'The marketplace decides, in place of the seller.',
};

export function EvidenceButton({ file }: { file: Evidence }): ReactNode {
  const download = useDeskAction('evidence.download', { onDone: saveFile });
  return (
    <Button
      size="sm"
      icon={Download}
      busy={download.isPending}
      onClick={() => download.mutate(file)}
    >
      {file.name}
    </Button>
  );
}

export function caseEvents(order: Order, item: Case): OrderEvent[] {
  return [
    {
      id: 'request',
      at: item.requestedAt,
      title: item.bySeller ? 'Raised by the seller' : CASE_STATES.Requested,
      detail: item.comment,
    },
    ...item.steps.map(({ id, at, state, note, bySeller }) => {
      const title = stepLabel(order, item, state);
      const who = bySeller && state !== 'SellerConfirmed' ? ' (seller)' : '';
      return { id, at, title: title + who, detail: note };
    }),
  ];
}

function CaseView({ order, item }: { order: Order; item: Case }): ReactNode {
  const waiting = useIsWaiting(item.id);
  const name = caseName(item);
  const awaitsMoney = isRefundDue(order, item.state);
  const tone = endedInRefusal(item)
    ? item.state === 'Withdrawn'
      ? 'neutral'
      : 'danger'
    : awaitsMoney || nextCaseStates(item).length > 0
      ? 'brand'
      : 'success';
  return (
    <article aria-label={name}>
      <Row gap={3}>
        <h3>{name}</h3>
        {waiting ? (
          <UnsentBadge state="waiting" />
        ) : (
          <Badge tone={tone}>{caseStatus(order, item)}</Badge>
        )}
        {!waiting && <Muted>{WHAT_FOLLOWS[item.state]}</Muted>}
      </Row>
      {item.goods && (
        <p>
          {formatCount(item.goods.quantity)} × {lineName(order.lines[item.goods.line])}
        </p>
      )}
      <Facts
        facts={[
          {
            label: 'Reason',
            value: `${reasonLabel(item)}${item.wantsReplacement ? '; replacement wanted' : ''}`,
          },
          { label: 'RA number', value: item.raNumber },
          refundFact(order, item),
        ]}
      />
      {item.evidence.length > 0 && (
        <Row>
          {item.evidence.map((file) => (
            <EvidenceButton key={file.path} file={file} />
          ))}
        </Row>
      )}
      {!waiting && <Timeline events={caseEvents(order, item)} />}
      <AppealButton order={order} item={item} />
    </article>
  );
}

export function CasesPanel({ order }: { order: Order }): ReactNode {
  if (order.cases.length === 0) return null;
  return (
    <Panel flush title="Returns and refund claims">
      <div className={styles.sections}>
        {order.cases.map((item) => (
          <CaseView key={item.id} order={order} item={item} />
        ))}
      </div>
    </Panel>
  );
}

/** For a claim that is about the payment, not about delivered goods. */
export function PaymentClaimButton({ order }: { order: Order }): ReactNode {
  const reasons = useDesk('orders.options', { orderId: order.id }).data?.paymentClaims ?? [];
  const [open, setOpen] = useState(false);
  return (
    <>
      {reasons.length > 0 && (
        <Button block onClick={() => setOpen(true)}>
          Claim a payment back
        </Button>
      )}
      {open && (
        <CaseDialog
          order={order}
          kind="claim"
          reasons={reasons}
          goods={null}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
