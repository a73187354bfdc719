import { useState, type ReactNode } from 'react';
import { dueDay, formatDay, lateness } from '../../domain/delivery-dates.ts';
import { formatCount } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { useDesk } from '../app/desk.ts';
import { lineName } from '../orders/labels.ts';
import { Notice, Pagination, Panel, Table } from '../ui/index.ts';
import styles from './deliveries.module.css';
import { RemindButton, remindedNote } from './remind.tsx';
import { StandingBadge } from './standing.tsx';

const PAGE_SIZE = 20;

export function LateNotice({ order }: { order: Order }): ReactNode {
  const chasing = useDesk('deliveries.ofOrder', { orderId: order.id }).data;
  const due = order.unsent ? null : dueDay(order);
  const late = chasing && due && lateness(due, chasing.today);
  if (!late) return null;
  return (
    <Notice
      tone="warning"
      title={`Delivery is ${late}`}
      action={
        remindedNote(chasing, chasing.today) ?? (
          <RemindButton orderIds={[order.id]}>Remind seller</RemindButton>
        )
      }
    >
      It was due on {formatDay(due)}.
    </Notice>
  );
}

export function DatesPanel({ order }: { order: Order }): ReactNode {
  const [asked, setPage] = useState(1);
  const coming = useDesk('deliveries.ofOrder', { orderId: order.id }).data;
  const due = dueDay(order);
  if (!coming || !due || order.unsent) return null;
  const { lines, today } = coming;
  const pageCount = Math.ceil(lines.length / PAGE_SIZE);
  const page = Math.min(asked, pageCount);
  return (
    <Panel
      flush
      title="Still to come"
      description={
        lines.every(({ confirmed }) => confirmed)
          ? undefined
          : 'The seller confirms the promised dates by accepting the order, or moves them.'
      }
      actions={
        <>
          <Pagination page={page} pageCount={pageCount} onChange={setPage} />
          {/* A late order has the button in its notice. */}
          {due >= today &&
            (remindedNote(coming, today) ?? (
              <RemindButton orderIds={[order.id]}>Remind seller</RemindButton>
            ))}
        </>
      }
    >
      <Table label="Still to come" dense className={styles.dates}>
        <thead>
          <tr>
            <th scope="col">Product</th>
            <th scope="col" data-numeric>
              Qty
            </th>
            <th scope="col">Required</th>
            <th scope="col">Promised</th>
            <th scope="col">Status</th>
          </tr>
        </thead>
        <tbody>
          {lines.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((open) => (
            <tr key={open.line}>
              <td data-name>{lineName(order.lines[open.line])}</td>
              <td data-numeric>{formatCount(open.quantity)}</td>
              <td>{open.requiredBy ? formatDay(open.requiredBy) : 'Not given'}</td>
              <td>{open.promised && formatDay(open.promised)}</td>
              <td>
                <StandingBadge line={open} today={today} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
