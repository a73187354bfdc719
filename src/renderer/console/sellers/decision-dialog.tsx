import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Form, FormActions } from '../../app/form.tsx';
import { Dialog, TextArea, toast } from '../../ui/index.ts';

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
  const { errors } = form.formState;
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
        <FormActions
          variant={needsReason ? 'danger' : 'primary'}
          submit={label}
          onCancel={onClose}
        />
      </Form>
    </Dialog>
  );
}
