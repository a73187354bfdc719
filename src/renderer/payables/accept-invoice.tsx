import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { acceptanceSchema } from '../../domain/invoices/booking.ts';
import { documentName } from '../../domain/invoices/document.ts';
import type { MatchedInvoice } from '../../domain/invoices/match.ts';
import { formatRupees } from '../../domain/money.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { useMay } from '../app/pages.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { Button, Dialog, TextArea } from '../ui/index.ts';

interface AcceptProps {
  orderId: string;
  invoice: MatchedInvoice;
}

const acceptForm = acceptanceSchema.pick({ note: true });

function AcceptDialog({ orderId, invoice, onClose }: AcceptProps & { onClose(): void }): ReactNode {
  const form = useForm({ resolver: zodResolver(acceptForm), defaultValues: { note: '' } });
  const { errors } = form.formState;
  const { key, document, total, disputed } = invoice;
  async function accept({ note }: { note: string }): Promise<void> {
    await callDesk('invoices.accept', { orderId, invoice: key, billed: total, note });
    toastWhenSent('invoices.accept', `${documentName(document)} accepted`);
    onClose();
  }
  const held = disputed > 0 ? `the ${formatRupees(disputed)} in dispute` : 'goods not counted yet';
  return (
    <Dialog
      title={`Accept ${documentName(document)}?`}
      description={`All of its ${formatRupees(total)} becomes payable, with ${held}. The seller sees that you accepted it, but not your reason.`}
      onClose={onClose}
    >
      <Form form={form} onSubmit={accept}>
        <TextArea label="Reason" rows={3} error={errors.note} {...form.register('note')} />
        <FormActions submit="Accept invoice" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function AcceptInvoiceButton({ orderId, invoice }: AcceptProps): ReactNode {
  // As it stood when the dialog opened, so that a note which arrives meanwhile is not accepted unseen.
  const [seen, setSeen] = useState<MatchedInvoice | null>(null);
  const waiting = useDesk('invoices.waiting', { orderId }).data ?? [];
  const isHeld = invoice.state === 'disputed' || invoice.state === 'uncounted';
  if (!useMay('acceptInvoices') || !isHeld) return null;
  return (
    <>
      <Button disabled={waiting.length > 0} onClick={() => setSeen(invoice)}>
        Accept as it stands
      </Button>
      {seen && <AcceptDialog orderId={orderId} invoice={seen} onClose={() => setSeen(null)} />}
    </>
  );
}
