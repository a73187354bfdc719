import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { CompanyOrder } from '../../../domain/api/console.ts';
import { formatDate } from '../../../domain/dates.ts';
import { formatRupees } from '../../../domain/money.ts';
import { paymentStatus } from '../../../domain/payment.ts';
import { sellerName } from '../../../domain/product.ts';
import { consoleOrderRoute } from '../../../domain/routes.ts';
import { StatusBadge } from '../../orders/status-badge.tsx';
import { Headings, Panel, Table } from '../../ui/index.ts';

export function OrdersPanel({
  title,
  orders,
}: {
  title: string;
  orders: CompanyOrder[];
}): ReactNode {
  if (orders.length === 0) return null;
  return (
    <Panel flush title={title}>
      <Table label={title}>
        <thead>
          <tr>
            <Headings titles={['Order', 'Placed', 'Company', 'Seller', 'Status', 'Payment']} />
            <th scope="col" data-numeric>
              Total
            </th>
          </tr>
        </thead>
        <tbody>
          {orders.map(({ order, company }) => (
            <tr key={order.id}>
              <td>
                <Link to={consoleOrderRoute(order.id)}>{order.poNumber}</Link>
              </td>
              <td>{formatDate(order.placedAt)}</td>
              <td>{company.name}</td>
              <td>{sellerName(order.seller)}</td>
              <td>
                <StatusBadge order={order} />
              </td>
              <td>{paymentStatus(order)}</td>
              <td data-numeric>{formatRupees(order.totals.total)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
