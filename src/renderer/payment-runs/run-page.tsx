import { SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { RunView } from '../../domain/api/payment-runs.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { formatRupees } from '../../domain/money.ts';
import { modeOf } from '../../domain/payment-runs/bank-files.ts';
import { remedyFor } from '../../domain/payment-runs/claims.ts';
import { cashOf, linesOfRun, runState, type Run } from '../../domain/payment-runs/run.ts';
import { invoiceRoute, orderRoute, RUNS_ROUTE } from '../../domain/routes.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useMay } from '../app/pages.ts';
import {
  Button,
  ButtonLink,
  EmptyState,
  Muted,
  Notice,
  Page,
  Panel,
  Row,
  Stack,
} from '../ui/index.ts';
import { LinesTable, ReasonDialog, RunBadge, TransferBadge, type Refusing } from './parts.tsx';
import { RunActions } from './run-actions.tsx';

function TransferPanel({ run, at }: { run: Run; at: number }): ReactNode {
  const { payee, lines, narration, state, reference, reason } = run.transfers[at]!;
  const [isFailing, setFailing] = useState(false);
  const isApproved = run.stage === 'approved';
  const mayFail = useMay('pay') && isApproved && (state === 'due' || state === 'sent');
  const [cash, { holder, number, ifsc }] = [cashOf(lines), payee.bank];
  const settings = useDesk('app.settings').data;
  const mode = settings ? modeOf(cash, settings) : 'Transfer';
  const facts =
    cash === 0
      ? ['No money moves']
      : [`${mode} to ${holder}, ${number}, ${ifsc}`, `Our reference ${narration}`];
  const failure: Refusing = {
    title: `Mark the transfer to ${payee.name} as failed?`,
    description:
      'Do this if the bank has not paid it, or it came back. Its invoices are open again.',
    label: 'Mark as failed',
    send: (why) => callDesk('runs.fail', { id: run.id, transfer: at, reason: why }),
  };
  return (
    <Panel
      flush
      title={`${payee.name}: ${formatRupees(cash)}`}
      description={[...facts, reference && `UTR ${reference}`, reason].filter(Boolean).join(' · ')}
      actions={
        isApproved && (
          <>
            <TransferBadge state={state} />
            {mayFail && (
              <Button size="sm" onClick={() => setFailing(true)}>
                Mark as failed
              </Button>
            )}
          </>
        )
      }
    >
      <LinesTable
        label={`Paid to ${payee.name}`}
        lines={lines}
        nameOf={({ orderId, invoice, name, sellerName }) => (
          <>
            <Link to={invoice ? invoiceRoute(orderId, invoice) : orderRoute(orderId)}>{name}</Link>{' '}
            {payee.accountId === null && <Muted>{sellerName}</Muted>}
          </>
        )}
      />
      {isFailing && <ReasonDialog step={failure} onClose={() => setFailing(false)} />}
    </Panel>
  );
}

function RunDetails({ run }: { run: RunView }): ReactNode {
  const { number, madeBy, transfers, changes, events } = run;
  return (
    <Page
      crumbs={[{ label: 'Payment runs', to: RUNS_ROUTE }, { label: number }]}
      title={number}
      actions={<RunActions run={run} />}
    >
      <Row>
        <RunBadge state={runState(run)} />
        <strong>{formatRupees(cashOf(linesOfRun(run)))}</strong>
        <Muted>
          Made by {madeBy.name} on {formatDateTime(run.at)}.
          {run.stage === 'waiting' &&
            ' An approver, an admin or another member of finance decides.'}
        </Muted>
      </Row>
      {changes.length > 0 && (
        <Notice tone="warning" title="Changed since this run was made">
          {changes.map((change) => (
            <div key={change}>{change}</div>
          ))}
          <div>{remedyFor(run)}</div>
        </Notice>
      )}
      {transfers.map(({ narration }, at) => (
        <TransferPanel key={narration} run={run} at={at} />
      ))}
      <Panel title="History">
        <Stack gap={2}>
          {events.map(({ title, detail, by, at }, index) => (
            <div key={index}>
              {title}
              {detail && `: ${detail}`}{' '}
              <Muted>
                · {by}, {formatDateTime(at)}
              </Muted>
            </div>
          ))}
        </Stack>
      </Panel>
    </Page>
  );
}

export function RunPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('runs.get', { id })} skeleton={null}>
      {(run) =>
        run ? (
          <RunDetails run={run} />
        ) : (
          <Page>
            <EmptyState
              icon={SearchX}
              heading="h1"
              title="Payment run not found"
              action={<ButtonLink to={RUNS_ROUTE}>View all runs</ButtonLink>}
            >
              It may be another company’s, or still be on its way to this computer.
            </EmptyState>
          </Page>
        )
      }
    </Loaded>
  );
}
