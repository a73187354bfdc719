import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { BANK_STATEMENT_LIMITS } from '../../domain/bank/statement.ts';
import { isoDate, parseIsoDate } from '../../domain/dates.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import type { Finding } from '../../domain/payment-runs/bank-files.ts';
import { cashOf, type Run } from '../../domain/payment-runs/run.ts';
import { TRANSFER_REFERENCES } from '../../domain/payment.ts';
import { Refusal } from '../../domain/refusal.ts';
import { callDesk, useDeskAction } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { DateField, Dialog, FieldRow, FileButton, Row, TextField, toast } from '../ui/index.ts';

function hintOf(finding: Finding | undefined): string | undefined {
  if (!finding || 'problem' in finding) return finding?.problem;
  return finding.isCertain
    ? 'From the statement.'
    : 'From the statement, by amount and payee only. Check it.';
}

function checkReference(typed: string): string | true {
  return (
    typed.trim() === '' ||
    (TRANSFER_REFERENCES.bank.safeParse(typed).error?.issues[0]?.message ?? true)
  );
}

export function ReferencesDialog({ run, onClose }: { run: Run; onClose(): void }): ReactNode {
  const [findings, setFindings] = useState<Finding[]>([]);
  const read = useDeskAction('runs.readStatement');
  const blank = run.transfers.map(() => ({ reference: '', date: isoDate(Date.now()) }));
  const form = useForm({ defaultValues: { sent: blank } });
  const due = [...run.transfers.entries()].filter(([, { state }]) => state === 'due');

  function fill(found: Finding[]): void {
    setFindings(found);
    for (const each of found) {
      if ('problem' in each) continue;
      form.setValue(`sent.${each.transfer}.reference`, each.reference);
      form.setValue(`sent.${each.transfer}.date`, each.date);
    }
  }

  async function record({ sent }: { sent: typeof blank }): Promise<void> {
    const payments = due
      .map(([transfer]) => ({ transfer, ...sent[transfer]! }))
      .filter(({ reference }) => reference.trim() !== '');
    if (payments.length === 0) throw new Refusal('invalid', 'Enter at least one reference.');
    await callDesk('runs.pay', { id: run.id, payments });
    toast.success(`${countOf(payments.length, 'transfer')} recorded`);
    onClose();
  }

  return (
    <Dialog
      size="lg"
      title="Record the bank’s references"
      description="Leave out a transfer that has not gone yet."
      onClose={onClose}
    >
      <Form form={form} onSubmit={record}>
        <Row>
          <FileButton
            icon={Upload}
            accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
            maxBytes={BANK_STATEMENT_LIMITS.bytes}
            busy={read.isPending}
            onFile={(file) => read.mutate({ id: run.id, file }, { onSuccess: fill })}
          >
            Fill from a bank statement
          </FileButton>
        </Row>
        {due.map(([at, { payee, lines }]) => (
          <FieldRow key={at}>
            <TextField
              label={`UTR of ${formatRupees(cashOf(lines))} to ${payee.name}`}
              hint={hintOf(findings.find(({ transfer }) => transfer === at))}
              error={form.formState.errors.sent?.[at]?.reference}
              {...form.register(`sent.${at}.reference`, { validate: checkReference })}
            />
            <Controller
              name={`sent.${at}.date`}
              control={form.control}
              rules={{ validate: (day) => parseIsoDate(day) !== null || 'Enter the day.' }}
              render={({ field: { value, onChange }, fieldState: { error } }) => (
                <DateField label="Paid on" value={value} error={error} onChange={onChange} />
              )}
            />
          </FieldRow>
        ))}
        <FormActions submit="Record as paid" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
