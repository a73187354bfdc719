import { Banknote, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { sumOf } from '../../domain/money.ts';
import {
  cashOf,
  linesOfRun,
  RUN_STATES,
  runState,
  type Run,
} from '../../domain/payment-runs/run.ts';
import { NEW_RUN_ROUTE, runRoute } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { useMay } from '../app/pages.ts';
import { ChoiceFilter, DeskTable, useTableView, type Column } from '../tables/index.ts';
import { Button, ButtonLink, EmptyState, Page } from '../ui/index.ts';
import { RunBadge } from './parts.tsx';
import { TdsDialog } from './tds-dialog.tsx';

const COLUMNS: Column<Run>[] = [
  {
    id: 'number',
    title: 'Run',
    value: ({ number }) => number,
    cell: ({ id, number }) => <Link to={runRoute(id)}>{number}</Link>,
  },
  { id: 'at', title: 'Made', type: 'date', value: ({ at }) => at },
  { id: 'by', title: 'By', sortable: false, value: ({ madeBy }) => madeBy.name },
  {
    id: 'payees',
    title: 'Payees',
    sortable: false,
    share: 100,
    value: ({ transfers }) => transfers.map(({ payee }) => payee.name).join(', '),
  },
  {
    id: 'tds',
    title: 'TDS',
    type: 'amount',
    sortable: false,
    value: (run) => sumOf(linesOfRun(run), ({ tds }) => tds),
  },
  { id: 'amount', title: 'Transfers', type: 'amount', value: (run) => cashOf(linesOfRun(run)) },
  {
    id: 'state',
    title: 'Status',
    sortable: false,
    value: (run) => RUN_STATES[runState(run)],
    cell: (run) => <RunBadge state={runState(run)} />,
  },
];

export function RunsPage(): ReactNode {
  const view = useTableView('-at');
  const state = view.choice('status', RUN_STATES);
  const tds = useDesk('runs.tds').data;
  const [isSetting, setSetting] = useState(false);
  const mayPay = useMay('pay');
  return (
    <Page
      width="wide"
      title="Payment runs"
      description="Finance picks what to pay, a second person approves it, and the bank gets one sheet."
      actions={
        mayPay &&
        tds && (
          <>
            <Button onClick={() => setSetting(true)}>
              TDS: {tds.isOn ? `${tds.rate}%` : 'off'}
            </Button>
            <ButtonLink variant="primary" icon={Plus} to={NEW_RUN_ROUTE}>
              New run
            </ButtonLink>
          </>
        )
      }
    >
      <DeskTable
        call="runs.list"
        input={{ state }}
        label="Payment runs"
        view={view}
        columns={COLUMNS}
        rowId={({ id }) => id}
        searchHint="Run, payee, invoice or UTR"
        filters={<ChoiceFilter view={view} name="status" label="Status" options={RUN_STATES} />}
        empty={
          <EmptyState icon={Banknote} title="No payment runs yet">
            A run pays invoices that have matched their order and goods receipt.
          </EmptyState>
        }
      />
      {isSetting && tds && <TdsDialog settings={tds} onClose={() => setSetting(false)} />}
    </Page>
  );
}
