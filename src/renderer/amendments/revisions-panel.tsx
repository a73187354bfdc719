import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  AMENDMENT_STATES,
  canMove,
  withdrawalId,
  type Amendment,
  type AmendmentState,
} from '../../domain/amendments/amendment.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { may } from '../../domain/roles.ts';
import { approvalRoute } from '../../domain/routes.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import sections from '../orders/sections.module.css';
import { UnsentBadge } from '../orders/status-badge.tsx';
import { useIsWaiting } from '../orders/use-is-waiting.ts';
import {
  Badge,
  Button,
  ButtonLink,
  Facts,
  Muted,
  Panel,
  Row,
  saveFile,
  type Tone,
} from '../ui/index.ts';
import styles from './amendments.module.css';

const TONES: Record<AmendmentState, Tone> = {
  'with-approver': 'warning',
  'with-seller': 'warning',
  accepted: 'success',
  declined: 'danger',
  rejected: 'danger',
  withdrawn: 'neutral',
  overtaken: 'neutral',
};

function RevisionPoButton({ order, revision }: { order: Order; revision: number }): ReactNode {
  const make = useDeskAction('documents.purchaseOrder', { onDone: saveFile });
  return (
    <Button
      size="sm"
      icon={FileDown}
      busy={make.isPending}
      onClick={() => make.mutate({ id: order.id, revision })}
    >
      {revision === 0 ? 'Original PO' : `PO of revision ${revision}`}
    </Button>
  );
}

function Revision({ order, amendment }: { order: Order; amendment: Amendment }): ReactNode {
  const { id, revision, state, approvalId, before, after, steps } = amendment;
  const [isAsking, isWithdrawing] = [useIsWaiting(id), useIsWaiting(withdrawalId(id))];
  const role = useDesk('company.get').data?.role;
  const withdraw = useDeskAction('orders.withdrawAmendment');
  const isOpen = canMove(state, 'withdraw');
  const totals = `${formatRupees(before.total)} → ${formatRupees(after.total)}`;
  return (
    <article aria-label={`Revision ${revision}`}>
      <div className={sections.line}>
        <Row gap={3}>
          <h3>Revision {revision}</h3>
          {isWithdrawing && state === 'withdrawn' ? (
            <Badge tone="warning">Withdrawal waiting to be sent</Badge>
          ) : isAsking && isOpen ? (
            <UnsentBadge state="waiting" />
          ) : amendment.bySeller ? (
            <Badge tone="warning">Goods declined by the seller</Badge>
          ) : (
            <Badge tone={TONES[state]}>{AMENDMENT_STATES[state]}</Badge>
          )}
          {revision === order.revision && <Muted>In force</Muted>}
        </Row>
        <Row>
          {approvalId && (
            <ButtonLink size="sm" to={approvalRoute(approvalId)}>
              View approval
            </ButtonLink>
          )}
          {state === 'accepted' && <RevisionPoButton order={order} revision={revision} />}
          {isOpen && role && may(role, 'order') && (
            <Button
              size="sm"
              busy={withdraw.isPending}
              onClick={() => withdraw.mutate({ orderId: order.id, id })}
            >
              Withdraw
            </Button>
          )}
        </Row>
      </div>
      <ul className={styles.differences}>
        {amendment.differences.map((difference) => (
          <li key={difference}>{difference}</li>
        ))}
      </ul>
      <Facts
        facts={[
          { label: 'Total', value: before.total === after.total ? null : totals },
          {
            label: amendment.bySeller ? 'Declined by' : 'Asked by',
            value: `${amendment.askedBy}, ${formatDateTime(amendment.askedAt)}`,
          },
          { label: 'Reason', value: amendment.reason },
          { label: AMENDMENT_STATES[state], value: isOpen ? null : steps.at(-1)?.note },
        ]}
      />
      {isOpen && (
        <Muted>Until the seller accepts, the order stands as below and may be dispatched so.</Muted>
      )}
    </article>
  );
}

/** Newest first, down to the order as it was placed. */
export function RevisionsPanel({ order }: { order: Order }): ReactNode {
  const [first] = order.amendments;
  if (!first) return null;
  return (
    <Panel flush title="Revisions">
      <div className={sections.sections}>
        {[...order.amendments].reverse().map((amendment) => (
          <Revision key={amendment.id} order={order} amendment={amendment} />
        ))}
        <article aria-label="As placed">
          <div className={sections.line}>
            <Row gap={3}>
              <h3>As placed</h3>
              <Muted>
                {formatRupees(first.before.total)} ·{' '}
                {order.revision === 0 ? 'In force' : 'Superseded'}
              </Muted>
            </Row>
            <RevisionPoButton order={order} revision={0} />
          </div>
        </article>
      </div>
    </Panel>
  );
}
