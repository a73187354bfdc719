import { ClipboardList, Plus, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { ListCard } from '../../domain/lists.ts';
import { listRoute, QUICK_ORDER_ROUTE } from '../../domain/routes.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { actionsColumn, Clipped, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { Badge, Button, ButtonLink, Dialog, EmptyState, Page, Row } from '../ui/index.ts';
import { LISTS_TITLE } from './labels.ts';
import styles from './lists.module.css';
import { describeMarks } from './marks.tsx';
import { NameForm } from './name-form.tsx';
import { ReorderButton } from './reorder.tsx';

const newsOf = (list: ListCard): string[] => describeMarks(list.priceDrops, list.backInStock);

const COLUMNS: Column<ListCard>[] = [
  {
    id: 'name',
    title: 'List',
    share: 100,
    value: ({ name }) => name,
    cell: ({ id, name }) => (
      <Clipped text={name}>
        <Link to={listRoute(id)}>{name}</Link>
      </Clipped>
    ),
  },
  {
    id: 'news',
    title: 'Since it was saved',
    value: (list) => newsOf(list).join(', '),
    cell: (list) => (
      <Row gap={1} className={styles.news}>
        {newsOf(list).map((news) => (
          <Badge key={news} tone="success">
            {news}
          </Badge>
        ))}
      </Row>
    ),
  },
  { id: 'lines', title: 'Lines', type: 'number', value: ({ lineCount }) => lineCount },
  { id: 'total', title: 'Total', type: 'amount', value: ({ total }) => total },
  { id: 'changed', title: 'Changed', type: 'date', value: ({ updatedAt }) => updatedAt },
  { id: 'by', title: 'By', value: ({ updatedBy }) => updatedBy },
  actionsColumn(
    ({ id, name, lineCount }) =>
      lineCount > 0 && <ReorderButton size="sm" variant="soft" source="list" id={id} name={name} />,
  ),
];

export function ListsPage(): ReactNode {
  const view = useTableView('name');
  const [naming, setNaming] = useState(false);
  const navigate = useNavigate();
  const stopNaming = (): void => setNaming(false);

  async function create(name: string): Promise<void> {
    await navigate(listRoute((await callDesk('lists.create', { name, items: [] })).id));
  }

  return (
    <Page
      title={LISTS_TITLE}
      description="What your company orders again and again."
      width="wide"
      actions={
        <Button icon={Plus} onClick={() => setNaming(true)}>
          New list
        </Button>
      }
    >
      <Loaded query={useDesk('lists.all')}>
        {(lists) => (
          <WorkTable
            label={LISTS_TITLE}
            view={view}
            columns={COLUMNS}
            rowId={({ id }) => id}
            rows={lists}
            empty={
              <EmptyState
                icon={ClipboardList}
                title="No lists yet"
                action={
                  <ButtonLink variant="primary" icon={Zap} to={QUICK_ORDER_ROUTE}>
                    Start from a spreadsheet
                  </ButtonLink>
                }
              >
                Save your cart, a quick order or a product to a list, and order it again in two
                presses.
              </EmptyState>
            }
          />
        )}
      </Loaded>
      {naming && (
        <Dialog size="sm" title="New list" onClose={stopNaming}>
          <NameForm
            label="Name"
            submitLabel="Create list"
            onSubmit={create}
            onCancel={stopNaming}
          />
        </Dialog>
      )}
    </Page>
  );
}
