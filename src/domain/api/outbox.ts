import { z } from 'zod';
import type { GstRegistration, Site } from '../company.ts';
import type { Standing } from '../team.ts';
import type { ProfileChange } from './account.ts';
import { call, noInput } from './call.ts';

/** The values with which a form opens again, or the user's words where there is nothing to correct. */
export type Typed =
  | { form: 'profile'; values: Partial<ProfileChange> }
  | { form: 'site'; values: Site }
  | { form: 'registration'; values: GstRegistration }
  | { form: 'invitation'; values: Standing & { contact: string } }
  | { form: null; words: string | null };

export interface OutboxEntry {
  /** For a checkout, its checkout id. */
  id: string;
  kind: string;
  description: string;
  /** The ids of the record that it changes, and of the parts that it adds to it. */
  about: string[];
  state: 'waiting' | 'needs-decision' | 'refused';
  reason: string | null;
  /** Null while it waits. */
  typed: Typed | null;
  createdAt: number;
}

const byId = z.object({ id: z.string() });

export const outboxCalls = {
  'outbox.list': call(noInput, 'outbox').returns<OutboxEntry[]>(),
  'outbox.retry': call(byId).returns(),
  /** A discarded checkout's lines go back to the cart. One that may have arrived is looked up first. */
  'outbox.discard': call(byId).returns(),
};
