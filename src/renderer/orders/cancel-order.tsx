import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { isBeforeDispatch, mayAskToCancel } from '../../domain/case-terms.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { cancellationId, isClosed, type Order } from '../../domain/order.ts';
import { amountSent } from '../../domain/payment.ts';
import { may } from '../../domain/roles.ts';
import { amountHeld } from '../../domain/settlement.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { Button, Dialog, Notice, TextArea } from '../ui/index.ts';
import { useIsWaiting } from './use-is-waiting.ts';

function whatComesBack(order: Order): string {
  const hasPaid = amountHeld(order) > 0 || amountSent(order) !== 0;
  if (order.pointsUsed > 0) return `Your ${hasPaid ? 'payment and ' : ''}points come back to you.`;
  return hasPaid ? 'Your payment comes back to you.' : 'No payment is recorded on it.';
}

function CancelDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { reason: '' } });
  const { errors } = form.formState;
  async function ask({ reason }: { reason: string }): Promise<void> {
    await callDesk('orders.cancel', { orderId: order.id, reason });
    onClose();
  }
  return (
    <Dialog
      title={`Cancel ${order.poNumber}?`}
      description={`The seller confirms it unless the goods have left by then. ${whatComesBack(order)}`}
      onClose={onClose}
    >
      <Form form={form} onSubmit={ask}>
        <TextArea label="Reason" rows={3} error={errors.reason} {...form.register('reason')} />
        <FormActions
          variant="danger"
          submit="Request cancellation"
          cancel="Keep the order"
          onCancel={onClose}
        />
      </Form>
    </Dialog>
  );
}

export function CancelOrderButton({ order }: { order: Order }): ReactNode {
  const [open, setOpen] = useState(false);
  const role = useDesk('company.get').data?.role;
  return (
    <>
      {mayAskToCancel(order) && role && may(role, 'order') && (
        <Button onClick={() => setOpen(true)}>Cancel order</Button>
      )}
      {open && <CancelDialog order={order} onClose={() => setOpen(false)} />}
    </>
  );
}

export function CancellationNotice({ order }: { order: Order }): ReactNode {
  const waiting = useIsWaiting(cancellationId(order.id));
  if (!order.cancellation || isClosed(order.status)) return null;
  if (!isBeforeDispatch(order)) {
    return (
      <Notice tone="warning" title="Dispatched before it could be cancelled">
        Once it is delivered, you can return what is returnable.
      </Notice>
    );
  }
  return waiting ? (
    <Notice tone="warning" title="Cancellation waiting to be sent">
      The marketplace does not have your request yet, so the order may still be dispatched.
    </Notice>
  ) : (
    <Notice tone="warning" title="Cancellation requested">
      Asked for on {formatDateTime(order.cancellation.at)}. The order stands until the seller
      confirms.
    </Notice>
  );
}
