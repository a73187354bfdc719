import { zodResolver } from '@hookform/resolvers/zod';
import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { newTicketSchema } from '../../domain/api/tickets.ts';
import { formatDate } from '../../domain/dates.ts';
import type { Order } from '../../domain/order.ts';

import { sellerName } from '../../domain/product.ts';
import { NEW_TICKET_ROUTE, ticketRoute, TICKETS_ROUTE } from '../../domain/routes.ts';
import { TICKET_TOPICS } from '../../domain/tickets.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { Loaded } from '../app/loaded.tsx';
import {
  Button,
  ButtonLink,
  Card,
  EmptyState,
  Page,
  Row,
  Select,
  TextArea,
  TextField,
} from '../ui/index.ts';

/** With `orders` it is a seller ticket, about the first unless another is chosen. */
function TicketForm({ orders }: { orders?: Order[] }): ReactNode {
  const navigate = useNavigate();
  const form = useForm({
    resolver: zodResolver(newTicketSchema),
    defaultValues: { topic: 'order' as const, subject: '', text: '', orderId: orders?.[0]?.id },
  });
  const { errors, isSubmitting } = form.formState;
  return (
    <Form
      form={form}
      onSubmit={async (ticket) => {
        const { id } = await callDesk('tickets.raise', ticket);
        await navigate(ticketRoute(id), { replace: true });
      }}
    >
      {orders && (
        <Select
          label="Order"
          hint="For an older order, start from its page in My Orders."
          error={errors.orderId}
          {...form.register('orderId')}
        >
          {orders.map(({ id, poNumber, placedAt, seller }) => (
            <option key={id} value={id}>
              {poNumber} · {formatDate(placedAt)} · {sellerName(seller)}
            </option>
          ))}
        </Select>
      )}
      <Select label="It is about" error={errors.topic} {...form.register('topic')}>
        {Object.entries(TICKET_TOPICS).map(([topic, label]) => (
          <option key={topic} value={topic}>
            {label}
          </option>
        ))}
      </Select>
      <TextField label="Subject" error={errors.subject} {...form.register('subject')} />
      <TextArea label="What happened?" rows={6} error={errors.text} {...form.register('text')} />
      <Row justify="end">
        <Button type="submit" variant="primary" busy={isSubmitting}>
          Submit ticket
        </Button>
      </Row>
    </Form>
  );
}

function TicketFrame({
  title,
  description,
  children,
}: {
  title: string;
  description: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Page
      width="narrow"
      title={title}
      description={description}
      crumbs={[{ label: 'Help & Support', to: TICKETS_ROUTE }, { label: title }]}
    >
      <Card>{children}</Card>
    </Page>
  );
}

export function NewTicketPage(): ReactNode {
  return (
    <TicketFrame
      title="Raise a Ticket"
      description="It goes to the help desk and gets a tracking ID."
    >
      <TicketForm />
    </TicketFrame>
  );
}

export function SellerTicketPage(): ReactNode {
  const [params] = useSearchParams();
  const id = params.get('order') ?? '';
  const named = useDesk('orders.get', { id }, { enabled: id !== '' });
  const recent = useDesk('orders.list', { pageSize: 100 });
  return (
    <TicketFrame
      title="Raise a seller ticket"
      description="The help desk and the seller of your order read it. One about a payment or your account goes only to the help desk."
    >
      <Loaded query={recent}>
        {(list) => {
          if (named.isLoading) return null;
          const others = list.orders.filter((order) => order.id !== id);
          const orders = [...(named.data ? [named.data] : []), ...others].filter(
            (order) => !order.unsent,
          );
          return orders.length > 0 ? (
            <TicketForm orders={orders} />
          ) : (
            <EmptyState
              icon={Package}
              title="No orders yet"
              action={<ButtonLink to={NEW_TICKET_ROUTE}>Raise a Ticket</ButtonLink>}
            >
              A seller ticket is about an order. The help desk takes any other question.
            </EmptyState>
          );
        }}
      </Loaded>
    </TicketFrame>
  );
}
