import { zodResolver } from '@hookform/resolvers/zod';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { toleranceSchema } from '../../domain/invoices/booking.ts';
import { formatRupees, type Paise } from '../../domain/money.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { useMay } from '../app/pages.ts';
import { optionalRupeesField, typedRupees } from '../app/rupees-field.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { Button, Dialog, TextField } from '../ui/index.ts';

const toleranceForm = z.object({
  tolerance: optionalRupeesField.pipe(toleranceSchema.shape.tolerance),
});

function ToleranceDialog({ now, onClose }: { now: Paise; onClose(): void }): ReactNode {
  const form = useForm({
    resolver: zodResolver(toleranceForm),
    defaultValues: { tolerance: typedRupees(now) },
  });
  const { errors } = form.formState;
  async function save(values: { tolerance: Paise }): Promise<void> {
    await callDesk('invoices.setTolerance', values);
    toastWhenSent('invoices.setTolerance', 'Tolerance saved');
    onClose();
  }
  return (
    <Dialog
      title="Tolerance"
      description="An invoice that is within this amount of its order’s prices clears by itself. Invoices that are booked already keep the tolerance that they had."
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <TextField
          label="Rupees on one invoice"
          inputMode="decimal"
          error={errors.tolerance}
          {...form.register('tolerance')}
        />
        <FormActions submit="Save" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function ToleranceButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const tolerance = useDesk('invoices.tolerance').data;
  const hasCompany = Boolean(useDesk('company.get').data);
  if (!useMay('acceptInvoices') || !hasCompany || tolerance === undefined) return null;
  return (
    <>
      <Button icon={SlidersHorizontal} onClick={() => setOpen(true)}>
        Tolerance: {formatRupees(tolerance)}
      </Button>
      {open && <ToleranceDialog now={tolerance} onClose={() => setOpen(false)} />}
    </>
  );
}
