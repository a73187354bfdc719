import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { GRIEVANCES } from '../../domain/policy.ts';
import { NEW_TICKET_ROUTE, SELLER_TICKET_ROUTE, ticketRoute } from '../../domain/routes.ts';
import { TICKET_TOPICS, ticketLevel, ticketState, type Ticket } from '../../domain/tickets.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ChoiceFilter, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { ButtonLink, EmptyState, Page } from '../ui/index.ts';
import { TicketBadge } from './ticket-badge.tsx';

const STATES = { Open: 'Open', Answered: 'Answered', Resolved: 'Resolved' };

const COLUMNS: Column<Ticket>[] = [
  {
    id: 'id',
    title: 'Tracking ID',
    value: ({ id }) => id,
    cell: ({ id }) => <Link to={ticketRoute(id)}>{id}</Link>,
  },
  { id: 'subject', title: 'Subject', share: 55, value: ({ subject }) => subject },
  {
    id: 'about',
    title: 'About',
    share: 45,
    value: ({ order, topic }) =>
      order ? `${order.poNumber} · ${order.seller}` : TICKET_TOPICS[topic],
  },
  { id: 'with', title: 'With', value: (ticket) => GRIEVANCES.levels[ticketLevel(ticket) - 1]! },
  {
    id: 'state',
    title: 'State',
    value: ticketState,
    cell: (ticket) => <TicketBadge ticket={ticket} />,
  },
  {
    id: 'at',
    title: 'Last activity',
    type: 'time',
    value: ({ entries, raisedAt }) => entries.at(-1)?.at ?? raisedAt,
  },
];

export function TicketsPage(): ReactNode {
  const view = useTableView('-at');
  const state = view.choice('state', STATES);
  return (
    <Page
      title="Help & Support"
      description={`A ticket is acknowledged within ${GRIEVANCES.acknowledgeHours} hours and resolved within ${GRIEVANCES.resolveDays} days.`}
      width="wide"
      actions={
        <>
          <ButtonLink to={SELLER_TICKET_ROUTE}>Raise a seller ticket</ButtonLink>
          <ButtonLink variant="primary" to={NEW_TICKET_ROUTE}>
            Raise a Ticket
          </ButtonLink>
        </>
      }
    >
      <Loaded query={useDesk('tickets.list')}>
        {(tickets) => (
          <WorkTable
            label="Tickets"
            view={view}
            columns={COLUMNS}
            rowId={({ id }) => id}
            rows={tickets.filter((ticket) => !state || ticketState(ticket) === state)}
            filters={<ChoiceFilter view={view} name="state" label="State" options={STATES} />}
            empty={
              <EmptyState
                icon={LifeBuoy}
                title="No tickets"
                action={<ButtonLink to="/faq">Read the FAQ</ButtonLink>}
              >
                Raise a ticket for the help desk, or a seller ticket about one of your orders.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
