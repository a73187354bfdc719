import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { listNameSchema } from '../../domain/api/lists.ts';
import { Form, FormActions } from '../app/form.tsx';
import { TextField } from '../ui/index.ts';

interface NameFormProps {
  label: string;
  name?: string;
  submitLabel: string;
  onSubmit: (name: string) => Promise<unknown>;
  onCancel: () => void;
}

/** Asks for a list's name, inside a dialog. */
export function NameForm({
  label,
  name = '',
  submitLabel,
  onSubmit,
  onCancel,
}: NameFormProps): ReactNode {
  const form = useForm({ resolver: zodResolver(listNameSchema), defaultValues: { name } });
  const { errors } = form.formState;
  return (
    <Form form={form} onSubmit={(values) => onSubmit(values.name)}>
      <TextField
        label={label}
        autoComplete="off"
        placeholder="Monthly stationery"
        error={errors.name}
        {...form.register('name')}
      />
      <FormActions submit={submitLabel} onCancel={onCancel} />
    </Form>
  );
}
