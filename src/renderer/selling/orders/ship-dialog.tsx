import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SellerOrderRow } from '../../../domain/api/seller-orders.ts';
import { isoDate, parseIsoDate } from '../../../domain/dates.ts';
import { countOf } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { unshippedItems } from '../../../domain/settlement.ts';
import { Form } from '../../app/form.tsx';
import { Checkbox, Dialog, FieldRow, Notice, TextField } from '../../ui/index.ts';
import { DayField } from './day-field.tsx';
import { SubmitActions } from './parts.tsx';
import { allOf, QuantityFields, readQuantities } from './quantities.tsx';
import { takeSteps } from './take-steps.ts';

export type Shippable = Pick<SellerOrderRow, 'id' | 'poNumber' | 'payment'> & {
  isAskedToCancel: boolean;
};

interface ShipProps {
  orders: Shippable[];
  /** Of a single order, which can then be shipped in part. */
  order?: Order;
  onClose: () => void;
}

const NEEDED = { required: 'This is needed.', setValueAs: (text: string) => text.trim() };
const PAPERS = [
  ['trackingNumber', 'Tracking number'],
  ['invoiceNumber', 'Invoice number'],
] as const;

const numbersOf = (orders: Shippable[]): string => orders.map((each) => each.poNumber).join(', ');

export function ShipDialog({ orders, order, onClose }: ShipProps): ReactNode {
  const [most] = useState(() => (order ? unshippedItems(order) : []));
  const defaultValues = {
    carrier: '',
    invoiceDate: isoDate(Date.now()),
    papers: orders.map(() => ({ trackingNumber: '', invoiceNumber: '' })),
    quantities: allOf(most),
    despiteCancellation: false,
  };
  const form = useForm({ defaultValues });
  const { errors, isSubmitting } = form.formState;
  const unpaid = orders.filter(({ payment }) => payment === 'unpaid');
  const cancelling = orders.filter(({ isAskedToCancel }) => isAskedToCancel);
  const subject = order?.poNumber ?? countOf(orders.length, 'order');

  async function ship({ papers, quantities, ...shared }: typeof defaultValues): Promise<void> {
    if (parseIsoDate(shared.invoiceDate) === null)
      throw new Refusal('invalid', 'Enter the date of the invoice.', 'invoiceDate');
    if (cancelling.length > 0 && !shared.despiteCancellation)
      throw new Refusal('invalid', `The buyer has asked to cancel ${numbersOf(cancelling)}.`);
    const items = order && readQuantities(most, quantities).filter(({ quantity }) => quantity > 0);
    if (items?.length === 0) throw new Refusal('invalid', 'Enter what is in this shipment.');
    await takeSteps(
      orders.map(({ id, isAskedToCancel: despiteCancellation }, at) => ({
        name: 'operator.ship',
        input: { order: id, ...shared, ...papers[at]!, items, despiteCancellation },
      })),
      `Shipment of ${subject} recorded`,
    );
    onClose();
  }
  return (
    <Dialog
      size="lg"
      title={`Ship ${subject}`}
      description={
        order
          ? 'Lower a quantity to ship it in parts.'
          : 'All that is left of each order is shipped. Open an order to ship a part of it.'
      }
      onClose={onClose}
    >
      <Form form={form} onSubmit={ship}>
        {unpaid.length > 0 && (
          <Notice tone="warning">The marketplace has not been paid for {numbersOf(unpaid)}.</Notice>
        )}
        <FieldRow>
          <TextField label="Carrier" error={errors.carrier} {...form.register('carrier', NEEDED)} />
          <DayField name="invoiceDate" label="Invoice date" />
        </FieldRow>
        {orders.map(({ id, poNumber }, at) => (
          <FieldRow key={id}>
            {PAPERS.map(([name, label]) => (
              <TextField
                key={name}
                label={order ? label : `${label} of ${poNumber}`}
                error={errors.papers?.[at]?.[name]}
                {...form.register(`papers.${at}.${name}`, NEEDED)}
              />
            ))}
          </FieldRow>
        ))}
        {order && <QuantityFields order={order} most={most} headings={['Left', 'Ship now']} />}
        {cancelling.length > 0 && (
          <Checkbox
            label={`The goods have left, although the buyer has asked to cancel ${numbersOf(cancelling)}`}
            {...form.register('despiteCancellation')}
          />
        )}
        <SubmitActions label="Record shipment" busy={isSubmitting} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
