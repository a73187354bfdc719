import type { ReactNode } from 'react';
import {
  FormProvider,
  useFormContext,
  type FieldValues,
  type UseFormReturn,
} from 'react-hook-form';
import { showRefusal } from './form-refusal.ts';
import { Button, DialogActions, Notice, Stack } from '../ui/index.ts';

interface FormProps<Values extends FieldValues, Checked> {
  form: UseFormReturn<Values, unknown, Checked>;
  /** What it throws is shown beside the field that it names, or else above the fields. */
  onSubmit: (values: Checked) => unknown;
  /** For a submit button that stands outside the form. */
  id?: string;
  children: ReactNode;
}

/** A stack of fields that share `form`, also through `useFormContext`. */
export function Form<Values extends FieldValues, Checked>({
  form,
  onSubmit,
  id,
  children,
}: FormProps<Values, Checked>): ReactNode {
  const submit = form.handleSubmit(async (values) => {
    try {
      await onSubmit(values);
    } catch (error) {
      showRefusal(form, error);
    }
  });
  const { errors, isSubmitting } = form.formState;
  return (
    <FormProvider {...form}>
      <form
        id={id}
        noValidate
        onSubmit={(event) => {
          // React lets the submit of a dialog's form bubble to the form that opened the dialog.
          event.stopPropagation();
          if (isSubmitting) event.preventDefault();
          else void submit(event);
        }}
      >
        <Stack>
          {errors.root && <Notice tone="danger">{errors.root.message}</Notice>}
          {children}
        </Stack>
      </form>
    </FormProvider>
  );
}

interface FormActionsProps {
  /** The labels of the two buttons. */
  submit: string;
  cancel?: string;
  variant?: 'primary' | 'danger';
  onCancel: () => void;
}

/** Ends a dialog's `Form`: a way out, and a button that is busy while the form is sent. */
export function FormActions({
  submit,
  cancel = 'Cancel',
  variant = 'primary',
  onCancel,
}: FormActionsProps): ReactNode {
  const { isSubmitting } = useFormContext().formState;
  return (
    <DialogActions>
      <Button onClick={onCancel}>{cancel}</Button>
      <Button type="submit" variant={variant} busy={isSubmitting}>
        {submit}
      </Button>
    </DialogActions>
  );
}
