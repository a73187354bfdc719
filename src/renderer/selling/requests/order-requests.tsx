import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Answer } from '../../../domain/answers.ts';
import type { SellerOrderStep } from '../../../domain/api/seller-orders.ts';
import type { Order } from '../../../domain/order.ts';
import { requestRoute } from '../../../domain/routes.ts';
import { MOST_ROWS } from '../../../domain/tables.ts';
import { AnswerPanels } from '../../answers/answer-panels.tsx';
import { callDesk, useDesk } from '../../app/desk.ts';
import { Panel, Row, Stack } from '../../ui/index.ts';
import { RequestBadge } from './request-badge.tsx';

function OrderTickets({ orderId }: { orderId: string }): ReactNode {
  const tickets = useDesk('answers.list', { orderId, kind: 'ticket', pageSize: MOST_ROWS }).data;
  if (!tickets?.total) return null;
  return (
    <Panel title="Tickets">
      <Stack gap={3}>
        {tickets.rows.map((ticket) => (
          <Row key={ticket.id} justify="space-between">
            <Link to={requestRoute(ticket)}>{ticket.about}</Link>
            <RequestBadge request={ticket} />
          </Row>
        ))}
      </Stack>
    </Panel>
  );
}

export function OrderRequests({ order, waiting }: { order: Order; waiting: boolean }): ReactNode {
  function send({ name, details }: Answer): Promise<void> {
    const step = { name, input: { ...details, order: order.id } } as SellerOrderStep;
    return callDesk('sellerOrders.take', { steps: [step] });
  }
  return (
    <>
      <AnswerPanels order={order} by="seller" send={send} waiting={waiting} />
      <OrderTickets orderId={order.id} />
    </>
  );
}
