import { z } from 'zod';

export const MAIL_KINDS = {
  invitation: 'Invitation',
  approval: 'Approval request',
  decision: 'Decision',
  offer: 'Seller’s quote',
  quote: 'Request for quotes',
  order: 'Purchase order',
  reminder: 'Reminder to seller',
  dispatch: 'Dispatch notice',
  delay: 'Delay notice',
  invoice: 'Invoice',
  contract: 'Contract',
  credit: 'Credit',
  seller: 'Seller account',
  payout: 'Payout notice',
  remittance: 'Payment advice',
  digest: 'Daily digest',
  code: 'Address check',
} as const;
export type MailKind = keyof typeof MAIL_KINDS;

export const MAIL_STATES = {
  waiting: 'Waiting to be sent',
  retrying: 'Will be tried again',
  sent: 'Sent',
  failed: 'Failed',
  unaddressed: 'No address',
  dropped: 'Not sent',
} as const;
export type MailState = keyof typeof MAIL_STATES;

export function canRetry(state: MailState): boolean {
  return state === 'failed' || state === 'unaddressed';
}

/** What a user can switch, and how it is until they do. */
export const USUAL_CHOICES = {
  approval: true,
  decision: true,
  offer: true,
  dispatch: true,
  delay: true,
  invoice: true,
  digest: false,
};
export type MailChoice = keyof typeof USUAL_CHOICES;
export type MailChoices = Record<MailChoice, boolean>;

export const mailChoiceSchema = z.object({
  kind: z.enum(Object.keys(USUAL_CHOICES) as [MailChoice]),
  wanted: z.boolean(),
});

export const MAIL_LIMITS = {
  keptDays: 90,
  /** How many of a company's mails its page lists. */
  listed: 2_000,
  invitationsADay: 200,
  codesADay: 5,
  /** In India. */
  digestHour: 8,
};

export const MAIL_IS_OFF = 'Mail is off: this marketplace has no mail server set up.';

/** One mail as its company sees it, which is without its body. */
export interface MailEntry {
  id: string;
  at: number;
  kind: MailKind;
  subject: string;
  /** The person or the seller. */
  name: string;
  address: string | null;
  link: string;
  state: MailState;
  problem: string | null;
}

/** A mail as the sandbox's listener received it. */
export interface InboxMail {
  id: string;
  at: number;
  to: string;
  subject: string;
  text: string;
}
