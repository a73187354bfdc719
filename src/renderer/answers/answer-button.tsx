import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Paise } from '../../domain/money.ts';
import { Form, FormActions } from '../app/form.tsx';
import { Button, Checkbox, Dialog, TextArea } from '../ui/index.ts';

interface Fields {
  note: string;
  ticked: boolean;
}

export interface Asking {
  label: string;
  /** The request that it answers. */
  about: string;
  /** What follows from it. */
  effect: string;
  /** The money that `effect` names. */
  amount?: Paise;
  /** Labels a note that has to be given. */
  needs?: string;
  /** Labels a box to tick. */
  option?: string;
  /** Labels the way out, where the answer is a cancellation. */
  keep?: string;
  onAnswer(note: string | undefined, ticked: boolean): Promise<unknown>;
}

function AnswerDialog(props: Asking & { onClose: () => void }): ReactNode {
  const { label, about, effect, needs, option, onClose } = props;
  const form = useForm<Fields>({ defaultValues: { note: '', ticked: false } });
  const { errors } = form.formState;
  async function answer({ note, ticked }: Fields): Promise<void> {
    await props.onAnswer(note.trim() || undefined, ticked);
    onClose();
  }
  const validate = (note: string) =>
    !needs || note.trim() !== '' || 'The buyer needs to know this.';
  return (
    <Dialog title={`${about}: ${label.toLowerCase()}`} description={effect} onClose={onClose}>
      <Form form={form} onSubmit={answer}>
        <TextArea
          label={needs ?? 'Note for the buyer (optional)'}
          rows={3}
          error={errors.note}
          {...form.register('note', { validate })}
        />
        {option && <Checkbox label={option} {...form.register('ticked')} />}
        <FormActions submit={label} cancel={props.keep} amount={props.amount} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

/** No answer can be taken back, so each is confirmed. */
export function AnswerButton({ isUsual, ...asking }: Asking & { isUsual?: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" variant={isUsual ? 'primary' : undefined} onClick={() => setOpen(true)}>
        {asking.label}
      </Button>
      {open && <AnswerDialog {...asking} onClose={() => setOpen(false)} />}
    </>
  );
}
