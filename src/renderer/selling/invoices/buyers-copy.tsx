import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatDay } from '../../../domain/delivery-dates.ts';
import {
  documentName,
  documentTotals,
  type TaxDocument,
} from '../../../domain/invoices/document.ts';
import { formatCount, formatRupees } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { messageOf } from '../../../domain/refusal.ts';
import { callDesk } from '../../app/desk.ts';
import { Form } from '../../app/form.tsx';
import { toastWhenSent } from '../../app/when-sent.ts';
import { EvidenceButton } from '../../orders/cases-panel.tsx';
import { Badge, Button, Dialog, Muted, Row, TextArea, toast } from '../../ui/index.ts';
import { SubmitActions } from '../orders/parts.tsx';
import styles from './invoices.module.css';

interface CopyProps {
  order: Order;
  copy: TaxDocument;
}

async function answer({ order, copy }: CopyProps, rejection: string | null): Promise<void> {
  await callDesk('invoices.confirm', { orderId: order.id, documentId: copy.id, rejection });
  toastWhenSent(
    'invoices.confirm',
    `${documentName(copy)} ${rejection ? 'rejected' : 'confirmed'}`,
  );
}

function RejectDialog({ onClose, ...props }: CopyProps & { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { rejection: '' } });
  const { errors, isSubmitting } = form.formState;
  return (
    <Dialog title={`Reject ${documentName(props.copy)}`} onClose={onClose}>
      <Form form={form} onSubmit={({ rejection }) => answer(props, rejection).then(onClose)}>
        <TextArea
          label="Reason, for the buyer"
          error={errors.rejection}
          {...form.register('rejection', { required: 'This is needed.' })}
        />
        <SubmitActions label="Reject" busy={isSubmitting} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

/** One that would lessen what the buyer owes, and so waits for the seller's word. */
export function BuyersCopy({ busy, ...props }: CopyProps & { busy: boolean }): ReactNode {
  const { copy } = props;
  const [isRejecting, setRejecting] = useState(false);
  const confirm = (): void =>
    void answer(props, null).catch((error: unknown) => toast.error(messageOf(error)));
  return (
    <article aria-label={`The buyer’s copy of ${documentName(copy)}`}>
      <Row gap={3}>
        <h3>{documentName(copy)}</h3>
        <Badge tone="warning">To confirm</Badge>
        <Muted>
          {formatDay(copy.date)} · {formatRupees(documentTotals(copy).total)}
        </Muted>
      </Row>
      <p>
        The buyer has loaded this as yours. It lessens what they owe, so it counts only if you
        confirm it.{' '}
        {copy.signature === 'checked' ? 'Its signature was checked.' : 'No signature was checked.'}
      </p>
      <ul className={styles.differences}>
        {copy.lines.map(({ name, quantity, total }, at) => (
          <li key={at}>
            {quantity > 0 && `${formatCount(quantity)} × `}
            {name}: {formatRupees(total)}
          </li>
        ))}
      </ul>
      <Row>
        <Button size="sm" variant="primary" disabled={busy} onClick={confirm}>
          Confirm
        </Button>
        <Button size="sm" disabled={busy} onClick={() => setRejecting(true)}>
          Reject
        </Button>
        {copy.file && <EvidenceButton file={copy.file} />}
      </Row>
      {isRejecting && <RejectDialog {...props} onClose={() => setRejecting(false)} />}
    </article>
  );
}
