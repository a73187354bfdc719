import { FilePlus2, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { IndentCard } from '../../domain/api/indents.ts';
import type { Company } from '../../domain/company.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import { INDENT_STATES, indentName, isUnderWay } from '../../domain/indent.ts';
import { may } from '../../domain/roles.ts';
import { indentRoute, NEW_INDENT_ROUTE } from '../../domain/routes.ts';
import { BusinessDetailsPanel } from '../account/business-details-panel.tsx';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ChoiceFilter, DeskTable, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { ButtonLink, EmptyState, Page, Tabs } from '../ui/index.ts';
import { Day, IndentBadge } from './marks.tsx';
import { OpenLines } from './open-lines.tsx';

const COLUMNS: Column<IndentCard>[] = [
  {
    id: 'number',
    title: 'Indent',
    value: indentName,
    cell: (card) => <Link to={indentRoute(card.id)}>{indentName(card)}</Link>,
  },
  { id: 'raisedAt', title: 'Raised', type: 'date', value: ({ raisedAt }) => raisedAt },
  { id: 'by', title: 'By', value: ({ raisedBy }) => raisedBy.name },
  { id: 'site', title: 'Site', value: ({ siteName }) => siteName },
  { id: 'goods', title: 'Goods', sortable: false, wraps: true, value: ({ summary }) => summary },
  {
    id: 'requiredBy',
    title: 'Required by',
    type: 'date',
    value: ({ requiredBy }) => parseIsoDate(requiredBy),
    cell: ({ requiredBy, state }) => <Day day={requiredBy} awaited={isUnderWay(state)} />,
  },
  {
    id: 'state',
    title: 'Status',
    sortable: false,
    value: ({ state }) => INDENT_STATES[state],
    cell: ({ state }) => <IndentBadge state={state} />,
  },
  { id: 'lines', title: 'Lines', type: 'number', hidden: true, value: (card) => card.lineCount },
  { id: 'costCentre', title: 'Cost centre', hidden: true, value: ({ costCentre }) => costCentre },
  { id: 'note', title: 'Note', hidden: true, value: ({ note }) => note },
];

/** What the user's and the company's tables have in common. */
function useIndentTable({ sites }: Company) {
  const view = useTableView('-raisedAt');
  const chosen = { state: view.choice('status', INDENT_STATES), siteId: view.filter('site') };
  const siteNames = Object.fromEntries(sites.map(({ id, name }) => [id, name]));
  const table = {
    view,
    rowId: ({ id }: IndentCard) => id,
    filters: (
      <>
        <ChoiceFilter view={view} name="status" label="Status" options={INDENT_STATES} />
        <ChoiceFilter view={view} name="site" label="Site" options={siteNames} />
      </>
    ),
    empty: (
      <EmptyState icon={Inbox} title="No indents yet">
        An indent asks the company's buyers for goods, from the catalogue or in plain words.
      </EmptyState>
    ),
  };
  return { table, chosen };
}

function OwnIndents({ company }: { company: Company }): ReactNode {
  const { table, chosen } = useIndentTable(company);
  const isChosen = ({ state, siteId }: IndentCard): boolean =>
    state === (chosen.state ?? state) && siteId === (chosen.siteId ?? siteId);
  return (
    <Loaded query={useDesk('indents.mine')}>
      {(cards) => (
        <WorkTable
          {...table}
          label="Your indents"
          columns={COLUMNS.filter(({ id }) => id !== 'by')}
          rows={cards.filter(isChosen)}
        />
      )}
    </Loaded>
  );
}

function AllIndents({ company }: { company: Company }): ReactNode {
  const { table, chosen } = useIndentTable(company);
  return (
    <DeskTable call="indents.list" input={chosen} {...table} label="Indents" columns={COLUMNS} />
  );
}

function Views({ company }: { company: Company }): ReactNode {
  const [params, setParams] = useSearchParams();
  const own = { value: 'mine', label: 'Raised by you', content: <OwnIndents company={company} /> };
  const all = { value: 'all', label: 'All indents', content: <AllIndents company={company} /> };
  const open = { value: 'open', label: 'To order', content: <OpenLines company={company} /> };
  if (!may(company.role, 'seeSpend')) return own.content;
  const tabs = may(company.role, 'order') ? [open, all, own] : [own, all];
  const shown = tabs.find(({ value }) => value === params.get('show')) ?? tabs[0]!;
  return (
    <Tabs label="Indents" tabs={tabs} value={shown.value} onChange={(show) => setParams({ show })}>
      {shown.content}
    </Tabs>
  );
}

export function IndentsPage(): ReactNode {
  return (
    <Page
      width="wide"
      title="Indents"
      actions={
        <ButtonLink variant="primary" icon={FilePlus2} to={NEW_INDENT_ROUTE}>
          Raise an indent
        </ButtonLink>
      }
    >
      <Loaded query={useDesk('company.get')}>
        {(company) => (company ? <Views company={company} /> : <BusinessDetailsPanel />)}
      </Loaded>
    </Page>
  );
}
