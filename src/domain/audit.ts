const COMPANY_SUBJECTS = {
  order: 'Order',
  approval: 'Approval',
  indent: 'Indent',
  quote: 'Request for quotes',
  contract: 'Contract',
  run: 'Payment run',
  credit: 'Credit',
  member: 'Member',
  budget: 'Budget',
  site: 'Site',
  registration: 'GST registration',
  settings: 'Settings',
} as const;
const SELLER_SUBJECTS = {
  order: 'Order',
  ticket: 'Ticket',
  catalogue: 'Products',
  seller: 'Seller account',
} as const;
const OPERATORS_SUBJECTS = { ...SELLER_SUBJECTS, marketplace: 'Marketplace' } as const;

/** Whose logs there are, and what each is about. */
export const AUDIT_LOGS = {
  company: COMPANY_SUBJECTS,
  seller: SELLER_SUBJECTS,
  operations: OPERATORS_SUBJECTS,
};
export type AuditLog = keyof typeof AUDIT_LOGS;

export const AUDIT_SUBJECTS = { ...COMPANY_SUBJECTS, ...OPERATORS_SUBJECTS };
export type AuditSubject = keyof typeof AUDIT_SUBJECTS;

/** Chains share their subject with requests, and their names start so. */
export const CHAIN_ENTRY = 'Chain ';

/** One thing that was done, as the office wrote it down. */
export interface AuditEntry {
  id: string;
  at: number;
  /** Null for the marketplace acting by itself. */
  uid: string | null;
  by: string;
  subject: AuditSubject;
  /** The key of the record that it was done to. */
  key: string;
  /** That record as people name it. */
  name: string;
  action: string;
  detail: string | null;
}
