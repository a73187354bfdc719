import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { requiredText } from '../../domain/fields.ts';
import { formatRupees } from '../../domain/money.ts';
import {
  cashOf,
  RUN_STATES,
  TRANSFER_STATES,
  type Remittance,
  type RunState,
  type TransferState,
} from '../../domain/payment-runs/run.ts';
import { Form, FormActions } from '../app/form.tsx';
import { Badge, Dialog, Headings, Table, TextField, type Tone } from '../ui/index.ts';

const TONES: Partial<Record<RunState | TransferState, Tone>> = {
  waiting: 'warning',
  approved: 'brand',
  sent: 'brand',
  partly: 'warning',
  paid: 'success',
  confirmed: 'success',
  failed: 'danger',
  denied: 'danger',
};

export function RunBadge({ state }: { state: RunState }): ReactNode {
  return <Badge tone={TONES[state]}>{RUN_STATES[state]}</Badge>;
}

export function TransferBadge({ state }: { state: TransferState }): ReactNode {
  return <Badge tone={TONES[state]}>{TRANSFER_STATES[state]}</Badge>;
}

interface LinesProps<Line> {
  label: string;
  lines: readonly Line[];
  nameOf?(line: Line): ReactNode;
}

/** What one transfer is made of. */
export function LinesTable<Line extends Remittance['lines'][number]>({
  label,
  lines,
  nameOf = ({ name }) => name,
}: LinesProps<Line>): ReactNode {
  const bases = lines.map((line) => ('tdsBase' in line ? Number(line.tdsBase) : 0));
  const hasBase = bases.some((base) => base > 0);
  return (
    <Table label={label}>
      <thead>
        <tr>
          <th scope="col">For</th>
          <Headings
            numeric
            titles={['Amount', ...(hasBase ? ['TDS base'] : []), 'TDS', 'In the transfer']}
          />
        </tr>
      </thead>
      <tbody>
        {lines.map((line, at) => (
          <tr key={at}>
            <td data-name>{nameOf(line)}</td>
            <td data-numeric>{formatRupees(line.amount)}</td>
            {hasBase && <td data-numeric>{bases[at]! > 0 && formatRupees(bases[at]!)}</td>}
            <td data-numeric>{line.tds > 0 && formatRupees(line.tds)}</td>
            <td data-numeric>{formatRupees(cashOf([line]))}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** A step that is taken only with a reason. */
export interface Refusing {
  title: string;
  description: string;
  label: string;
  /** Labels the way out, where the step is a cancellation. */
  keep?: string;
  send(reason: string): Promise<unknown>;
}

const reasonForm = z.object({ reason: requiredText() });

export function ReasonDialog({ step, onClose }: { step: Refusing; onClose(): void }): ReactNode {
  const form = useForm({ resolver: zodResolver(reasonForm), defaultValues: { reason: '' } });
  return (
    <Dialog title={step.title} description={step.description} onClose={onClose}>
      <Form form={form} onSubmit={({ reason }) => step.send(reason).then(onClose)}>
        <TextField
          label="Reason"
          error={form.formState.errors.reason}
          {...form.register('reason')}
        />
        <FormActions variant="danger" submit={step.label} cancel={step.keep} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
