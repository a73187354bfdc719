import type { ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import type { Order } from '../../domain/order.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { Dialog, FieldError, TextArea } from '../ui/index.ts';
import { OrderedProduct } from './ordered-product.tsx';
import { StarPicker } from './stars.tsx';

interface ReviewDialogProps {
  order: Order;
  line: number;
  onClose: () => void;
}

export function ReviewDialog({ order, line, onClose }: ReviewDialogProps): ReactNode {
  const form = useForm({ defaultValues: { stars: 0, text: '' } });
  const { errors } = form.formState;
  const product = order.lines[line]!;
  async function send(review: { stars: number; text: string }): Promise<void> {
    await callDesk('reviews.add', { orderId: order.id, line, ...review });
    toastWhenSent('reviews.add', 'Thank you for your review.');
    onClose();
  }
  return (
    <Dialog
      title="Rate & Review"
      description="Everyone can read it, under your company’s name. It cannot be changed afterwards."
      onClose={onClose}
    >
      <Form form={form} onSubmit={send}>
        <OrderedProduct line={product} details={[product.brand]} />
        <Controller
          control={form.control}
          name="stars"
          render={({ field }) => <StarPicker stars={field.value} onChange={field.onChange} />}
        />
        <FieldError error={errors.stars} />
        <TextArea label="Your review" optional error={errors.text} {...form.register('text')} />
        <FormActions submit="Submit review" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
