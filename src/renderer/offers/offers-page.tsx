import { Coins } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { formatDate } from '../../domain/dates.ts';
import { countOf, formatCount, formatPrice } from '../../domain/money.ts';
import { POINT_REASONS, type PointsLedger } from '../../domain/points.ts';
import { PAYMENTS, POINTS } from '../../domain/policy.ts';
import { CHECKOUT_ROUTE, orderRoute } from '../../domain/routes.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridRoute } from '../app/paths.ts';
import { Columns } from '../checkout/columns.tsx';
import {
  Button,
  Card,
  EmptyState,
  Muted,
  Page,
  Pagination,
  Panel,
  Table,
  toast,
} from '../ui/index.ts';
import styles from './offers-page.module.css';

function Balance({ balance, expected }: PointsLedger): ReactNode {
  const navigate = useNavigate();
  async function spend(): Promise<void> {
    const { lineCount } = await callDesk('cart.totals');
    if (lineCount === 0)
      toast.info('Add products to your cart. Your points are applied at checkout.');
    await navigate(lineCount > 0 ? CHECKOUT_ROUTE : gridRoute());
  }
  return (
    <Card className={styles.balance}>
      <Coins size={28} />
      <div>
        <h2>{countOf(Math.max(0, balance), 'point')}</h2>
        <Muted>
          {balance < 0
            ? `Refunded goods had earned ${countOf(-balance, 'point')} that you had already used. Your next points make that up first.`
            : `Worth ${formatPrice(balance * POINTS.paisePerPoint)} on your next order.`}
          {expected > 0 && ` Orders under way will add ${formatCount(expected)}.`}
        </Muted>
      </div>
      {balance > 0 && (
        <Button variant="primary" onClick={spend}>
          Use Points Now
        </Button>
      )}
    </Card>
  );
}

function History({
  entries,
  page,
  pageCount,
  onPage,
}: PointsLedger & { onPage: (page: number) => void }): ReactNode {
  if (entries.length === 0) {
    return (
      <Card>
        <EmptyState icon={Coins} title="No points yet">
          Your company earns points when an order is delivered.
        </EmptyState>
      </Card>
    );
  }
  return (
    <Panel
      flush
      title="Points history"
      actions={<Pagination page={page} pageCount={pageCount} onChange={onPage} />}
    >
      <Table label="Points history">
        <thead>
          <tr>
            <th scope="col">Date</th>
            <th scope="col">Order</th>
            <th scope="col">Reason</th>
            <th scope="col" data-numeric>
              Points
            </th>
          </tr>
        </thead>
        <tbody>
          {entries.map(({ id, at, order, kind, points, unsent }) => (
            <tr key={id}>
              <td>{formatDate(at)}</td>
              <td>{order && <Link to={orderRoute(order.id)}>{order.poNumber}</Link>}</td>
              <td>{unsent ? 'Set aside until the order is sent' : POINT_REASONS[kind]}</td>
              <td data-numeric>
                <strong className={points > 0 ? styles.gain : undefined}>
                  {points > 0 ? '+' : '−'}
                  {formatCount(Math.abs(points))}
                </strong>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}

function Terms(): ReactNode {
  const rate = useDesk('app.settings').data?.rupeesPerPoint ?? POINTS.defaultRupeesPerPoint;
  return (
    <Panel title="About Your Points">
      <ul className={styles.terms}>
        <li>1 point is worth {formatPrice(POINTS.paisePerPoint)}, and points do not expire.</li>
        <li>
          Your company earns 1 point for every {formatPrice(Math.round(rate * 100))} of an order,
          when it is delivered.
        </li>
        <li>
          They are applied at checkout unless you switch them off, and can pay for up to 100% of an
          order. They leave either nothing to pay or at least {formatPrice(PAYMENTS.smallest)}. Its
          GST stays the same.
        </li>
        <li>
          Points that you used come back with a cancellation or a refund. Refunded goods earn none.
        </li>
      </ul>
    </Panel>
  );
}

export function OffersPage(): ReactNode {
  const [page, setPage] = useState(1);
  return (
    <Page title="My Offers" crumbs={[{ label: 'My Offers' }]}>
      <Loaded query={useDesk('points.ledger', { page }, { keepPrevious: true })}>
        {(ledger) => (
          <Columns side={<Terms />}>
            <Balance {...ledger} />
            <History {...ledger} onPage={setPage} />
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}
