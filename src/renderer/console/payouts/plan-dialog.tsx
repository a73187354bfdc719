import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { decimalRupees } from '../../../domain/money.ts';
import { planSchema, type Plan } from '../../../domain/seller-statement/plans.ts';
import { callDesk } from '../../app/desk.ts';
import { Form, FormActions } from '../../app/form.tsx';
import { rupeesField } from '../../app/rupees-field.ts';
import { Dialog, FieldRow, RupeesField, TextField, toast } from '../../ui/index.ts';

const { name, percent, monthly } = planSchema.shape;
const planForm = z.object({
  name,
  percent: z
    .string()
    .transform((typed) => (/^\s*\d+(\.\d+)?\s*$/.test(typed) ? Number(typed) : NaN))
    .pipe(percent),
  monthly: rupeesField.pipe(monthly),
});

/** A plan without a name is a new one. */
export function PlanDialog({ plan, onClose }: { plan: Plan; onClose: () => void }): ReactNode {
  const form = useForm({
    resolver: zodResolver(planForm),
    defaultValues: {
      name: plan.name,
      percent: String(plan.percent),
      monthly: decimalRupees(plan.monthly),
    },
  });
  const { errors } = form.formState;

  async function save(values: z.output<typeof planForm>): Promise<void> {
    await callDesk('plans.save', { ...values, id: plan.id });
    toast.success('Plan saved');
    onClose();
  }

  return (
    <Dialog
      title={plan.name ? `Edit ${plan.name}` : 'New plan'}
      description="GST is added to both fees. What has been charged already stays as it is."
      onClose={onClose}
    >
      <Form form={form} onSubmit={save}>
        <TextField label="Name" error={errors.name} {...form.register('name')} />
        <FieldRow>
          <TextField
            label="Fee on sales (%)"
            inputMode="decimal"
            hint="Of the sale with its GST."
            error={errors.percent}
            {...form.register('percent')}
          />
          <RupeesField
            label="Monthly fee"
            hint="In full, from this month on."
            error={errors.monthly}
            {...form.register('monthly')}
          />
        </FieldRow>
        <FormActions submit="Save" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
