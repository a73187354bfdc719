import { zodResolver } from '@hookform/resolvers/zod';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useForm } from 'react-hook-form';
import { z } from 'zod';
import { financialYearOf } from '../../domain/dates.ts';
import {
  elsewhereSchema,
  tdsSettingsSchema,
  type TdsSettings,
} from '../../domain/payment-runs/tds.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { rupeesField, typedRupees } from '../app/rupees-field.ts';
import {
  Button,
  Checkbox,
  Dialog,
  FieldRow,
  IconButton,
  Muted,
  Row,
  RupeesField,
  Select,
  TextField,
  toast,
} from '../ui/index.ts';

const tdsForm = z.object({
  isOn: z.boolean(),
  rate: z
    .string()
    .transform(Number)
    .pipe(z.number('Enter a rate such as 0.1.'))
    .pipe(tdsSettingsSchema.shape.rate),
  threshold: rupeesField,
  elsewhere: z.array(
    elsewhereSchema.extend({ year: z.string().transform(Number), amount: rupeesField }),
  ),
});

export function TdsDialog({
  settings,
  onClose,
}: {
  settings: TdsSettings;
  onClose(): void;
}): ReactNode {
  const thisYear = financialYearOf(Date.now());
  const years = new Set([thisYear, thisYear - 1, ...settings.elsewhere.map(({ year }) => year)]);
  const form = useForm({
    resolver: zodResolver(tdsForm),
    defaultValues: {
      isOn: settings.isOn,
      rate: String(settings.rate),
      threshold: typedRupees(settings.threshold),
      elsewhere: settings.elsewhere.map(({ pan, year, amount }) => ({
        pan,
        year: String(year),
        amount: typedRupees(amount),
      })),
    },
  });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'elsewhere' });
  const { errors } = form.formState;

  async function save(values: TdsSettings): Promise<void> {
    const fault = tdsSettingsSchema.safeParse(values).error?.issues[0];
    if (fault) return form.setError('root', { message: fault.message });
    await callDesk('runs.setTds', values);
    toast.success('TDS settings saved');
    onClose();
  }

  return (
    <Dialog
      size="lg"
      title="TDS on goods"
      description="For a company whose last turnover passed ₹10 crore, unless the marketplace deducts the tax. Runs that are made already stay as they are."
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <Checkbox label="Deduct TDS in payment runs" {...form.register('isOn')} />
        <FieldRow>
          <TextField
            label="Rate in percent"
            inputMode="decimal"
            error={errors.rate}
            {...form.register('rate')}
          />
          <RupeesField
            label="Beyond, for each seller in a year"
            error={errors.threshold}
            {...form.register('threshold')}
          />
        </FieldRow>
        <Muted>Purchases made elsewhere, before GST, count towards a seller’s threshold.</Muted>
        {fields.map(({ id }, at) => (
          <FieldRow key={id}>
            <TextField
              label="Seller’s PAN"
              error={errors.elsewhere?.[at]?.pan}
              {...form.register(`elsewhere.${at}.pan`)}
            />
            <Select label="Financial year" {...form.register(`elsewhere.${at}.year`)}>
              {[...years].map((year) => (
                <option key={year} value={year}>
                  {year}–{(year + 1) % 100}
                </option>
              ))}
            </Select>
            <RupeesField
              label="Bought elsewhere"
              error={errors.elsewhere?.[at]?.amount}
              trailing={
                <IconButton
                  size="sm"
                  icon={Trash2}
                  label={`Remove row ${at + 1}`}
                  onClick={() => remove(at)}
                />
              }
              {...form.register(`elsewhere.${at}.amount`)}
            />
          </FieldRow>
        ))}
        <Row>
          <Button
            size="sm"
            icon={Plus}
            onClick={() => append({ pan: '', year: String(thisYear), amount: '' })}
          >
            Add purchases made elsewhere
          </Button>
        </Row>
        <FormActions submit="Save" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
