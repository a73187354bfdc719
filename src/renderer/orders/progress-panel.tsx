import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '../../domain/dates.ts';
import { ORDER_STATUSES, type Order, type OrderStatus } from '../../domain/order.ts';
import { useWaitingChanges } from '../outbox/use-changes-to.ts';
import { Muted, Panel } from '../ui/index.ts';
import { STATUS_LABELS, statusDescription } from './labels.ts';
import styles from './progress-panel.module.css';

/** The usual way, or for a cancelled order the part of it that was travelled. */
function stagesOf({ status, history }: Order): OrderStatus[] {
  if (status !== 'Cancelled') return ORDER_STATUSES.filter((each) => each !== 'Cancelled');
  return [...new Set(['OnHold' as const, ...history.map((entry) => entry.status), status])];
}

export function ProgressPanel({ order }: { order: Order }): ReactNode {
  const waiting = useWaitingChanges(order.id);
  if (order.unsent) return null;
  const stages = stagesOf(order);
  const isReceiptWaiting = waiting.some(({ kind }) => kind === 'receipts.record');
  return (
    <Panel title="Progress" description={statusDescription(order, isReceiptWaiting)}>
      <ol className={styles.stages}>
        {stages.map((stage, index) => {
          const entry = order.history.find(({ status }) => status === stage);
          const at = stage === 'OnHold' ? order.placedAt : entry?.at;
          const reached = index <= stages.indexOf(order.status);
          const Mark = stage === 'Cancelled' ? X : Check;
          return (
            <li
              key={stage}
              aria-current={stage === order.status ? 'step' : undefined}
              data-state={stage === 'Cancelled' ? 'stopped' : reached ? 'reached' : 'ahead'}
            >
              <span className={styles.mark}>{reached && <Mark size={12} strokeWidth={3} />}</span>
              <strong>{STATUS_LABELS[stage]}</strong>
              {at !== undefined && <Muted>{formatDateTime(at)}</Muted>}
              {entry?.note && <Muted>{entry.note}</Muted>}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
