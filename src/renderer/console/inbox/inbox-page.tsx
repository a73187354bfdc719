import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Output } from '../../../domain/api/index.ts';
import { formatDateTime } from '../../../domain/dates.ts';
import { INBOX_KINDS } from '../../../domain/inbox.ts';
import { formatCount, sumOf } from '../../../domain/money.ts';
import { callDesk, useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { ChoiceFilter, useTableView, WorkTable, type Column } from '../../tables/index.ts';
import { Badge, EmptyState, Page } from '../../ui/index.ts';
import { closingStep, StepButton } from './step.tsx';

type Entry = Output<'console.inbox'>['rows'][number];

const DEADLINES = { overdue: 'Overdue' };

const COLUMNS: Column<Entry>[] = [
  { id: 'at', title: 'Since', type: 'time', value: ({ at }) => at },
  { id: 'kind', title: 'Kind', wraps: true, value: ({ kind }) => INBOX_KINDS[kind] },
  {
    id: 'title',
    title: 'About',
    sortable: false,
    share: 50,
    value: ({ title }) => title,
    cell: ({ title, path }) => <Link to={path}>{title}</Link>,
  },
  { id: 'detail', title: 'Details', sortable: false, share: 50, value: ({ detail }) => detail },
  { id: 'amount', title: 'Amount', type: 'amount', value: ({ amount }) => amount },
  {
    id: 'due',
    title: 'Due',
    type: 'time',
    value: ({ due }) => due,
    cell: ({ due, isOverdue }) => (
      <>
        <div>{formatDateTime(due)}</div>
        {isOverdue && <Badge tone="danger">Overdue</Badge>}
      </>
    ),
  },
  { id: 'subject', title: 'ID', hidden: true, value: ({ subject }) => subject },
];

function closeEnquiries(selected: Entry[]): ReactNode {
  const ids = selected.map(({ id }) => id);
  return (
    selected.every(({ kind }) => kind === 'enquiry') && (
      <StepButton step={closingStep('Close enquiries', ids)} />
    )
  );
}

export function InboxPage(): ReactNode {
  const view = useTableView('at');
  const filters = {
    kind: view.choice('kind', INBOX_KINDS),
    overdue: view.choice('due', DEADLINES) === 'overdue',
  };
  const inbox = useDesk('console.inbox', { ...view.query, ...filters }, { keepPrevious: true });
  const counts = inbox.data?.counts ?? [];
  const total = (of: 'count' | 'overdue'): string => formatCount(sumOf(counts, (each) => each[of]));
  const kinds = counts.map(
    ({ kind, count }) => [kind, `${INBOX_KINDS[kind]} (${formatCount(count)})`] as const,
  );
  return (
    <Page
      width="wide"
      title="Inbox"
      description={
        counts.length > 0 ? `${total('count')} waiting, ${total('overdue')} overdue.` : undefined
      }
    >
      <Loaded query={inbox}>
        {(paged) => (
          <WorkTable
            label="Inbox"
            view={view}
            columns={COLUMNS}
            rowId={({ id }) => id}
            paged={paged}
            load={(query) => callDesk('console.inbox', { ...query, ...filters })}
            actions={closeEnquiries}
            filters={
              <>
                <ChoiceFilter
                  view={view}
                  name="kind"
                  label="Kind"
                  options={{
                    ...(filters.kind && { [filters.kind]: INBOX_KINDS[filters.kind] }),
                    ...Object.fromEntries(kinds),
                  }}
                />
                <ChoiceFilter view={view} name="due" label="Deadline" options={DEADLINES} />
              </>
            }
            empty={
              <EmptyState icon={Inbox} title="Nothing is waiting">
                Sellers, products, payments, refunds and buyers’ questions come here.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
