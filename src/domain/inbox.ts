import type { Paise } from './money.ts';

export const INBOX_KINDS = {
  seller: 'Seller to verify',
  bank: 'Bank account to verify',
  products: 'Products to approve',
  payment: 'Payment to confirm',
  credit: 'Bank credit to match',
  refund: 'Refund to pay',
  gateway: 'Gateway refund or chargeback',
  request: 'Request about an order',
  escalation: 'Escalation',
  ticket: 'Ticket',
  enquiry: 'Enquiry',
} as const;
export type InboxKind = keyof typeof INBOX_KINDS;

/** Something that waits for an operator. */
export interface InboxEntry {
  id: string;
  kind: InboxKind;
  /** The id of what it is about. */
  subject: string;
  title: string;
  detail: string | null;
  amount: Paise | null;
  at: number;
  due: number;
  /** The screen where it is dealt with. */
  path: string;
  order?: { id: string; poNumber: string };
  /** Set where a buyer asked for it. */
  request?: { kind: (typeof REQUEST_KINDS)[number]; state: string };
  /** It can be dealt with outside the marketplace, so an operator may close it. */
  byHand?: true;
}

export function inboxKey({ kind, subject }: Pick<InboxEntry, 'kind' | 'subject'>): string {
  return `${kind}~${subject}`;
}

export const REQUEST_KINDS = [
  'cancellation',
  'amendment',
  'return',
  'claim',
  'ticket',
  'reminder',
] as const;
