import { useState, type ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import type { Intent } from '../../../domain/commands/index.ts';
import type { Paise } from '../../../domain/money.ts';
import { callDesk } from '../../app/desk.ts';
import { Form, FormActions } from '../../app/form.tsx';
import { Button, Checkbox, DateField, Dialog, TextField, toast } from '../../ui/index.ts';

export interface StepField {
  /** As the command's input names it, so that a refusal shows beside it. */
  name: string;
  label: string;
  type?: 'date' | 'check';
  initial?: string;
}

/** A blank field, or a box that is not ticked, is left out. */
export type Answers = Partial<Record<string, string>>;

/** A command to the office, and what is asked before it is sent. */
export interface Step {
  label: string;
  description?: string;
  /** The money that the description names. */
  amount?: Paise;
  done: string;
  /** Labels the way out, where the step is a cancellation. */
  keep?: string;
  isPrimary?: boolean;
  fields: StepField[];
  intent(answers: Answers): Intent;
}

function StepDialog({ step, onClose }: { step: Step; onClose: () => void }): ReactNode {
  const defaultValues = Object.fromEntries(
    step.fields.map((each) => [each.name, each.initial ?? '']),
  );
  const form = useForm<Record<string, string>>({ defaultValues });
  async function send(values: Record<string, string>): Promise<void> {
    const given = Object.entries(values).filter(([, value]) => value.trim() !== '');
    await callDesk('console.send', step.intent(Object.fromEntries(given)));
    toast.success(step.done);
    onClose();
  }
  return (
    <Dialog title={step.label} description={step.description} onClose={onClose}>
      <Form form={form} onSubmit={send}>
        {step.fields.map(({ name, label, type }) => (
          <Controller
            key={name}
            name={name}
            control={form.control}
            render={({ field, fieldState: { error } }) => {
              const { value, onChange } = field;
              if (type === 'date')
                return <DateField label={label} value={value} error={error} onChange={onChange} />;
              if (type !== 'check') return <TextField label={label} error={error} {...field} />;
              return (
                <Checkbox
                  label={label}
                  checked={value !== ''}
                  onChange={({ target }) => onChange(target.checked ? 'yes' : '')}
                />
              );
            }}
          />
        ))}
        <FormActions
          submit={step.label}
          cancel={step.keep}
          amount={step.amount}
          onCancel={onClose}
        />
      </Form>
    </Dialog>
  );
}

export function StepButton({ step }: { step: Step }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="sm"
        variant={step.isPrimary ? 'primary' : undefined}
        onClick={() => setOpen(true)}
      >
        {step.label}
      </Button>
      {open && <StepDialog step={step} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Takes off the inbox what was dealt with outside the marketplace. */
export function closingStep(label: string, entries: string[]): Step {
  return {
    label,
    description:
      'It leaves the inbox, and your note goes into the audit log. Nobody else sees the note.',
    done: 'Taken off the inbox',
    fields: [{ name: 'note', label: 'What was done' }],
    intent: ({ note = '' }) => ({ name: 'operator.closeEntries', input: { entries, note } }),
  };
}
