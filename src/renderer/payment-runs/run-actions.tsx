import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { RunView } from '../../domain/api/payment-runs.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { cashOf, linesOfRun, mayBeCancelled, runState } from '../../domain/payment-runs/run.ts';
import { callDesk, useDeskAction } from '../app/desk.ts';
import { useMay } from '../app/pages.ts';
import { useSession } from '../app/session.ts';
import { askToConfirm, Button, saveFile } from '../ui/index.ts';
import { ReasonDialog, type Refusing } from './parts.tsx';
import { ReferencesDialog } from './references-dialog.tsx';

const FORMATS = [
  ['xlsx', 'Bank sheet'],
  ['csv', 'CSV'],
] as const;

export function RunActions({ run }: { run: RunView }): ReactNode {
  const { id, number, exportedAt } = run;
  const [step, setStep] = useState<Refusing | null>(null);
  const [isRecording, setRecording] = useState(false);
  const approve = useDeskAction('runs.approve');
  const sheet = useDeskAction('runs.export', { onDone: saveFile });
  const mayPay = useMay('pay');
  const decides = useSession()?.uid !== run.madeBy.uid && run.stage === 'waiting';
  const pays = mayPay && runState(run) === 'approved';

  const rejection: Refusing = {
    title: `Reject ${number}?`,
    description: 'Its invoices are open again.',
    label: 'Reject',
    send: (reason) => callDesk('runs.reject', { id, reason }),
  };
  const cancellation: Refusing = {
    title: `Cancel ${number}?`,
    description: exportedAt
      ? 'Its sheet was exported. Make sure that the bank pays none of it, as its invoices are open again.'
      : 'Its invoices are open again.',
    label: 'Cancel run',
    keep: 'Keep the run',
    send: (reason) => callDesk('runs.cancel', { id, reason }),
  };

  async function confirmApproval(): Promise<void> {
    const body = `${formatRupees(cashOf(linesOfRun(run)))} to ${countOf(run.transfers.length, 'payee')}.`;
    if (await askToConfirm({ title: `Approve ${number}?`, body, confirmLabel: 'Approve' }))
      approve.mutate({ id });
  }

  async function save(format: 'xlsx' | 'csv'): Promise<void> {
    const again = exportedAt && {
      title: 'Export it again?',
      body: `It was exported on ${formatDateTime(exportedAt)}. A bank that gets both sheets pays twice.`,
      confirmLabel: 'Export again',
    };
    if (!again || (await askToConfirm(again))) sheet.mutate({ id, format });
  }

  return (
    <>
      {mayPay && mayBeCancelled(run) && (
        <Button onClick={() => setStep(cancellation)}>Cancel run</Button>
      )}
      {decides && (
        <>
          <Button onClick={() => setStep(rejection)}>Reject</Button>
          <Button
            variant="primary"
            disabled={run.changes.length > 0}
            busy={approve.isPending}
            onClick={() => void confirmApproval()}
          >
            Approve
          </Button>
        </>
      )}
      {pays && (
        <>
          {FORMATS.map(([format, label]) => (
            <Button
              key={format}
              icon={Download}
              disabled={sheet.isPending}
              onClick={() => void save(format)}
            >
              {label}
            </Button>
          ))}
          <Button variant="primary" onClick={() => setRecording(true)}>
            Record references
          </Button>
        </>
      )}
      {step && <ReasonDialog step={step} onClose={() => setStep(null)} />}
      {isRecording && <ReferencesDialog run={run} onClose={() => setRecording(false)} />}
    </>
  );
}
