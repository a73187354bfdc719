// What the readers leave out, so that it can be shown and counted.
import { approvalFaults } from './approval-record.ts';
import { auditRecord } from './audit-record.ts';
import { profileRecord, registrationRecord, siteRecord } from './company-record.ts';
import {
  APPROVALS,
  AUDIT,
  INBOX,
  INDENTS,
  ITEMS,
  ORDERS,
  PAYMENT_RUNS,
  POINTS_LEDGER,
  QUOTES,
  REMITTANCES,
  STATEMENT,
  TICKETS,
} from './history.ts';
import { inboxRecord } from './inbox-record.ts';
import { indentRecord } from './indent-record.ts';
import { itemRecord } from './item-record.ts';
import { listFaults, LISTS } from './list-record.ts';
import { isRecord } from './loose-values.ts';
import { orderFaults } from './order-record.ts';
import { companyPath, userPath } from './paths.ts';
import { ledgerRecord } from './points-record.ts';
import { quoteRecord } from './quote-record.ts';
import { remittanceRecord, runRecord } from './run-record.ts';
import { faultsOf } from './schemas.ts';
import { budgetFaults, invitationRecord, memberFaults } from './team-record.ts';
import { ticketFaults } from './ticket-record.ts';
import { statementRecord } from './seller-statement-record.ts';

type Check = (raw: unknown) => string[];

const HISTORY_RECORDS: Record<string, [noun: string, Check]> = {
  [ORDERS]: ['Order', orderFaults],
  [APPROVALS]: ['Request', approvalFaults],
  [POINTS_LEDGER]: ['Points entry', (raw) => faultsOf(ledgerRecord, raw)],
  [AUDIT]: ['Audit entry', (raw) => faultsOf(auditRecord, raw)],
  [INBOX]: ['Inbox entry', (raw) => faultsOf(inboxRecord, raw)],
  [STATEMENT]: ['Statement row', (raw) => faultsOf(statementRecord, raw)],
  [INDENTS]: ['Indent', (raw) => faultsOf(indentRecord, raw)],
  [QUOTES]: ['Request for quotes', (raw) => faultsOf(quoteRecord, raw)],
  [PAYMENT_RUNS]: ['Payment run', (raw) => faultsOf(runRecord, raw)],
  [REMITTANCES]: ['Remittance', (raw) => faultsOf(remittanceRecord, raw)],
  [TICKETS]: ['Ticket', ticketFaults],
  [ITEMS]: ['Item', (raw) => faultsOf(itemRecord, raw)],
};

const COMPANY_RECORDS: [node: string, noun: string, Check][] = [
  ['Sites', 'Site', (raw) => faultsOf(siteRecord, raw)],
  ['Registrations', 'GST registration', (raw) => faultsOf(registrationRecord, raw)],
  ['Members', 'Member', memberFaults],
  ['Invitations', 'Invitation', (raw) => faultsOf(invitationRecord, raw)],
  ['Budgets', 'Budget', budgetFaults],
  [LISTS, 'List', listFaults],
];

// A record keeps its identity until it changes, so each is checked once.
const checked = new WeakMap<object, string[]>();

function faultsIn(node: unknown, noun: string, check: Check): string[] {
  return Object.entries(isRecord(node) ? node : {}).flatMap(([id, raw]) => {
    if (isRecord(raw) && !checked.has(raw)) checked.set(raw, check(raw));
    const faults = isRecord(raw) ? checked.get(raw)! : check(raw);
    return faults.length > 0 ? `${noun} ${id}: ${faults.join('; ')}.` : [];
  });
}

/** A line if this record of the company's history cannot be read in full. */
export function historyFaults(node: string, key: string, raw: unknown): string[] {
  const kind = HISTORY_RECORDS[node];
  return kind ? faultsIn({ [key]: raw }, ...kind) : [];
}

/** One line for each other record of this user and company that cannot be read in full. */
export function recordFaults(
  read: (path: string) => unknown,
  uid: string,
  companyId: string | null,
): string[] {
  const tickets = faultsIn(read(userPath(uid, TICKETS)), 'Ticket', ticketFaults);
  if (companyId === null) return tickets;
  const profile = read(companyPath(companyId, 'Profile'));
  return [
    ...faultsIn(profile && { profile }, 'Company', (raw) => faultsOf(profileRecord, raw)),
    ...COMPANY_RECORDS.flatMap(([node, noun, check]) =>
      faultsIn(read(companyPath(companyId, node)), noun, check),
    ),
    ...tickets,
  ];
}
