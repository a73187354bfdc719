import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SellerOrderStep } from '../../../domain/api/seller-orders.ts';
import { countOf } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { unshippedItems } from '../../../domain/settlement.ts';
import { Form } from '../../app/form.tsx';
import { Dialog, TextArea } from '../../ui/index.ts';
import { SubmitActions } from './parts.tsx';
import { allOf, QuantityFields, readQuantities, type Quantities } from './quantities.tsx';
import { takeSteps } from './take-steps.ts';

const REASON = { required: 'Tell the buyer why.', setValueAs: (text: string) => text.trim() };

export function DeclineDialog(props: { order: Order; onClose: () => void }): ReactNode {
  const { order, onClose } = props;
  const [most] = useState(() => unshippedItems(order));
  const form = useForm({ defaultValues: { quantities: allOf(most), reason: '' } });
  const isNew = order.status === 'OnHold';
  const isWhole = form.watch('quantities').every((text) => text.trim() === '0');

  async function decline({ quantities, reason }: Quantities & { reason: string }): Promise<void> {
    const supply = readQuantities(most, quantities).filter(
      ({ quantity }, at) => quantity < most[at]!.quantity,
    );
    if (supply.length === 0)
      throw new Refusal('invalid', 'Lower the lines that you cannot supply.');
    const input = { order: order.id, supply, reason, acceptRest: isNew };
    const done = isWhole ? `${order.poNumber} declined` : `Goods of ${order.poNumber} declined`;
    await takeSteps([{ name: 'operator.decline', input }], done);
    onClose();
  }
  const label = isNew ? 'Decline these, accept the rest' : 'Decline these goods';
  return (
    <Dialog
      size="lg"
      title={`Decline goods of ${order.poNumber}`}
      description="Enter what you will supply. The rest is struck from the order for good, goes back into your stock, and is not charged."
      onClose={onClose}
    >
      <Form form={form} onSubmit={decline}>
        <QuantityFields order={order} most={most} headings={['Ordered', 'You supply']} />
        <TextArea
          label="Reason, which the buyer sees"
          rows={2}
          error={form.formState.errors.reason}
          {...form.register('reason', REASON)}
        />
        <SubmitActions
          label={isWhole ? 'Decline the whole order' : label}
          busy={form.formState.isSubmitting}
          onClose={onClose}
        />
      </Form>
    </Dialog>
  );
}

interface EndProps {
  ids: string[];
  /** Some of it has been shipped. */
  isShort?: boolean;
  onClose: () => void;
}

/** Declines whole orders, or gives up the rest of a shipped one. */
export function EndOrdersDialog({ ids, isShort, onClose }: EndProps): ReactNode {
  const form = useForm({ defaultValues: { reason: '' } });
  const orders = countOf(ids.length, 'order');
  async function end({ reason }: { reason: string }): Promise<void> {
    const steps = ids.map((order): SellerOrderStep =>
      isShort
        ? { name: 'operator.close', input: { order, reason } }
        : { name: 'operator.cancel', input: { order, note: reason } },
    );
    await takeSteps(steps, `${orders} ${isShort ? 'closed' : 'declined'}`);
    onClose();
  }
  const label = isShort ? 'Close the order short' : `Decline ${orders}`;
  return (
    <Dialog
      title={`${label}?`}
      description="All that has not been delivered is given up, and the buyer gets back what they paid for it. This cannot be undone."
      onClose={onClose}
    >
      <Form form={form} onSubmit={end}>
        <TextArea
          label="Reason, which the buyer sees"
          rows={3}
          error={form.formState.errors.reason}
          {...form.register('reason', REASON)}
        />
        <SubmitActions label={label} busy={form.formState.isSubmitting} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
