import type { OutboxEntry } from '../../domain/api/outbox.ts';
import { useDesk } from '../app/desk.ts';

/** What the outbox holds about a record, or about a part of one. */
export function useChangesTo(id: string | undefined): OutboxEntry[] {
  const entries = useDesk('outbox.list').data ?? [];
  return id === undefined ? [] : entries.filter(({ about }) => about.includes(id));
}

/** Screens show these as if they had happened, so they must mark them. */
export function useWaitingChanges(id: string | undefined): OutboxEntry[] {
  return useChangesTo(id).filter(({ state }) => state === 'waiting');
}
