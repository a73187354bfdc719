import { z } from 'zod';
import type { GstRegistration, Site } from '../company.ts';
import { keyField, keyOf, optionalText } from '../fields.ts';
import { INBOX_KINDS, type InboxEntry, type InboxKind } from '../inbox.ts';
import type { Order } from '../order.ts';
import type { Paged } from '../tables.ts';
import type { Member } from '../team.ts';
import type { Ticket } from '../tickets.ts';
import { call } from './call.ts';
import type { Enquiry } from './enquiries.ts';
import { tableQuerySchema } from './tables.ts';

const inboxQuerySchema = tableQuerySchema.extend({
  kind: keyOf(INBOX_KINDS).optional(),
  overdue: z.boolean().optional(),
});
export type InboxQuery = z.output<typeof inboxQuerySchema>;

export interface InboxCount {
  kind: InboxKind;
  count: number;
  overdue: number;
}

/** A company or a seller account, as a look-up names it. */
export interface Listed {
  id: string;
  name: string;
  gstins: string[];
}

export interface CompanyOrder {
  order: Order;
  company: { id: string; name: string };
}

export interface Findings {
  /** What has this tracking ID. */
  tracked?: { id: string; path: string };
  orders: CompanyOrder[];
  companies: Listed[];
  sellers: Listed[];
  /** More may match than are listed. */
  isCut: boolean;
}

export interface CompanyFile {
  name: string;
  pan: string | null;
  registrations: GstRegistration[];
  sites: Site[];
  members: Member[];
  /** The newest. */
  orders: Order[];
}

export interface KeptEnquiry extends Enquiry {
  at: number;
  closed?: { at: number; note: string };
}

const byId = z.object({ id: keyField });

/** All but the inbox ask the marketplace, and refuse while it cannot be reached. */
export const consoleCalls = {
  'console.inbox': call(inboxQuerySchema, 'console', 'history', 'capacities').returns<
    Paged<InboxEntry & { isOverdue: boolean }> & { counts: InboxCount[] }
  >(),
  /** Without words, the newest orders. */
  'console.find': call(z.object({ text: optionalText() }), 'console').returns<Findings>(),
  'console.order': call(byId, 'console').returns<
    CompanyOrder & { sellerAccountId: string | null; waiting: InboxEntry[]; faults: string[] }
  >(),
  'console.company': call(byId, 'console').returns<CompanyFile>(),
  'console.ticket': call(byId, 'console').returns<{
    ticket: Ticket;
    from: { name: string; email: string | null; phone: string | null } | null;
  }>(),
  'console.enquiry': call(byId, 'console').returns<KeptEnquiry>(),
  /** Sends one of the office's `operator.…` commands, and waits for its outcome. */
  'console.send': call(
    z.object({ name: z.string().startsWith('operator.'), input: z.unknown() }),
  ).returns(),
};
