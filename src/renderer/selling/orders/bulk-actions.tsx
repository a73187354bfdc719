import type { ReactNode } from 'react';
import type { SellerOrderRow } from '../../../domain/api/seller-orders.ts';
import { countOf } from '../../../domain/money.ts';
import { askToConfirm, Button } from '../../ui/index.ts';
import { EndOrdersDialog } from './decline-dialogs.tsx';
import { PackingSlipButton } from './parts.tsx';
import { PromiseDialog } from './promise-dialog.tsx';
import { ShipDialog } from './ship-dialog.tsx';
import { acceptStep, takeStepsNow } from './take-steps.ts';

const idsOf = (rows: SellerOrderRow[]): string[] => rows.map(({ id }) => id);

export async function markDelivered(
  orders: Pick<SellerOrderRow, 'id' | 'payment'>[],
  shipment?: number,
): Promise<void> {
  const subject = shipment ? `Shipment ${shipment}` : countOf(orders.length, 'order');
  const collects = orders.some(({ payment }) => payment === 'cod');
  const isSure = await askToConfirm({
    title: `${subject} delivered?`,
    body: `The buyer is told${collects ? ', and Cash on Delivery is recorded as collected' : ''}. This cannot be undone.`,
    confirmLabel: 'Mark delivered',
  });
  if (!isSure) return;
  takeStepsNow(
    orders.map(({ id: order }) => ({ name: 'operator.deliver', input: { order, shipment } })),
    `${subject} marked delivered`,
  );
}

export interface BulkTask {
  kind: 'ship' | 'promise' | 'decline';
  rows: SellerOrderRow[];
}

/** It stands outside the table, whose selection changes as orders move on. */
export function BulkDialog(props: { task: BulkTask; onClose: () => void }): ReactNode {
  const { task, onClose } = props;
  const ids = idsOf(task.rows);
  if (task.kind === 'promise') return <PromiseDialog ids={ids} onClose={onClose} />;
  if (task.kind === 'decline') return <EndOrdersDialog ids={ids} onClose={onClose} />;
  const orders = task.rows.map((row) => ({ ...row, isAskedToCancel: row.asks === 'cancellation' }));
  return <ShipDialog orders={orders} onClose={onClose} />;
}

interface BulkActionsProps {
  selected: SellerOrderRow[];
  start: (task: BulkTask) => void;
}

/** Each button counts the selected orders that it applies to. */
export function BulkActions({ selected, start }: BulkActionsProps): ReactNode {
  const idle = selected.filter(({ waiting }) => !waiting);
  const fresh = idle.filter(({ stage }) => stage === 'accept');
  const toShip = idle.filter(({ stage }) => stage === 'ship');
  const open = [...fresh, ...toShip, ...idle.filter(({ stage }) => stage === 'transit')];
  const accept = (rows: SellerOrderRow[]): void =>
    takeStepsNow(idsOf(rows).map(acceptStep), `${countOf(rows.length, 'order')} accepted`);
  const actions: [string, SellerOrderRow[], (rows: SellerOrderRow[]) => void][] = [
    ['Accept', fresh.filter(({ asks }) => asks !== 'cancellation'), accept],
    ['Decline', fresh, (rows) => start({ kind: 'decline', rows })],
    ['Promise', open, (rows) => start({ kind: 'promise', rows })],
    ['Ship', toShip, (rows) => start({ kind: 'ship', rows })],
    ['Delivered', idle.filter((row) => row.inTransit), (rows) => void markDelivered(rows)],
  ];
  return (
    <>
      {actions.map(
        ([label, rows, act]) =>
          rows.length > 0 && (
            <Button key={label} size="sm" onClick={() => act(rows)}>
              {label} ({rows.length})
            </Button>
          ),
      )}
      {toShip.length > 0 && <PackingSlipButton size="sm" ids={idsOf(toShip)} />}
    </>
  );
}
