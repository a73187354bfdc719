// Puts an operator's or a seller's command into words.
import { CASE_STATES } from '../../domain/cases.ts';
import type { CommandName } from '../../domain/commands/index.ts';
import { formatLongDate, parseIsoDate } from '../../domain/dates.ts';
import { formatCount, formatRupees } from '../../domain/money.ts';
import { SELLER_MOVES, type SellerMove } from '../../domain/seller-application.ts';

type Input = Record<string, unknown>;

const ACTIONS: Partial<Record<CommandName, string>> = {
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
  'bank.record': 'Load a bank credit',
  'bank.assign': 'Assign a bank credit',
  'bank.setAside': 'Set a bank credit aside',
  'operator.decideCase': 'Decide return or claim',
  'operator.closeEntries': 'Close in the inbox',
  'operator.setOffer': 'Set price or stock',
  'operator.import': 'Import products',
  'operator.decideProducts': 'Approve or reject products',
  'listings.submit': 'Submit products',
  'listings.setOffer': 'Set price or stock',
  'listings.setOnSale': 'Put on sale or take off sale',
  'listings.dropChanges': 'Drop changes to products',
};

/** A decision is named for what was decided. */
const DECISIONS: Partial<Record<CommandName, (input: Input) => string>> = {
  'operator.decideSeller': ({ move }) => `${SELLER_MOVES[move as SellerMove].label} seller account`,
  'operator.decideBank': ({ verified }) => `${verified ? 'Verify' : 'Refuse'} new bank account`,
  'operator.decideProducts': ({ approved }) => `${approved ? 'Approve' : 'Reject'} products`,
  'operator.setApproval': ({ approved }) => `${approved ? 'Approve' : 'Withdraw'} products`,
};

/** What only the office has a use for. */
const UNSAID: Partial<Record<CommandName, string[]>> = {
  'operator.decideSeller': ['revision'],
  'operator.decideBank': ['revision'],
  'bank.record': ['id', 'shares', 'suggestions'],
};

/** Only these are quoted, so a new command's secrets stay out of the log until somebody lists them. */
const QUOTED = [
  ...['id', 'kind', 'answer', 'decision', 'state', 'revision', 'role', 'plan'],
  ...[
    'date',
    'carrier',
    'invoiceNumber',
    'stock',
    'product',
    'path',
    'reference',
    'reason',
    'note',
  ],
];
const IN_PAISE = ['amount', 'transferAmount', 'price', 'mrp'];
const DETAIL_LENGTH = 500;
const NAMED_IN_LIST = 5;

const spaced = (name: string): string =>
  name.replace(/[A-Z]/g, (upper) => ` ${upper.toLowerCase()}`);
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function actionOf(name: CommandName): string {
  const [group, verb] = name.split('.') as [string, string];
  const words = group === 'operator' ? spaced(verb) : `${spaced(group)}: ${spaced(verb)}`;
  return ACTIONS[name] ?? capital(words);
}

/** People type account and card numbers into notes too. The shortest have nine digits. */
function withoutLongNumbers(text: string): string {
  return text.replace(/\d(?:[ -]?\d){8,}/g, (run) => `…${run.replace(/\D/g, '').slice(-4)}`);
}

function quote(field: string, value: unknown): string | null {
  if (Array.isArray(value)) {
    const isNamed = ['entries', 'products'].includes(field) && value.length <= NAMED_IN_LIST;
    return isNamed && value.every((each) => typeof each === 'string')
      ? value.join(', ')
      : formatCount(value.length);
  }
  if (IN_PAISE.includes(field) && typeof value === 'number') return formatRupees(value);
  if (!QUOTED.includes(field)) return null;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const day = field === 'date' ? parseIsoDate(String(value)) : null;
  if (day !== null) return formatLongDate(day);
  const known = field === 'state' && (CASE_STATES as Record<string, string>)[value];
  return known || withoutLongNumbers(String(value));
}

export function detailOf(input: Input): string | null {
  const parts = Object.entries(input).flatMap(([field, value]) => {
    const quoted = quote(field, value);
    return quoted ? `${capital(spaced(field))}: ${quoted}` : [];
  });
  return [...parts.join('; ')].slice(0, DETAIL_LENGTH).join('') || null;
}

export function deedOf(name: CommandName, input: Input): { action: string; detail: string | null } {
  const said = Object.entries(input).filter(([field]) => !UNSAID[name]?.includes(field));
  return {
    action: DECISIONS[name]?.(input) ?? actionOf(name),
    detail: detailOf(Object.fromEntries(said)),
  };
}
