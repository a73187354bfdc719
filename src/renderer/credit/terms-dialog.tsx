import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { creditTermsSchema } from '../../domain/commands/credit.ts';
import type { CreditLine, CreditTerms } from '../../domain/credit.ts';
import { formatRupees, parseRupees } from '../../domain/money.ts';
import { messageOf, Refusal } from '../../domain/refusal.ts';
import { Form } from '../app/form.tsx';
import { typedRupees } from '../app/rupees-field.ts';
import {
  askToConfirm,
  Button,
  Dialog,
  DialogActions,
  FieldRow,
  Muted,
  TextField,
  toast,
} from '../ui/index.ts';

/** `company` and `named` are for the fields that choose the company. */
export type TypedGrant = Record<keyof CreditTerms | 'company' | 'named', string>;

function termsOf({ limit, days, stopAfter }: TypedGrant): CreditTerms {
  const { data, error } = creditTermsSchema.safeParse({
    limit: parseRupees(limit),
    days: Number(days),
    stopAfter: stopAfter.trim() === '' ? null : Number(stopAfter),
  });
  if (data) return data;
  const { message, path } = error.issues[0]!;
  throw new Refusal('invalid', message, String(path[0]));
}

interface TermsDialogProps {
  /** Null for a new one, whose company `children` choose. */
  line: CreditLine | null;
  onSave: (terms: CreditTerms, typed: TypedGrant) => Promise<void>;
  onEnd: (line: CreditLine) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

export function TermsDialog(props: TermsDialogProps): ReactNode {
  const { line, onSave, onEnd, onClose, children } = props;
  const form = useForm<TypedGrant>({
    defaultValues: {
      company: '',
      named: '',
      limit: typedRupees(line?.limit ?? null),
      days: String(line?.days ?? 30),
      stopAfter: String(line ? (line.stopAfter ?? '') : 15),
    },
  });
  const { errors, isSubmitting } = form.formState;

  async function save(typed: TypedGrant): Promise<void> {
    await onSave(termsOf(typed), typed);
    toast.success('The credit is saved.');
    onClose();
  }

  async function end(ending: CreditLine): Promise<void> {
    const title = `End the credit of ${ending.buyer}?`;
    const body = `It takes no more orders. The ${formatRupees(ending.used)} in use stays due.`;
    if (!(await askToConfirm({ title, body, confirmLabel: 'End credit', danger: true }))) return;
    try {
      await onEnd(ending);
      toast.success('The credit has ended.');
      onClose();
    } catch (error) {
      form.setError('root', { message: messageOf(error) });
    }
  }

  return (
    <Dialog title={line ? `Credit of ${line.buyer}` : 'Grant credit'} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        {!line && children}
        <FieldRow>
          <TextField
            label="Limit, with GST (₹)"
            inputMode="decimal"
            error={errors.limit}
            {...form.register('limit')}
          />
          <TextField
            label="Days from the invoice"
            inputMode="numeric"
            error={errors.days}
            {...form.register('days')}
          />
        </FieldRow>
        <TextField
          label="Stop after days overdue"
          optional
          inputMode="numeric"
          hint="No new order is taken while an invoice is later than this. Leave it empty never to stop."
          error={errors.stopAfter}
          {...form.register('stopAfter')}
        />
        <Muted>
          {line
            ? `${formatRupees(line.used)} is in use. Earlier orders keep their days.`
            : 'If the company has credit from you already, these terms replace it.'}
        </Muted>
        <DialogActions>
          {line && !line.ended && <Button onClick={() => void end(line)}>End credit</Button>}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            {!line ? 'Grant credit' : line.ended ? 'Open it again' : 'Save'}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
