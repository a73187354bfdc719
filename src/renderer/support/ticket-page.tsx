import { LifeBuoy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useParams } from 'react-router-dom';
import type { Output } from '../../domain/api/index.ts';
import { formatDateTime, formatLongDate } from '../../domain/dates.ts';
import { GRIEVANCES } from '../../domain/policy.ts';
import { orderRoute, TICKETS_ROUTE } from '../../domain/routes.ts';
import {
  escalatesFrom,
  resolveBy,
  TICKET_TOPICS,
  ticketLevel,
  ticketState,
} from '../../domain/tickets.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { Loaded } from '../app/loaded.tsx';
import { Columns } from '../checkout/columns.tsx';
import { SellerSteps } from '../orders/seller-steps.tsx';
import {
  Button,
  ButtonLink,
  Dialog,
  EmptyState,
  Facts,
  Muted,
  Page,
  Panel,
  Row,
  Stack,
  TextArea,
} from '../ui/index.ts';
import { ReplyForm } from './reply-form.tsx';
import { TicketBadge } from './ticket-badge.tsx';
import { TicketEntries } from './ticket-entries.tsx';
import styles from './ticket-page.module.css';

type Ticket = NonNullable<Output<'tickets.get'>>;

function Conversation({ ticket }: { ticket: Ticket }): ReactNode {
  return (
    <Panel title="Conversation">
      <Stack>
        <TicketEntries ticket={ticket} reader="buyer" />
        <ReplyForm
          isResolved={ticketState(ticket) === 'Resolved'}
          send={(text) => callDesk('tickets.reply', { id: ticket.id, text })}
        />
      </Stack>
    </Panel>
  );
}

function EscalateDialog({ ticket, onClose }: { ticket: Ticket; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { text: '' } });
  const { errors } = form.formState;
  async function escalate({ text }: { text: string }): Promise<void> {
    await callDesk('tickets.escalate', { id: ticket.id, text });
    onClose();
  }
  return (
    <Dialog
      title={`Escalate to: ${GRIEVANCES.levels[ticketLevel(ticket)] ?? ''}`}
      onClose={onClose}
    >
      <Form form={form} onSubmit={escalate}>
        <TextArea label="What is still wrong?" error={errors.text} {...form.register('text')} />
        <FormActions submit="Escalate" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

function Escalation({ ticket }: { ticket: Ticket }): ReactNode {
  const [open, setOpen] = useState(false);
  const from = escalatesFrom(ticket);
  return (
    <Panel title="Escalation">
      <Stack gap={3}>
        <ol className={styles.levels}>
          {GRIEVANCES.levels.map((name, index) => (
            <li key={name} aria-current={index + 1 === ticketLevel(ticket) ? 'step' : undefined}>
              {name}
            </li>
          ))}
        </ol>
        {from === null ? (
          <Muted>
            This level is outside the marketplace, which has been told. Take the tracking ID to the
            National Consumer Helpline (1915) or to a court.
          </Muted>
        ) : ticket.mayEscalate ? (
          <Button block onClick={() => setOpen(true)}>
            Escalate
          </Button>
        ) : (
          <Muted>
            You can escalate once this level has answered, or from {formatDateTime(from)}.
          </Muted>
        )}
      </Stack>
      {open && <EscalateDialog ticket={ticket} onClose={() => setOpen(false)} />}
    </Panel>
  );
}

function TicketView({ ticket }: { ticket: Ticket }): ReactNode {
  const { order } = ticket;
  const facts = [
    { label: 'Tracking ID', value: ticket.id },
    { label: 'About', value: TICKET_TOPICS[ticket.topic] },
    { label: 'Order', value: order && <Link to={orderRoute(order.id)}>{order.poNumber}</Link> },
    { label: 'Seller', value: order?.seller },
    {
      label: 'To be resolved by',
      value: ticketState(ticket) === 'Resolved' ? null : formatLongDate(resolveBy(ticket)),
    },
  ];
  return (
    <Page
      crumbs={[{ label: 'Help & Support', to: TICKETS_ROUTE }, { label: ticket.id }]}
      title={
        <Row gap={3}>
          {ticket.subject} <TicketBadge ticket={ticket} />
        </Row>
      }
    >
      <SellerSteps of={{ ticketId: ticket.id }} />
      <Columns
        side={
          <>
            <Panel title={order ? 'Seller ticket' : 'Ticket'}>
              <Facts facts={facts} />
            </Panel>
            <Escalation ticket={ticket} />
          </>
        }
      >
        <Conversation ticket={ticket} />
      </Columns>
    </Page>
  );
}

export function TicketPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('tickets.get', { id })} skeleton={null}>
      {(ticket) =>
        ticket ? (
          <TicketView key={ticket.id} ticket={ticket} />
        ) : (
          <EmptyState
            icon={LifeBuoy}
            heading="h1"
            title="Ticket not found"
            action={<ButtonLink to={TICKETS_ROUTE}>View your tickets</ButtonLink>}
          >
            You have no ticket with this tracking ID.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
