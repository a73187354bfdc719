import type { ReactNode } from 'react';
import { formatDateTime } from '../../domain/dates.ts';
import { isFromBuyer, type TicketEntry } from '../../domain/tickets.ts';
import { Muted, Row } from '../ui/index.ts';
import styles from './ticket-page.module.css';

type Reader = 'buyer' | 'seller';

const DEEDS: Partial<Record<TicketEntry['kind'], string>> = {
  escalation: ' escalated this',
  resolution: ' resolved this',
};

function authorOf(entry: TicketEntry, reader: Reader): string {
  if (isFromBuyer(entry)) return reader === 'buyer' ? 'You' : 'The buyer';
  return entry.seller ? `Seller: ${entry.seller}` : 'Help desk';
}

interface TicketEntriesProps {
  ticket: { entries: TicketEntry[]; unsent: string[] };
  reader: Reader;
}

export function TicketEntries({ ticket, reader }: TicketEntriesProps): ReactNode {
  return (
    <ol className={styles.entries}>
      {ticket.entries.map((entry) => (
        <li
          key={entry.id}
          data-own={reader === 'buyer' ? isFromBuyer(entry) : Boolean(entry.seller)}
        >
          <Row justify="space-between">
            <strong>{authorOf(entry, reader) + (DEEDS[entry.kind] ?? '')}</strong>
            <Muted>
              {ticket.unsent.includes(entry.id) ? 'Waiting to be sent' : formatDateTime(entry.at)}
            </Muted>
          </Row>
          <p>{entry.text}</p>
        </li>
      ))}
    </ol>
  );
}
