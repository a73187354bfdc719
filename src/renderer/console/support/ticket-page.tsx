import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useParams } from 'react-router-dom';
import type { Output } from '../../../domain/api/index.ts';
import { formatDateTime, formatLongDate } from '../../../domain/dates.ts';
import { GRIEVANCES } from '../../../domain/policy.ts';
import { CONSOLE_ROUTE, consoleOrderRoute } from '../../../domain/routes.ts';
import {
  isFromBuyer,
  resolveBy,
  TICKET_TOPICS,
  ticketLevel,
  ticketState,
} from '../../../domain/tickets.ts';
import { callDesk, useDesk } from '../../app/desk.ts';
import { Form } from '../../app/form.tsx';
import { Loaded } from '../../app/loaded.tsx';
import { Columns } from '../../checkout/columns.tsx';
import styles from '../../support/ticket-page.module.css';
import {
  Button,
  Checkbox,
  Facts,
  Muted,
  Page,
  Panel,
  Row,
  Stack,
  TextArea,
  toast,
} from '../../ui/index.ts';

const AUTHORS = {
  message: 'Buyer',
  escalation: 'Buyer, escalating',
  reply: 'Help desk',
  resolution: 'Help desk, resolving',
};

function TicketView({ ticket, from }: Output<'console.ticket'>): ReactNode {
  const { id, order } = ticket;
  const isResolved = ticketState(ticket) === 'Resolved';
  const form = useForm({ defaultValues: { text: '', resolves: false } });
  const { errors, isSubmitting } = form.formState;
  async function answer({ text, resolves }: { text: string; resolves: boolean }): Promise<void> {
    const input = { id, text, kind: resolves ? 'resolution' : 'reply' };
    await callDesk('console.send', { name: 'operator.answerTicket', input });
    toast.success(resolves ? 'Ticket resolved' : 'Answer sent');
    form.reset();
  }
  const facts = [
    { label: 'State', value: ticketState(ticket) },
    { label: 'Level', value: GRIEVANCES.levels[ticketLevel(ticket) - 1] },
    { label: 'About', value: TICKET_TOPICS[ticket.topic] },
    { label: 'From', value: from?.name },
    { label: 'Email', value: from?.email },
    { label: 'Mobile', value: from?.phone },
    {
      label: 'Order',
      value: order && <Link to={consoleOrderRoute(order.id)}>{order.poNumber}</Link>,
    },
    { label: 'Seller', value: order?.seller },
    { label: 'Resolve by', value: isResolved ? null : formatLongDate(resolveBy(ticket)) },
  ];
  return (
    <Page crumbs={[{ label: 'Inbox', to: CONSOLE_ROUTE }, { label: id }]} title={ticket.subject}>
      <Columns
        side={
          <Panel title="Ticket">
            <Facts facts={facts} />
          </Panel>
        }
      >
        <Panel title="Conversation">
          <Stack>
            <ol className={styles.entries}>
              {ticket.entries.map((entry) => (
                <li key={entry.id} data-own={!isFromBuyer(entry)}>
                  <Row justify="space-between">
                    <strong>{entry.seller ?? AUTHORS[entry.kind]}</strong>
                    <Muted>{formatDateTime(entry.at)}</Muted>
                  </Row>
                  <p>{entry.text}</p>
                </li>
              ))}
            </ol>
            <Form form={form} onSubmit={answer}>
              <TextArea
                label="Your answer"
                rows={4}
                error={errors.text}
                {...form.register('text')}
              />
              <Row justify={isResolved ? 'end' : 'space-between'}>
                {!isResolved && (
                  <Checkbox label="This resolves it" {...form.register('resolves')} />
                )}
                <Button type="submit" variant="primary" busy={isSubmitting}>
                  {isResolved ? 'Answer and reopen' : 'Send answer'}
                </Button>
              </Row>
            </Form>
          </Stack>
        </Panel>
      </Columns>
    </Page>
  );
}

export function TicketPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('console.ticket', { id })}>
      {(found) => <TicketView key={id} {...found} />}
    </Loaded>
  );
}
