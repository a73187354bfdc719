import type { ReactNode } from 'react';
import type { OutboxEntry } from '../../domain/api/outbox.ts';
import { UNSENT_LABELS } from '../orders/labels.ts';
import { Notice } from '../ui/index.ts';
import { EntryActions } from './entry-actions.tsx';
import { useChangesTo } from './use-changes-to.ts';

interface RefusedChangesProps {
  /** The id of an order or a request for quotes. */
  to: string;
  /** What else the user can do about one. */
  advice?: (entry: OutboxEntry) => string | null;
}

/** A refused change leaves no trace in its record, so the record's page tells of it. */
export function RefusedChanges({ to, advice }: RefusedChangesProps): ReactNode {
  return useChangesTo(to)
    .filter(({ state }) => state !== 'waiting')
    .map((entry) => (
      <Notice
        key={entry.id}
        tone={entry.state === 'refused' ? 'danger' : 'warning'}
        title={`${UNSENT_LABELS[entry.state]}: ${entry.description}`}
        action={<EntryActions entry={entry} />}
      >
        {entry.reason} {advice?.(entry)}
      </Notice>
    ));
}
