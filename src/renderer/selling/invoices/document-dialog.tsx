import { Paperclip, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import type { BridgeFile } from '../../../domain/api/app.ts';
import { parseIsoDate } from '../../../domain/dates.ts';
import { EVIDENCE, type Evidence } from '../../../domain/evidence.ts';
import { DOCUMENT_KINDS, documentName } from '../../../domain/invoices/document.ts';
import { decimalRupees } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { messageOf, Refusal } from '../../../domain/refusal.ts';
import { callDesk } from '../../app/desk.ts';
import { Form } from '../../app/form.tsx';
import { toastWhenSent } from '../../app/when-sent.ts';
import {
  Dialog,
  FieldError,
  FieldRow,
  FileButton,
  IconButton,
  Muted,
  Row,
  TextField,
} from '../../ui/index.ts';
import { DayField } from '../orders/day-field.tsx';
import { SubmitActions } from '../orders/parts.tsx';
import { DocumentLines } from './document-lines.tsx';
import { parseRoundOff, readLine, typedOf, type Draft } from './typed-lines.ts';

const ADVICE = {
  invoice:
    'Make it agree with your own books. Once issued, it is corrected only by a note or a fresh invoice.',
  credit:
    'To take pieces back, enter how many: they are refunded on the order. To lower a price, leave the quantity at 0 and enter the value.',
  debit:
    'To raise a price, leave the quantity at 0 and enter the value. What goes beyond the order is held until the buyer accepts it.',
};

interface Attachment {
  file: Evidence | null;
}

function OwnCopyField({ onBusy }: { onBusy: (busy: boolean) => void }): ReactNode {
  const { field, fieldState } = useController<Attachment>({ name: 'file' });
  const [problem, setProblem] = useState<string | null>(null);
  const file = field.value as Attachment['file'];
  async function attach(picked: BridgeFile): Promise<void> {
    onBusy(true);
    setProblem(null);
    await callDesk('evidence.upload', picked).then(field.onChange, (error) =>
      setProblem(messageOf(error)),
    );
    onBusy(false);
  }
  return (
    <Row gap={3}>
      <FileButton
        icon={Paperclip}
        accept="application/pdf,image/*"
        maxBytes={EVIDENCE.maxBytes}
        onFile={attach}
      >
        Attach your PDF
      </FileButton>
      {file ? file.name : <Muted>Optional. Without one, a PDF is made from these figures.</Muted>}
      {file && (
        <IconButton
          size="sm"
          icon={X}
          label={`Remove ${file.name}`}
          onClick={() => field.onChange(null)}
        />
      )}
      <FieldError error={problem ?? fieldState.error} />
    </Row>
  );
}

interface DocumentProps {
  order: Order;
  draft: Draft;
  onClose: () => void;
}

export function DocumentDialog({ order, draft, onClose }: DocumentProps): ReactNode {
  const { kind, shipmentIds, against } = draft;
  const [defaultValues] = useState(() => ({
    number: draft.number,
    date: draft.date,
    file: null as Attachment['file'],
    rows: draft.lines.map(({ offered }) => typedOf(offered)),
    roundOff: decimalRupees(draft.roundOff),
  }));
  const [isAttaching, setAttaching] = useState(false);
  const form = useForm({ defaultValues });
  const { errors, isSubmitting } = form.formState;
  const noun = DOCUMENT_KINDS[kind].toLowerCase();

  async function issue({ rows, roundOff: typed, ...head }: typeof defaultValues): Promise<void> {
    if (parseIsoDate(head.date) === null) throw new Refusal('invalid', 'Enter its date.', 'date');
    const roundOff = parseRoundOff(typed);
    if (roundOff === null) throw new Refusal('invalid', 'Enter an amount.', 'roundOff');
    const read = draft.lines.map((line, at) => readLine(order, line, rows[at]!, at));
    const lines = read.filter(({ quantity, total }) => quantity > 0 || total !== 0);
    await callDesk('invoices.book', {
      ...head,
      kind,
      as: 'seller',
      source: 'typed',
      sellerGstin: order.seller.gstin,
      buyerGstin: order.billTo.gstin,
      // A note may be for a round-off alone.
      parts: [
        {
          orderId: order.id,
          shipmentIds,
          against,
          roundOff,
          lines: lines[0] ? lines : read.slice(0, 1),
        },
      ],
    });
    toastWhenSent('invoices.book', `${documentName({ kind, number: head.number })} issued`);
    onClose();
  }
  return (
    <Dialog
      size="xl"
      title={`${DOCUMENT_KINDS[kind]} for ${order.poNumber}`}
      description={ADVICE[kind]}
      onClose={onClose}
    >
      <Form form={form} onSubmit={issue}>
        <FieldRow>
          <TextField
            label={`${DOCUMENT_KINDS[kind]} number`}
            error={errors.number}
            {...form.register('number', { required: 'This is needed.' })}
          />
          <DayField name="date" label="Date" />
        </FieldRow>
        <DocumentLines order={order} draft={draft} />
        <OwnCopyField onBusy={setAttaching} />
        <SubmitActions
          label={`Issue ${noun}`}
          busy={isSubmitting || isAttaching}
          onClose={onClose}
        />
      </Form>
    </Dialog>
  );
}
