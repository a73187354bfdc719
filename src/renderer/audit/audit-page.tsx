import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  AUDIT_LOGS,
  AUDIT_SUBJECTS,
  CHAIN_ENTRY,
  type AuditEntry,
  type AuditLog,
} from '../../domain/audit.ts';
import {
  approvalRoute,
  consoleOrderRoute,
  consoleTicketRoute,
  contractRoute,
  CREDIT_ROUTE,
  indentRoute,
  orderRoute,
  quoteRoute,
  runRoute,
  SELLER_ORDER_ROUTE,
  sellerReviewRoute,
} from '../../domain/routes.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ChoiceFilter, DayFilters, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { EmptyState, Page } from '../ui/index.ts';

const TITLES: Record<AuditLog, string> = {
  company: 'Audit log',
  seller: 'Account log',
  operations: 'Operators’ log',
};

const LISTED: Record<AuditLog, string> = {
  company: 'Orders, approvals and changes to the team, budgets and sites are listed here.',
  seller: 'What your members do, and what the marketplace does to your account, is listed here.',
  operations: 'All that operators do, here or on the command line, is listed here.',
};

function pathOf(log: AuditLog, { subject, key, name }: AuditEntry): string | null {
  if (log === 'seller') return subject === 'order' ? `${SELLER_ORDER_ROUTE}/${key}` : null;
  if (log === 'operations') {
    if (subject === 'ticket') return consoleTicketRoute(key);
    if (subject === 'seller') return sellerReviewRoute(key);
    return subject === 'order' ? consoleOrderRoute(key) : null;
  }
  if (subject === 'order') return orderRoute(key);
  if (subject === 'credit') return CREDIT_ROUTE.company;
  if (subject === 'contract') return contractRoute('company', key);
  if (subject === 'quote') return quoteRoute(key);
  if (subject === 'run') return runRoute(key);
  if (subject === 'indent') return indentRoute(key);
  return subject === 'approval' && !name.startsWith(CHAIN_ENTRY) ? approvalRoute(key) : null;
}

const columnsOf = (log: AuditLog): Column<AuditEntry>[] => [
  { id: 'at', title: 'When', type: 'time', value: ({ at }) => at },
  { id: 'by', title: 'Who', value: ({ by }) => by },
  { id: 'subject', title: 'Kind', value: ({ subject }) => AUDIT_SUBJECTS[subject] },
  {
    id: 'name',
    title: 'Record',
    sortable: false,
    wraps: true,
    value: ({ name }) => name,
    cell: (entry) => {
      const path = pathOf(log, entry);
      return path ? <Link to={path}>{entry.name}</Link> : entry.name;
    },
  },
  { id: 'action', title: 'What was done', sortable: false, wraps: true, value: (e) => e.action },
  { id: 'detail', title: 'Details', sortable: false, wraps: true, value: ({ detail }) => detail },
  { id: 'uid', title: 'User id', hidden: true, value: ({ uid }) => uid },
];

function LogPage({ log }: { log: AuditLog }): ReactNode {
  const view = useTableView('-at');
  const filters = {
    log,
    subject: view.choice('kind', AUDIT_SUBJECTS),
    by: view.filter('by'),
    from: view.day('from'),
    to: view.day('to'),
  };
  const entries = useDesk('audit.list', { ...view.query, ...filters }, { keepPrevious: true });
  return (
    <Page
      width="wide"
      title={TITLES[log]}
      description="Who did what, and when. The marketplace writes it, and no user can change it."
    >
      <Loaded query={entries}>
        {(paged) => (
          <WorkTable
            label={TITLES[log]}
            view={view}
            columns={columnsOf(log)}
            rowId={({ id }) => id}
            paged={paged}
            load={(query) => callDesk('audit.list', { ...query, ...filters })}
            filters={
              <>
                <ChoiceFilter view={view} name="kind" label="Kind" options={AUDIT_LOGS[log]} />
                <ChoiceFilter
                  view={view}
                  name="by"
                  label="Who"
                  options={Object.fromEntries(paged.people.map((name) => [name, name]))}
                />
                <DayFilters view={view} />
              </>
            }
            empty={
              <EmptyState icon={ScrollText} title="Nothing has been done yet">
                {LISTED[log]}
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

export const AuditPage = (): ReactNode => <LogPage log="company" />;
export const SellerAuditPage = (): ReactNode => <LogPage log="seller" />;
export const OperatorsAuditPage = (): ReactNode => <LogPage log="operations" />;
