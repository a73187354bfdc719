import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AUDIT_SUBJECTS, CHAIN_ENTRY, type AuditEntry } from '../../domain/audit.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { indentPath } from '../app/paths.ts';
import { orderPath } from '../orders/labels.ts';
import { ChoiceFilter, DayFilters, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { approvalPath } from '../team/paths.ts';
import { EmptyState, Page } from '../ui/index.ts';

function pathOf({ subject, key, name }: AuditEntry): string | null {
  if (subject === 'order') return orderPath(key);
  if (subject === 'indent') return indentPath(key);
  return subject === 'approval' && !name.startsWith(CHAIN_ENTRY) ? approvalPath(key) : null;
}

const COLUMNS: Column<AuditEntry>[] = [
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
      const path = pathOf(entry);
      return path ? <Link to={path}>{entry.name}</Link> : entry.name;
    },
  },
  { id: 'action', title: 'What was done', sortable: false, wraps: true, value: (e) => e.action },
  { id: 'detail', title: 'Details', sortable: false, wraps: true, value: ({ detail }) => detail },
  { id: 'uid', title: 'User id', hidden: true, value: ({ uid }) => uid },
];

export function AuditPage(): ReactNode {
  const view = useTableView('-at');
  const filters = {
    subject: view.choice('kind', AUDIT_SUBJECTS),
    by: view.filter('by'),
    from: view.day('from'),
    to: view.day('to'),
  };
  const log = useDesk('audit.list', { ...view.query, ...filters }, { keepPrevious: true });
  return (
    <Page
      width="wide"
      title="Audit log"
      description="Who did what, and when. The marketplace writes it, and no user can change it."
    >
      <Loaded query={log}>
        {(paged) => (
          <WorkTable
            label="Audit log"
            view={view}
            columns={COLUMNS}
            rowId={({ id }) => id}
            paged={paged}
            load={(query) => callDesk('audit.list', { ...query, ...filters })}
            filters={
              <>
                <ChoiceFilter view={view} name="kind" label="Kind" options={AUDIT_SUBJECTS} />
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
                Orders, approvals and changes to the team, budgets and sites are listed here.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
