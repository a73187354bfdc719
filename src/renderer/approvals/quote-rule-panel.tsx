import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import {
  describeQuoteRule,
  quoteRuleSchema,
  type QuoteRule,
} from '../../domain/quotes/quote-rule.ts';
import { callDesk, useDesk, useDeskAction } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { optionalRupeesField, typedRupees } from '../app/rupees-field.ts';
import {
  Button,
  Dialog,
  DialogActions,
  FieldRow,
  Muted,
  Panel,
  RupeesField,
  TextField,
} from '../ui/index.ts';

const ruleForm = z.object({
  above: optionalRupeesField.pipe(z.int('Enter an amount.')),
  count: z.string().transform(Number).pipe(quoteRuleSchema.shape.count),
});

function RuleDialog({ rule, onClose }: { rule: QuoteRule | null; onClose: () => void }): ReactNode {
  const end = useDeskAction('quotes.setRule');
  const form = useForm({
    resolver: zodResolver(ruleForm),
    defaultValues: { above: typedRupees(rule?.above ?? null), count: String(rule?.count ?? 3) },
  });
  const { errors, isSubmitting } = form.formState;
  async function save(typed: QuoteRule): Promise<void> {
    await callDesk('quotes.setRule', { rule: typed });
    onClose();
  }
  return (
    <Dialog title="Require quotes" onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <FieldRow>
          <RupeesField
            label="Total above"
            hint="With GST."
            error={errors.above}
            {...form.register('above')}
          />
          <TextField
            label="Number of quotes"
            inputMode="numeric"
            hint="A regret is no quote."
            error={errors.count}
            {...form.register('count')}
          />
        </FieldRow>
        <DialogActions>
          {rule && (
            <Button
              variant="ghost"
              onClick={() => end.mutate({ rule: null }, { onSuccess: onClose })}
            >
              Stop requiring them
            </Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Save
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function QuoteRulePanel({ editable }: { editable: boolean }): ReactNode {
  const rule = useDesk('quotes.rule').data;
  const [open, setOpen] = useState(false);
  if (rule === undefined) return null;
  return (
    <Panel
      title="Quotes required"
      actions={
        editable && (
          <Button size="sm" onClick={() => setOpen(true)}>
            {rule ? 'Change' : 'Require quotes'}
          </Button>
        )
      }
    >
      {rule ? (
        <p>{describeQuoteRule(rule)} Lines at a contract's price do not count.</p>
      ) : (
        <Muted>Any amount can be ordered without asking for quotes.</Muted>
      )}
      {open && <RuleDialog rule={rule} onClose={() => setOpen(false)} />}
    </Panel>
  );
}
