import type { ReactNode } from 'react';
import type { OutboxEntry } from '../../domain/api/outbox.ts';
import { formatDateTime } from '../../domain/dates.ts';
import type { Order } from '../../domain/order.ts';
import { orderEvents, type OrderEvent } from '../../domain/order-events.ts';
import { useWaitingChanges } from '../outbox/use-changes-to.ts';
import { Panel } from '../ui/index.ts';
import { UnsentBadge } from './status-badge.tsx';
import styles from './timeline.module.css';

interface TimelineProps {
  events: readonly OrderEvent[];
  /** The ids of the events that the marketplace does not have yet. */
  unsent?: readonly string[];
}

export function Timeline({ events, unsent = [] }: TimelineProps): ReactNode {
  return (
    <ol className={styles.timeline}>
      {events.map(({ id, at, title, detail }) => (
        <li key={id}>
          <strong>{title}</strong>
          {unsent.includes(id) ? (
            <div>
              <UnsentBadge state="waiting" />
            </div>
          ) : (
            <time dateTime={new Date(at).toISOString()}>{formatDateTime(at)}</time>
          )}
          {detail && <p>{detail}</p>}
        </li>
      ))}
    </ol>
  );
}

function eventIdOf({ id, kind, about }: OutboxEntry): string {
  if (kind === 'orders.cancel') return 'cancellation';
  return kind === 'receipts.record' ? `receipt/${about.at(-1)}` : id;
}

export function TimelinePanel({ order }: { order: Order }): ReactNode {
  const unsent = useWaitingChanges(order.id).map(eventIdOf);
  if (order.unsent || order.legacy) return null;
  return (
    <Panel title="Timeline">
      <Timeline events={orderEvents(order)} unsent={unsent} />
    </Panel>
  );
}
