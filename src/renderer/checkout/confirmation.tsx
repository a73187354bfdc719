import {
  CircleCheckBig,
  CloudUpload,
  PackageSearch,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { countOf, formatRupees } from '../../domain/money.ts';
import type { OrderCard } from '../../domain/order.ts';
import { isTransfer } from '../../domain/payment.ts';
import { sellerName } from '../../domain/product.ts';
import { orderRoute, ORDERS_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { StatusBadge } from '../orders/status-badge.tsx';
import { UnsentActions } from '../outbox/unsent-actions.tsx';
import { CheckoutTransfer } from '../payments/checkout-transfer.tsx';
import { ButtonLink, Card, Muted, Panel, Row, Stack, Table } from '../ui/index.ts';
import styles from './confirmation.module.css';
import { focusHeading } from './focus-heading.ts';

const NEXT = (
  <>
    <ButtonLink variant="primary" to="/">
      Shop More
    </ButtonLink>
    <ButtonLink to={ORDERS_ROUTE}>View My Orders</ButtonLink>
  </>
);

interface BannerProps {
  icon: LucideIcon;
  tone?: 'success' | 'danger';
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** Low, so that a QR code below it is in view. */
function Banner({ icon: Icon, tone, title, action = NEXT, children }: BannerProps): ReactNode {
  return (
    <div ref={focusHeading} className={styles.outcome} data-tone={tone}>
      <Icon size={28} />
      <div className={styles.words}>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
      <Row>{action}</Row>
    </div>
  );
}

/** Says "placed" only once the marketplace has every order of the checkout. */
function Outcome({ orders }: { orders: readonly OrderCard[] }): ReactNode {
  const unsent = orders.find((order) => order.unsent)?.unsent;
  if (orders.length === 0) {
    return (
      <Banner icon={PackageSearch} title="This checkout has no orders">
        It may have been discarded before it was sent.
      </Banner>
    );
  }
  if (!unsent) {
    return (
      <Banner icon={CircleCheckBig} tone="success" title="Order Placed Successfully!">
        The marketplace has your order. You will be told as it moves.
      </Banner>
    );
  }
  if (unsent.state === 'waiting') {
    return (
      <Banner icon={CloudUpload} title="Waiting to be sent">
        Your order is saved on this computer. It goes out by itself as soon as the marketplace can
        be reached, also after a restart.
        {isTransfer(orders[0]?.payment?.method) && ' Where to pay is shown then.'}
        {orders[0]?.payment?.method === 'card' && ' You can pay then.'}
      </Banner>
    );
  }
  return (
    <Banner
      icon={TriangleAlert}
      tone="danger"
      title="This order has not been placed"
      action={<UnsentActions unsent={unsent} />}
    >
      {unsent.reason}
    </Banner>
  );
}

function OrdersMade({ orders }: { orders: readonly OrderCard[] }): ReactNode {
  if (orders.length === 0) return null;
  return (
    <Panel
      flush
      title={
        orders.length === 1
          ? 'Your order'
          : `${countOf(orders.length, 'order')}, one for each seller`
      }
    >
      <Table label="Orders of this checkout">
        <thead>
          <tr>
            <th scope="col">PO number and seller</th>
            <th scope="col" data-numeric>
              Amount
            </th>
          </tr>
        </thead>
        <tbody>
          {orders.map((order) => (
            <tr key={order.id}>
              <td>
                <Row>
                  <Link to={orderRoute(order.id)}>
                    <strong>{order.poNumber}</strong>
                  </Link>
                  <StatusBadge order={order} />
                </Row>
                <Muted>{sellerName(order.seller)}</Muted>
              </td>
              <td data-numeric>
                {formatRupees(order.payable)}
                {order.pointsUsed > 0 && (
                  <div>
                    <Muted>after {countOf(order.pointsUsed, 'point')}</Muted>
                  </div>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}

export function Confirmation({ checkoutId }: { checkoutId: string }): ReactNode {
  return (
    <Loaded query={useDesk('orders.ofCheckout', { checkoutId })}>
      {(orders) => (
        <Stack>
          <Card aria-live="polite">
            <Outcome orders={orders} />
          </Card>
          <CheckoutTransfer orders={orders} />
          <OrdersMade orders={orders} />
        </Stack>
      )}
    </Loaded>
  );
}
