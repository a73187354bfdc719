import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BridgeFile } from '../../../domain/api/app.ts';
import type { Output } from '../../../domain/api/index.ts';
import {
  oneLine,
  outcomeOf,
  TOTAL_LABELS,
  UNCHECKED,
  type BankStatementPlan,
} from '../../../domain/bank/credit.ts';
import { BANK_STATEMENT_LIMITS } from '../../../domain/bank/statement.ts';
import { formatLongDate, parseIsoDate } from '../../../domain/dates.ts';
import { countOf, formatRupees } from '../../../domain/money.ts';
import { useDeskAction } from '../../app/desk.ts';
import {
  Button,
  Dialog,
  DialogActions,
  FileButton,
  Muted,
  Notice,
  Row,
  Stack,
  Table,
  toast,
} from '../../ui/index.ts';
import { usePaging } from '../../ui/paging.tsx';
import styles from './bank.module.css';

const CREDITS_A_PAGE = 6;
const KINDS = Object.keys(TOTAL_LABELS) as (keyof typeof TOTAL_LABELS)[];

const day = (date: string): string => formatLongDate(parseIsoDate(date)!);

function Preview({
  from,
  to,
  credits,
  withdrawals,
  balanceChecked,
  totals,
}: BankStatementPlan): ReactNode {
  const newFirst = credits.toSorted((a, b) => Number(a.isRepeat) - Number(b.isRepeat));
  const { shown, pages } = usePaging(newFirst, CREDITS_A_PAGE);
  return (
    <Stack gap={3}>
      <Muted>
        {from === to ? day(to) : `${day(from)} to ${day(to)}`}: {countOf(credits.length, 'credit')},
        and {countOf(withdrawals, 'withdrawal')} passed over.
        {balanceChecked && ' The balances add up.'}
      </Muted>
      {!balanceChecked && <Notice tone="warning">{UNCHECKED}</Notice>}
      <Row>
        {KINDS.filter((kind) => totals[kind] > 0).map((kind) => (
          <span key={kind} className={styles.total}>
            {TOTAL_LABELS[kind]} <strong>{formatRupees(totals[kind])}</strong>
          </span>
        ))}
      </Row>
      {credits.length > 0 && (
        <Table label="Credits in the statement">
          <thead>
            <tr>
              <th scope="col">Date</th>
              <th scope="col">Narration</th>
              <th scope="col" className={styles.amount}>
                Amount
              </th>
              <th scope="col">Outcome</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((credit) => (
              <tr key={credit.id}>
                <td className={styles.day}>{day(credit.date)}</td>
                <td className={styles.narration}>{oneLine(credit.narration)}</td>
                <td className={styles.amount}>{formatRupees(credit.amount)}</td>
                <td>{outcomeOf(credit)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {pages}
    </Stack>
  );
}

/** Shows what a statement would pay before any of it is recorded. */
export function LoadButton(): ReactNode {
  const [reading, setReading] = useState<{ file: BridgeFile; plan: Output<'bank.preview'> } | null>(
    null,
  );
  const preview = useDeskAction('bank.preview');
  const load = useDeskAction('bank.load', {
    onDone: ({ matched, left }) =>
      toast.success(
        `Recorded ${formatRupees(matched)} on orders.${left > 0 ? ` ${formatRupees(left)} is left to match.` : ''}`,
      ),
  });
  const close = (): void => setReading(null);
  const read = (file: BridgeFile): void =>
    preview.mutate({ file }, { onSuccess: (plan) => setReading({ file, plan }) });
  const count = reading?.plan.credits.filter(({ isRepeat }) => !isRepeat).length ?? 0;

  function record(file: BridgeFile, seen: string): void {
    load.mutate({ file, seen }, { onSuccess: close, onError: () => read(file) });
  }

  return (
    <>
      <FileButton
        variant="primary"
        icon={Upload}
        accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
        maxBytes={BANK_STATEMENT_LIMITS.bytes}
        busy={preview.isPending && !reading}
        onFile={read}
      >
        Load a statement
      </FileButton>
      {reading && (
        <Dialog
          size="xl"
          title="Check the statement"
          description={reading.file.name}
          onClose={close}
        >
          <Preview {...reading.plan} />
          <DialogActions>
            <Button disabled={load.isPending} onClick={close}>
              {count > 0 ? 'Cancel' : 'Close'}
            </Button>
            {count > 0 && (
              <Button
                variant="primary"
                busy={load.isPending || preview.isPending}
                onClick={() => record(reading.file, reading.plan.digest)}
              >
                Record {countOf(count, 'credit')}
              </Button>
            )}
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}
