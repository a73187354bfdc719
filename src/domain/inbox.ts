import type { Paise } from './money.ts';

export const INBOX_KINDS = {
  seller: 'Seller to verify',
  bank: 'Bank account to verify',
  products: 'Products to approve',
  payment: 'Payment to confirm',
  credit: 'Bank credit to match',
  refund: 'Refund to pay',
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
}
