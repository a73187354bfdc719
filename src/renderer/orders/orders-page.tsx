import { Package, Search, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { OrderList } from '../../domain/api/orders.ts';
import { isoDate, parseTypedDate } from '../../domain/dates.ts';
import { sumOf } from '../../domain/money.ts';
import { ORDER_STATUSES } from '../../domain/order.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridPath } from '../app/paths.ts';
import {
  Button,
  ButtonLink,
  Card,
  DateField,
  EmptyState,
  Page,
  Pagination,
  Stack,
  Tabs,
  TextField,
} from '../ui/index.ts';
import { STATUS_LABELS } from './labels.ts';
import { OrderCard } from './order-card.tsx';
import styles from './orders-page.module.css';

const LISTS = ['Unsent', ...ORDER_STATUSES] as const;
type List = (typeof LISTS)[number];

function tabsOf({ counts }: OrderList, current: List | undefined) {
  return [
    { value: 'All' as const, label: 'All', count: sumOf(LISTS, (list) => counts[list]) },
    ...LISTS.filter((list) => list !== 'Unsent' || counts.Unsent > 0 || current === list).map(
      (list) => ({
        value: list,
        label: list === 'Unsent' ? 'Not sent yet' : STATUS_LABELS[list],
        count: counts[list],
      }),
    ),
  ];
}

function NoOrders({ onClear }: { onClear: (() => void) | null }): ReactNode {
  if (useDesk('app.historyIsWhole').data === false) {
    return (
      <Card>
        <EmptyState icon={Package} title="None among the orders downloaded so far" />
      </Card>
    );
  }
  return (
    <Card>
      {onClear ? (
        <EmptyState
          icon={SearchX}
          title="No orders match"
          action={<Button onClick={onClear}>Show all orders</Button>}
        />
      ) : (
        <EmptyState
          icon={Package}
          title="No orders yet"
          action={
            <ButtonLink variant="primary" to={gridPath()}>
              Browse products
            </ButtonLink>
          }
        >
          Your company's orders appear here, with their progress.
        </EmptyState>
      )}
    </Card>
  );
}

export function OrdersPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  // The address changes a moment after a key press, too late to hold the text of a box.
  const [typed, setTyped] = useState<string | null>(null);
  const read = (name: string): string => params.get(name) ?? '';
  function date(name: string): string | undefined {
    const day = parseTypedDate(read(name));
    return day === null ? undefined : isoDate(day);
  }
  const status = LISTS.find((list) => list === read('status'));
  const filter = { status, text: read('q'), from: date('from'), to: date('to') };
  const backwards = filter.from && filter.to && filter.to < filter.from;
  const page = Math.trunc(Number(read('page'))) || 1;
  const orders = useDesk('orders.list', { ...filter, page }, { keepPrevious: true });

  function show(name: string, value: string, replace = false): void {
    // The window's address is ahead of `params` when changes come quickly.
    const next = new URLSearchParams(window.location.search);
    next.delete('page');
    if (value === '') next.delete(name);
    else next.set(name, value);
    setParams(next, { replace, preventScrollReset: name !== 'page' });
  }

  return (
    <Page title="My Orders" crumbs={[{ label: 'My Orders' }]}>
      <div role="search" aria-label="Orders" className={styles.filters}>
        <TextField
          label="Find an order"
          type="search"
          placeholder="PO number, reference, cost centre, seller or product"
          leading={<Search size={16} />}
          value={typed ?? read('q')}
          onChange={({ target }) => {
            setTyped(target.value);
            show('q', target.value, true);
          }}
          onBlur={() => setTyped(null)}
        />
        <DateField label="From" value={read('from')} onChange={(day) => show('from', day, true)} />
        <DateField
          label="To"
          value={read('to')}
          error={backwards ? 'The end is before the start.' : null}
          onChange={(day) => show('to', day, true)}
        />
      </div>
      <Loaded query={orders}>
        {(list) => (
          <Tabs
            label="Order status"
            tabs={tabsOf(list, status)}
            value={status ?? 'All'}
            onChange={(value) => show('status', value === 'All' ? '' : value)}
          >
            <Stack gap={3}>
              {list.orders.map((order) => (
                <OrderCard key={order.id} order={order} />
              ))}
              {list.total === 0 && (
                <NoOrders
                  onClear={Object.values(filter).some(Boolean) ? () => setParams({}) : null}
                />
              )}
              <Pagination
                page={list.page}
                pageCount={list.pageCount}
                onChange={(next) => show('page', String(next))}
              />
            </Stack>
          </Tabs>
        )}
      </Loaded>
    </Page>
  );
}
