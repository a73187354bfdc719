import type { ReactNode } from 'react';
import type { Order } from '../../domain/order.ts';
import { sellerTicketRoute } from '../../domain/routes.ts';
import { ButtonLink, Panel, Stack } from '../ui/index.ts';
import { PaymentClaimButton } from './cases-panel.tsx';

export function HelpPanel({ order }: { order: Order }): ReactNode {
  if (order.unsent) return null;
  return (
    <Panel title="Help with this order">
      <Stack gap={2}>
        <ButtonLink block to={sellerTicketRoute(order.id)}>
          Raise a seller ticket
        </ButtonLink>
        <PaymentClaimButton order={order} />
      </Stack>
    </Panel>
  );
}
