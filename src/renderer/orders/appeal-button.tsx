import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { appealId, appealProblem } from '../../domain/case-parties.ts';
import type { Case } from '../../domain/cases.ts';
import type { Order } from '../../domain/order.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { useMay } from '../app/pages.ts';
import { Button, Dialog, Muted, Row, TextArea } from '../ui/index.ts';
import { useIsWaiting } from './use-is-waiting.ts';

interface AppealProps {
  order: Order;
  item: Case;
}

function AppealDialog({ order, item, onClose }: AppealProps & { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { reason: '' } });
  const { errors } = form.formState;
  async function appeal({ reason }: { reason: string }): Promise<void> {
    await callDesk('orders.appeal', { orderId: order.id, id: item.id, reason });
    onClose();
  }
  return (
    <Dialog
      title={`Take ${item.id} to the marketplace`}
      description="An operator decides in place of the seller, who also sees your reason. You can ask once."
      onClose={onClose}
    >
      <Form form={form} onSubmit={appeal}>
        <TextArea
          label="Why is the seller wrong?"
          error={errors.reason}
          {...form.register('reason')}
        />
        <FormActions submit="Ask the marketplace" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function AppealButton({ order, item }: AppealProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [now] = useState(Date.now);
  const waiting = useIsWaiting(appealId(item.id));
  const mayAsk = useMay('order') || item.kind === 'claim';
  if (!mayAsk || appealProblem(order, item, now)) return null;
  if (waiting) return <Muted>Your appeal has not reached the marketplace yet.</Muted>;
  return (
    <Row>
      <Button size="sm" onClick={() => setOpen(true)}>
        Take it to the marketplace
      </Button>
      {open && <AppealDialog order={order} item={item} onClose={() => setOpen(false)} />}
    </Row>
  );
}
