import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { Output } from '../../../domain/api/index.ts';
import { formatDateTime } from '../../../domain/dates.ts';
import { REQUESTS_ROUTE, sellerOrderRoute } from '../../../domain/routes.ts';
import { ticketRequest } from '../../../domain/seller-requests.ts';
import { TICKET_TOPICS, ticketState } from '../../../domain/tickets.ts';
import { callDesk, useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Columns } from '../../checkout/columns.tsx';
import { ReplyForm } from '../../support/reply-form.tsx';
import { TicketEntries } from '../../support/ticket-entries.tsx';
import { ButtonLink, EmptyState, Facts, Notice, Page, Panel, Stack } from '../../ui/index.ts';

type Ticket = NonNullable<Output<'answers.ticket'>>;

function TicketView({ ticket }: { ticket: Ticket }): ReactNode {
  const { orderId, poNumber, due } = ticketRequest(ticket);
  const reply = (text: string, resolves: boolean): Promise<unknown> =>
    callDesk('answers.answerTicket', {
      id: ticket.id,
      kind: resolves ? 'resolution' : 'reply',
      text,
    });
  const facts = [
    { label: 'Tracking ID', value: ticket.id },
    { label: 'About', value: TICKET_TOPICS[ticket.topic] },
    {
      label: 'Order',
      value: <Link to={sellerOrderRoute(orderId)}>{poNumber}</Link>,
    },
    { label: 'Answer by', value: due && formatDateTime(due) },
  ];
  return (
    <Page
      crumbs={[{ label: 'Requests', to: REQUESTS_ROUTE }, { label: ticket.id }]}
      title={ticket.subject}
    >
      <Columns
        side={
          <Panel title="Ticket">
            <Facts facts={facts} />
          </Panel>
        }
      >
        <Panel title="Conversation">
          <Stack>
            <TicketEntries ticket={ticket} reader="seller" />
            {ticket.escalated ? (
              <Notice tone="warning" title="The buyer has escalated this">
                The marketplace answers from here on.
              </Notice>
            ) : (
              <ReplyForm mayResolve isResolved={ticketState(ticket) === 'Resolved'} send={reply} />
            )}
          </Stack>
        </Panel>
      </Columns>
    </Page>
  );
}

export function TicketPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('answers.ticket', { id })}>
      {(ticket) =>
        ticket ? (
          <TicketView key={id} ticket={ticket} />
        ) : (
          <EmptyState
            icon={LifeBuoy}
            heading="h1"
            title="Ticket not found"
            action={<ButtonLink to={REQUESTS_ROUTE}>View requests</ButtonLink>}
          >
            No ticket about your orders has this tracking ID.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
