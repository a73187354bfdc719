import { useState, type ReactNode } from 'react';
import { isBeforeDispatch } from '../../../domain/case-terms.ts';
import { paymentStanding, stageOf } from '../../../domain/dispatch.ts';
import { isClosed, type Order } from '../../../domain/order.ts';
import { Button } from '../../ui/index.ts';
import { DeclineDialog, EndOrdersDialog } from './decline-dialogs.tsx';
import { PackingSlipButton } from './parts.tsx';
import { PromiseDialog } from './promise-dialog.tsx';
import { ShipDialog } from './ship-dialog.tsx';
import { acceptStep, takeStepsNow } from './take-steps.ts';

interface OrderActionsProps {
  order: Order;
  busy: boolean;
  isBeingAccepted: boolean;
}

export function OrderActions({ order, busy, isBeingAccepted }: OrderActionsProps): ReactNode {
  const [dialog, setDialog] = useState<'decline' | 'close' | 'promise' | 'ship' | null>(null);
  if (isClosed(order.status)) return null;
  const { id, poNumber } = order;
  const stage = isBeingAccepted && stageOf(order) === 'accept' ? 'ship' : stageOf(order);
  const isUnsent = isBeforeDispatch(order);
  const isAskedToCancel = isUnsent && order.cancellation !== null;
  const shippable = { id, poNumber, isAskedToCancel, payment: paymentStanding(order) };
  const onClose = (): void => setDialog(null);
  return (
    <>
      <Button disabled={busy} onClick={() => setDialog(isUnsent ? 'decline' : 'close')}>
        {isUnsent ? 'Decline goods' : 'Close short'}
      </Button>
      <Button disabled={busy} onClick={() => setDialog('promise')}>
        Promise a date
      </Button>
      {stage === 'accept' && !isAskedToCancel && (
        <Button
          variant="primary"
          disabled={busy}
          onClick={() => takeStepsNow([acceptStep(id)], `${poNumber} accepted`)}
        >
          Accept order
        </Button>
      )}
      {stage === 'ship' && (
        <>
          <PackingSlipButton ids={[id]} />
          <Button
            variant="primary"
            disabled={busy && !isBeingAccepted}
            onClick={() => setDialog('ship')}
          >
            Ship
          </Button>
        </>
      )}
      {dialog === 'decline' && <DeclineDialog order={order} onClose={onClose} />}
      {dialog === 'close' && <EndOrdersDialog ids={[id]} isShort onClose={onClose} />}
      {dialog === 'promise' && <PromiseDialog ids={[id]} order={order} onClose={onClose} />}
      {dialog === 'ship' && <ShipDialog orders={[shippable]} order={order} onClose={onClose} />}
    </>
  );
}
