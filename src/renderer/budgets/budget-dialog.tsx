import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { budgetSchema, costCentreId, PERIODS, type Budget } from '../../domain/budget.ts';
import { Refusal } from '../../domain/refusal.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { optionalRupeesField, typedRupees } from '../app/rupees-field.ts';
import { Dialog, FieldRow, RupeesField, Select, TextField } from '../ui/index.ts';

const budgetForm = budgetSchema.extend({ amount: optionalRupeesField });

interface BudgetDialogProps {
  /** Null adds a cost centre. */
  budget: Budget | null;
  existing: readonly Budget[];
  onClose: () => void;
}

export function BudgetDialog({ budget, existing, onClose }: BudgetDialogProps): ReactNode {
  const { costCentre = '', period = 'month', amount = null } = budget ?? {};
  const form = useForm({
    resolver: zodResolver(budgetForm),
    defaultValues: { costCentre, period, amount: typedRupees(amount) },
  });
  const { errors } = form.formState;

  async function save(values: Budget): Promise<void> {
    if (
      !budget &&
      existing.some((each) => costCentreId(each.costCentre) === costCentreId(values.costCentre))
    ) {
      throw new Refusal('conflict', 'This cost centre is listed already.', 'costCentre');
    }
    await callDesk('budgets.save', values);
    onClose();
  }

  return (
    <Dialog title={budget ? `Budget of ${costCentre}` : 'Add a cost centre'} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        {!budget && (
          <TextField
            label="Cost centre"
            error={errors.costCentre}
            {...form.register('costCentre')}
          />
        )}
        <FieldRow>
          <RupeesField
            label="Budget"
            optional
            hint="With GST. Blank means no cap."
            error={errors.amount}
            {...form.register('amount')}
          />
          <Select label="For each" {...form.register('period')}>
            {Object.entries(PERIODS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </FieldRow>
        <FormActions submit="Save" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
