import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Form } from '../../app/form.tsx';
import { Button, Dialog, DialogActions, TextArea, toast } from '../../ui/index.ts';

/** Made when its button is pressed, so that it is about what the operator saw then. */
export interface Decision {
  label: string;
  about: string;
  consequence: string;
  needsReason: boolean;
  done: string;
  send(reason: string): Promise<void>;
}

export function DecisionDialog({
  decision,
  onClose,
}: {
  decision: Decision;
  onClose: () => void;
}): ReactNode {
  const { label, about, consequence, needsReason, done } = decision;
  const form = useForm({ defaultValues: { reason: '' } });
  const { errors, isSubmitting } = form.formState;
  async function send({ reason }: { reason: string }): Promise<void> {
    await decision.send(reason);
    toast.success(done);
    onClose();
  }
  return (
    <Dialog title={`${label} ${about}?`} description={consequence} onClose={onClose}>
      <Form form={form} onSubmit={send}>
        {needsReason && (
          <TextArea
            label="Reason"
            hint="The seller reads this."
            error={errors.reason}
            {...form.register('reason')}
          />
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant={needsReason ? 'danger' : 'primary'} busy={isSubmitting}>
            {label}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
