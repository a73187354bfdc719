import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Form } from '../app/form.tsx';
import { Button, Checkbox, Row, TextArea } from '../ui/index.ts';

interface ReplyFormProps {
  isResolved: boolean;
  /** The writer may resolve an open ticket with their reply. */
  mayResolve?: boolean;
  send: (text: string, resolves: boolean) => Promise<unknown>;
}

export function ReplyForm({ isResolved, mayResolve = false, send }: ReplyFormProps): ReactNode {
  const form = useForm({ defaultValues: { text: '', resolves: false } });
  const { errors, isSubmitting } = form.formState;
  const offersToResolve = mayResolve && !isResolved;
  async function reply({ text, resolves }: { text: string; resolves: boolean }): Promise<void> {
    await send(text, offersToResolve && resolves);
    form.reset();
  }
  return (
    <Form form={form} onSubmit={reply}>
      <TextArea label="Your reply" rows={3} error={errors.text} {...form.register('text')} />
      <Row justify="end" gap={4}>
        {offersToResolve && <Checkbox label="This resolves it" {...form.register('resolves')} />}
        <Button type="submit" variant="primary" busy={isSubmitting}>
          {isResolved ? 'Reply and reopen' : 'Send reply'}
        </Button>
      </Row>
    </Form>
  );
}
