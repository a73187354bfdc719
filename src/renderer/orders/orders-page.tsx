import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OrderChoices, OrderCounts } from '../../domain/api/orders.ts';
import { formatCount } from '../../domain/money.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridRoute } from '../app/paths.ts';
import { PurchaseOrdersButton } from '../documents/document-buttons.tsx';
import { ChoiceFilter, DayFilters, useTableView, WorkTable } from '../tables/index.ts';
import { ButtonLink, EmptyState, Page } from '../ui/index.ts';
import { STATUS_LABELS } from './labels.ts';
import { ORDER_COLUMNS } from './order-columns.tsx';

const STATUSES = { Unsent: 'Not sent yet', ...STATUS_LABELS };
const ONLY = { late: 'Late', unpaid: 'Payment due' };
const CHOICES: [name: keyof OrderChoices, label: string][] = [
  ['seller', 'Seller'],
  ['site', 'Site'],
  ['costCentre', 'Cost centre'],
  ['buyer', 'Buyer'],
];

function statusOptions(counts: OrderCounts): Record<string, string> {
  return Object.fromEntries(
    Object.entries(STATUSES).map(([status, label]) => [
      status,
      `${label} (${formatCount(counts[status as keyof OrderCounts])})`,
    ]),
  );
}

function NoOrders(): ReactNode {
  if (useDesk('app.historyIsWhole').data === false)
    return <EmptyState icon={Package} title="None among the orders downloaded so far" />;
  return (
    <EmptyState
      icon={Package}
      title="No orders yet"
      action={
        <ButtonLink variant="primary" to={gridRoute()}>
          Browse products
        </ButtonLink>
      }
    >
      Your company's orders appear here, with their progress.
    </EmptyState>
  );
}

export function OrdersPage(): ReactNode {
  const view = useTableView('-placedAt');
  const filters = {
    ...Object.fromEntries(CHOICES.map(([name]) => [name, view.filter(name)])),
    status: view.choice('status', STATUSES),
    only: view.choice('only', ONLY),
    from: view.day('from'),
    to: view.day('to'),
  };
  const orders = useDesk('orders.table', { ...view.query, ...filters }, { keepPrevious: true });
  const choices = useDesk('orders.choices').data;

  return (
    <Page width="wide" title="My Orders">
      <Loaded query={orders}>
        {(paged) => (
          <WorkTable
            label="Orders"
            view={view}
            columns={ORDER_COLUMNS}
            rowId={({ id }) => id}
            paged={paged}
            load={(query) => callDesk('orders.table', { ...query, ...filters })}
            searchHint="PO, reference, product, item code or invoice"
            filters={
              <>
                <DayFilters view={view} />
                <ChoiceFilter
                  view={view}
                  name="status"
                  label="Status"
                  options={statusOptions(paged.counts)}
                />
                {CHOICES.map(([name, label]) => (
                  <ChoiceFilter
                    key={name}
                    view={view}
                    name={name}
                    label={label}
                    options={choices?.[name] ?? {}}
                  />
                ))}
                <ChoiceFilter view={view} name="only" label="Show" options={ONLY} />
              </>
            }
            actions={(selected) => <PurchaseOrdersButton ids={selected.map(({ id }) => id)} />}
            empty={<NoOrders />}
          />
        )}
      </Loaded>
    </Page>
  );
}
