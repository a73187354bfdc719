import { useEffect, useRef, type ReactNode } from 'react';
import {
  FormProvider,
  useFormContext,
  type FieldValues,
  type UseFormReturn,
} from 'react-hook-form';
import type { Paise } from '../../domain/money.ts';
import { messageOf } from '../../domain/refusal.ts';
import { showRefusal } from './form-refusal.ts';
import { useSeenAmount } from './use-seen-amount.tsx';
import { Button, DialogActions, Notice, Stack, toast } from '../ui/index.ts';
import { useDepartures } from '../ui/user-store.ts';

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
  const element = useRef<HTMLFormElement>(null);
  async function send(values: Checked): Promise<void> {
    const departures = useDepartures.getState();
    try {
      await onSubmit(values);
    } catch (error) {
      if (element.current) showRefusal(form, error);
      // The form was closed while it was being sent.
      else if (departures === useDepartures.getState()) toast.error(messageOf(error));
    }
  }
  const { errors, isSubmitting, submitCount } = form.formState;
  // The library focuses, in a timer, the faulty field that was registered first, not the topmost.
  useEffect(() => {
    if (submitCount === 0) return;
    const timer = setTimeout(() =>
      element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(),
    );
    return () => clearTimeout(timer);
  }, [submitCount]);
  return (
    <FormProvider {...form}>
      <form
        ref={element}
        id={id}
        noValidate
        onSubmit={(event) => {
          // React lets the submit of a dialog's form bubble to the form that opened the dialog.
          event.stopPropagation();
          if (isSubmitting) event.preventDefault();
          else void form.handleSubmit(send)(event);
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
  submit: string;
  /** Only where the action is itself a cancellation, and “Cancel” could mean either: “Keep the order”. */
  cancel?: string;
  variant?: 'primary' | 'danger';
  /** What the button agrees to, where that can change while the dialog is open. */
  amount?: Paise;
  onCancel: () => void;
}

/** Ends a dialog's `Form`: a way out, and a button that is busy while the form is sent. */
export function FormActions({
  submit,
  cancel = 'Cancel',
  variant = 'primary',
  amount,
  onCancel,
}: FormActionsProps): ReactNode {
  const { isSubmitting } = useFormContext().formState;
  const seen = useSeenAmount(amount);
  return (
    <>
      {seen.notice}
      <DialogActions>
        <Button onClick={onCancel}>{cancel}</Button>
        <Button type="submit" variant={variant} disabled={seen.isUnseen} busy={isSubmitting}>
          {submit}
        </Button>
      </DialogActions>
    </>
  );
}
