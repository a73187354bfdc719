import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isDiscarded, type GroupOutcome } from '../../domain/api/order-plan.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { sellerName } from '../../domain/product.ts';
import { approvalRoute, orderRoute, ORDERS_ROUTE } from '../../domain/routes.ts';
import { useDeskAction } from '../app/desk.ts';
import { ApprovalBadge } from '../approvals/approval-badge.tsx';
import { StatusBadge, UnsentBadge } from '../orders/status-badge.tsx';
import { UnsentActions } from '../outbox/unsent-actions.tsx';
import { CheckoutTransfer } from '../payments/checkout-transfer.tsx';
import { Badge, Button, ButtonLink, Muted, Panel, Row, Stack, Table } from '../ui/index.ts';
import { usePlan } from './draft.ts';
import { useOpenOrderPlan } from './open.ts';

/** Nothing is called ordered before the marketplace has it. */
function standing({ unsent, orders, request }: GroupOutcome): string {
  if (unsent) return unsent.state === 'waiting' ? 'waiting to be sent' : 'not ordered';
  if (orders.length > 0) return 'ordered';
  return request === 'pending' ? 'awaiting approval' : 'not ordered';
}

function Result({ outcome }: { outcome: GroupOutcome }): ReactNode {
  const { checkoutId, orders, request, unsent } = outcome;
  if (unsent) {
    return (
      <Stack gap={1}>
        <Row>
          <UnsentBadge state={unsent.state} />
          <UnsentActions unsent={unsent} />
        </Row>
        <Muted>
          {unsent.state === 'waiting'
            ? 'It is saved on this computer, and goes out as soon as the marketplace can be reached.'
            : unsent.reason}
        </Muted>
      </Stack>
    );
  }
  if (orders.length > 0) {
    return (
      <Stack gap={1}>
        {orders.map((order) => (
          <Row key={order.id}>
            <Link to={orderRoute(order.id)}>{order.poNumber}</Link>
            <StatusBadge order={order} />
            <Muted>{sellerName(order.seller)}</Muted>
          </Row>
        ))}
      </Stack>
    );
  }
  if (request === null) return <Badge tone="neutral">Discarded</Badge>;
  return (
    <Row>
      <Link to={approvalRoute(checkoutId)}>Request {checkoutId}</Link>
      <ApprovalBadge state={request} unsent={null} />
    </Row>
  );
}

export function Outcomes({ outcomes }: { outcomes: readonly GroupOutcome[] }): ReactNode {
  const planId = usePlan((plan) => plan.planId);
  const openPlan = useOpenOrderPlan();
  const discarded = useDeskAction('orderPlan.discarded');
  // The button that had the focus is gone.
  const heading = useRef<HTMLSpanElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const standings = outcomes.map(standing);
  const summary = [...new Set(standings)].map(
    (name) => `${countOf(standings.filter((each) => each === name).length, 'group')} ${name}`,
  );

  return (
    <Stack>
      <Panel
        flush
        title={
          <span ref={heading} tabIndex={-1} aria-live="polite">
            {summary.join(', ')}
          </span>
        }
        actions={
          <>
            {outcomes.some(isDiscarded) && (
              <Button
                variant="primary"
                busy={discarded.isPending}
                onClick={() =>
                  discarded.mutate({ planId }, { onSuccess: (lines) => openPlan(lines) })
                }
              >
                Plan the discarded lines again
              </Button>
            )}
            <ButtonLink to={ORDERS_ROUTE}>View My Orders</ButtonLink>
          </>
        }
      >
        <Table label="What became of each group">
          <thead>
            <tr>
              <th scope="col">Site</th>
              <th scope="col">Cost centre</th>
              <th scope="col">Outcome</th>
              <th scope="col" data-numeric>
                Total
              </th>
            </tr>
          </thead>
          <tbody>
            {outcomes.map((outcome) => (
              <tr key={outcome.checkoutId}>
                <th scope="row">{outcome.site}</th>
                <td>{outcome.costCentre}</td>
                <td>
                  <Result outcome={outcome} />
                </td>
                <td data-numeric>{formatRupees(outcome.total)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Panel>
      {outcomes.map(({ checkoutId, site, costCentre, orders }) => (
        <CheckoutTransfer
          key={checkoutId}
          orders={orders}
          subject={[site, costCentre].filter(Boolean).join(' · ')}
        />
      ))}
    </Stack>
  );
}
