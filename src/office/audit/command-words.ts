// Puts an operator's or a seller's command into words.
import { CASE_STATES } from '../../domain/cases.ts';
import type { CommandName } from '../../domain/commands/index.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { SELLER_MOVES, type SellerMove } from '../../domain/seller-application.ts';
import { INBOX_KINDS, type InboxKind } from '../../domain/inbox.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { formatDay } from '../../domain/delivery-dates.ts';

type Input = Record<string, unknown>;

const ACTIONS: Partial<Record<CommandName, string>> = {
  'contracts.offer': 'Offer contract',
  'contracts.withdraw': 'Withdraw contract',
  'credit.grant': 'Grant credit',
  'credit.end': 'End credit',
  'operator.grantCredit': 'Grant credit',
  'operator.endCredit': 'End credit',
  'operator.tieProvider': 'Tie a sign-in provider, without requiring it',
  'operator.untieProvider': 'Untie a sign-in provider',
  'operator.accept': 'Accept order',
  'operator.decline': 'Decline lines',
  'operator.promise': 'Promise a date',
  'operator.ready': 'Mark ready to ship',
  'operator.ship': 'Record shipment',
  'operator.deliver': 'Record delivery',
  'operator.cancel': 'Cancel order',
  'operator.close': 'Close order short',
  'operator.pay': 'Record payment',
  'operator.confirmCash': 'Confirm cash',
  'operator.refund': 'Record refund',
  'invoices.book': 'Book an invoice or a note',
  'bank.record': 'Load a bank credit',
  'bank.assign': 'Assign a bank credit',
  'bank.setAside': 'Set a bank credit aside',
  'remittances.confirm': 'Confirm a buyer’s payment',
  'remittances.deny': 'Say that a buyer’s payment has not arrived',
  'operator.decideCase': 'Decide return or claim',
  'operator.closeEntries': 'Close in the inbox',
  'operator.setOffer': 'Set price or stock',
  'operator.import': 'Import products',
  'operator.removeReview': 'Remove a review',
  'operator.savePlan': 'Save a fee plan',
  'operator.assignPlan': 'Put a seller on a fee plan',
  'operator.payout': 'Record payout',
  'operator.retryMail': 'Send failed mail again',
  'operator.upgrade': 'Upgrade the marketplace’s records',
  'seller.apply': 'Apply to sell',
  'seller.answerTicket': 'Answer ticket',
  'bids.answer': 'Answer a request for quotes',
  'seller.changeContact': 'Change contact details',
  'seller.proposeBank': 'Propose a bank account',
  'seller.invite': 'Invite a member',
  'seller.cancelInvitation': 'Cancel an invitation',
  'seller.changeMember': 'Change a member’s role',
  'seller.removeMember': 'Remove a member',
  'listings.submit': 'Submit products',
  'listings.setOffer': 'Set price or stock',
  'listings.dropChanges': 'Drop changes to products',
};

/** For the commands that can go either way. */
const DECISIONS: Partial<Record<CommandName, (input: Input) => string>> = {
  'operator.decideSeller': ({ move }) => `${SELLER_MOVES[move as SellerMove].label} seller account`,
  'operator.decideBank': ({ verified }) => `${verified ? 'Verify' : 'Refuse'} new bank account`,
  'operator.decideProducts': ({ approved }) => `${approved ? 'Approve' : 'Reject'} products`,
  'operator.setApproval': ({ approved }) => `${approved ? 'Approve' : 'Withdraw'} products`,
  'invoices.confirm': ({ rejection }) => `${rejection ? 'Reject' : 'Confirm'} a buyer’s copy`,
  'listings.setOnSale': ({ onSale }) => (onSale ? 'Put on sale' : 'Take off sale'),
  'seller.answerInvitation': ({ joins }) => `${joins ? 'Accept' : 'Decline'} an invitation`,
};

const SETTING_NAMES: Record<string, string> = {
  name: 'marketplace name',
  social: 'social links',
  upiLimit: 'UPI limit',
  rtgsFrom: 'least amount for RTGS',
  cashLimit: 'Cash on Delivery limit',
  paymentLapseHours: 'hours until an unpaid order is cancelled',
  msmedMostDays: 'most days to pay a micro or small seller',
  msmedUnagreedDays: 'days to pay a micro or small seller without terms',
  gstRates: 'GST rates',
  upi: 'UPI payee',
  bank: 'payee’s bank account',
};
const DETAIL_LENGTH = 500;
export const NAMED_IN_LIST = 5;

const spaced = (name: string): string =>
  name.replace(/[A-Z]/g, (upper) => ` ${upper.toLowerCase()}`);
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function actionOf(name: CommandName, input: Input): string {
  const [group, verb] = name.split('.') as [string, string];
  const words = group === 'operator' ? spaced(verb) : `${spaced(group)}: ${spaced(verb)}`;
  return DECISIONS[name]?.(input) ?? ACTIONS[name] ?? capital(words);
}

/** People type account and card numbers into notes too. The shortest have nine digits. */
function withoutLongNumbers(text: string): string {
  return text.replace(/\d(?:[ -]?\d){8,}/g, (run) => `…${run.replace(/\D/g, '').slice(-4)}`);
}

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? withoutLongNumbers(String(value)) : '';
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function someOf(names: readonly string[], count = names.length): string {
  const shown = names.slice(0, NAMED_IN_LIST);
  return shown.join(', ') + (count > shown.length ? ` and ${count - shown.length} more` : '');
}

function settingWords([key, value]: [string, unknown]): string {
  const name = SETTING_NAMES[key] ?? spaced(key);
  if (value === null) return `${name} (removed)`;
  const now = isRecord(value)
    ? textOf(value.address ?? value.account)
    : Array.isArray(value)
      ? value.join(', ')
      : textOf(value);
  return now && now.length <= 50 ? `${name} (now ${now})` : name;
}

/** A bank credit's id holds its day and amount, and a request's is its tracking ID. Others mean nothing to a reader. */
function idWords(id: string): string {
  const [, day, paise] = /^(\d{4}-\d\d-\d\d)_(\d+)_/.exec(id) ?? [];
  if (day) return `Credit of ${formatRupees(Number(paise))} on ${formatDay(day)}`;
  return /^[A-Z]{2,3}-[\dA-Z]+$/.test(id) ? id : '';
}

function entryWords(entry: unknown): string {
  const [kind, subject = ''] = String(entry).split('~');
  return `${INBOX_KINDS[kind as InboxKind] ?? kind} ${idWords(subject) || subject}`;
}

type Words = (value: unknown) => string;
const labelled =
  (label: string, words: Words = textOf): Words =>
  (value) => {
    const said = words(value);
    return said && `${label}: ${said}`;
  };
const rupees: Words = (value) => (typeof value === 'number' ? formatRupees(value) : '');
const counted =
  (noun: string): Words =>
  (value) =>
    listOf(value).length > 0 ? countOf(listOf(value).length, noun) : '';
const paidTo = labelled('Paid to', (value) =>
  someOf(
    listOf(value)
      .filter(isRecord)
      .map(({ poNumber, order }) => String(poNumber ?? order)),
  ),
);

/** Only these are quoted, so a new command's secrets stay out of the log until somebody lists them. */
const FIELDS: Record<string, (value: unknown, input: Input) => string> = {
  id: (id) => idWords(String(id)),
  kind: (kind) => capital(textOf(kind)),
  answer: labelled('Answer'),
  state: labelled('Now', (state) => (CASE_STATES as Record<string, string>)[String(state)] ?? ''),
  role: labelled('Role'),
  name: labelled('Name'),
  provider: labelled('Provider'),
  percent: labelled('Fee in percent'),
  monthly: labelled('Monthly fee', rupees),
  limit: labelled('Limit', rupees),
  days: labelled('Days'),
  stopAfter: labelled('Stops after days overdue'),
  title: labelled('Headline'),
  link: labelled('Link'),
  position: (place) => `To place ${Number(place) + 1}`,
  levels: labelled('Category', (levels) => listOf(levels).join(' > ')),
  date: labelled('Date', (day) => (typeof day === 'string' ? formatDay(day) : '')),
  carrier: labelled('Carrier'),
  invoiceNumber: labelled('Invoice'),
  // A bank account and a card have a `number` too. Only a tax document has `parts`.
  number: (number, { parts }) => (Array.isArray(parts) ? labelled('Number')(number) : ''),
  rejection: labelled('Reason'),
  shipment: labelled('Shipment'),
  items: counted('line'),
  supply: counted('line'),
  stock: labelled('Stock', (stock) => textOf(isRecord(stock) ? stock.to : stock)),
  reference: labelled('Reference'),
  reason: labelled('Reason'),
  note: labelled('Note'),
  amount: labelled('Amount', rupees),
  transferAmount: labelled('Whole transfer', rupees),
  price: labelled('Price', rupees),
  mrp: labelled('MRP', rupees),
  shares: paidTo,
  to: paidTo,
  entries: (entries) => someOf(listOf(entries).map(entryWords)),
  changes: labelled('Changed', (changes) =>
    Object.entries(changes ?? {})
      .map(settingWords)
      .join(', '),
  ),
};

/** `names` are those of the first products, or of the banner or the company, that the command is about. */
export function detailOf(input: Input, names: readonly string[] = []): string | null {
  const about =
    names.length > 0
      ? someOf(names, listOf(input.products).length)
      : counted('product')(input.products);
  const said = Object.entries(input).map(([field, value]) => FIELDS[field]?.(value, input));
  return [...[about, ...said].filter(Boolean).join('; ')].slice(0, DETAIL_LENGTH).join('') || null;
}
