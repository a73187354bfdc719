import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Figure, SpendOrderPage, SpendOverview } from '../../domain/api/finance.ts';
import { formatDate } from '../../domain/dates.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { orderRoute } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { STATUS_LABELS } from '../orders/labels.ts';
import { Dialog, Headings, Muted, Pagination, Stack, Table } from '../ui/index.ts';
import { MEASURE_LABELS } from './labels.ts';
import styles from './spend.module.css';
import type { SpendView } from './use-spend-view.ts';

function OrdersTable({ found, label }: { found: SpendOrderPage; label: string }): ReactNode {
  return (
    <Table label="Orders" dense>
      <thead>
        <tr>
          <Headings titles={['PO number', 'Placed', 'Seller', 'Cost centre', 'Status']} />
          <th scope="col" data-numeric>
            {label}
          </th>
        </tr>
      </thead>
      <tbody>
        {found.orders.map((order) => (
          <tr key={order.id}>
            <th scope="row" className={styles.poNumber}>
              <Link to={orderRoute(order.id)}>{order.poNumber}</Link>
            </th>
            <td>{formatDate(order.placedAt)}</td>
            <td>{order.seller}</td>
            <td>{order.costCentre}</td>
            <td>{STATUS_LABELS[order.status]}</td>
            <td data-numeric>{formatRupees(order.amount)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={5}>
            {countOf(found.count, 'order')}
          </th>
          <td data-numeric>{formatRupees(found.amount)}</td>
        </tr>
      </tfoot>
    </Table>
  );
}

interface OrdersDialogProps {
  figure: Figure;
  report: SpendOverview;
  view: SpendView;
}

export function OrdersDialog({ figure, report, view }: OrdersDialogProps): ReactNode {
  const query = useDesk(
    'spend.orders',
    { ...figure, scope: view.scope, page: view.page },
    { keepPrevious: true },
  );
  const label = MEASURE_LABELS[figure.measure];
  const group = report.groups[view.dimension].find(({ key }) => key === figure.group?.key);
  return (
    <Dialog
      size="xl"
      title={group ? `${label}: ${group.label}` : label}
      description="What each order adds to this figure."
      onClose={view.closeFigure}
    >
      <Loaded query={query}>
        {(found) =>
          found.count === 0 ? (
            <Muted>No order adds anything in this period.</Muted>
          ) : (
            <Stack>
              <OrdersTable found={found} label={label} />
              <Pagination page={found.page} pageCount={found.pageCount} onChange={view.setPage} />
            </Stack>
          )
        }
      </Loaded>
    </Dialog>
  );
}
