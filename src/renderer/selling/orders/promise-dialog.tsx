import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { isoDate, parseIsoDate } from '../../../domain/dates.ts';
import { formatDay, openLines } from '../../../domain/delivery-dates.ts';
import { countOf } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { Form } from '../../app/form.tsx';
import { lineName } from '../../orders/labels.ts';
import { Checkbox, Dialog, TextField } from '../../ui/index.ts';
import { DayField } from './day-field.tsx';
import { SubmitActions } from './parts.tsx';
import { takeSteps } from './take-steps.ts';

interface PromiseProps {
  ids: string[];
  /** Of a single order, whose lines can then be chosen. */
  order?: Order;
  onClose: () => void;
}

export function PromiseDialog({ ids, order, onClose }: PromiseProps): ReactNode {
  const open = order ? openLines(order) : [];
  const defaultValues = { date: '', note: '', lines: open.map(({ line }) => String(line)) };
  const form = useForm({ defaultValues });

  async function promise({ date, note, lines }: typeof defaultValues): Promise<void> {
    if (date && (parseIsoDate(date) === null || date < isoDate(Date.now())))
      throw new Refusal('invalid', 'Enter a day from today on.', 'date');
    const details = {
      date: date || undefined,
      note: note.trim() || undefined,
      lines: open.length > 1 ? lines.map(Number) : undefined,
    };
    if (details.lines?.length === 0) throw new Refusal('invalid', 'Choose at least one line.');
    await takeSteps(
      ids.map((id) => ({ name: 'operator.promise', input: { order: id, ...details } })),
      date ? `Delivery promised by ${formatDay(date)}` : 'Delivery dates confirmed',
    );
    onClose();
  }
  return (
    <Dialog
      title={`Promise a date for ${order?.poNumber ?? countOf(ids.length, 'order')}`}
      description="Leave the date empty to confirm the dates as they stand. Either answers the buyer’s reminder."
      onClose={onClose}
    >
      <Form form={form} onSubmit={promise}>
        <DayField name="date" label="Delivered by" optional />
        {open.length > 1 &&
          open.map(({ line, promised }) => (
            <Checkbox
              key={line}
              value={line}
              label={`${lineName(order!.lines[line])}, now ${formatDay(promised!)}`}
              {...form.register('lines')}
            />
          ))}
        <TextField label="Note for the buyer" optional {...form.register('note')} />
        <SubmitActions
          label={form.watch('date') ? 'Promise this date' : 'Confirm the dates'}
          busy={form.formState.isSubmitting}
          onClose={onClose}
        />
      </Form>
    </Dialog>
  );
}
