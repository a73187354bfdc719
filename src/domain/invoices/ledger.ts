// The account between a buyer and a seller, as far as one order makes it.
import { sumOf, type Paise } from '../money.ts';
import type { Order } from '../order.ts';
import { POINTS } from '../policy.ts';
import { DOCUMENT_KINDS, documentTotals, signOf } from './document.ts';
import { countedAt } from './invoices.ts';
import { matchInvoices, type MatchedInvoice } from './match.ts';

export const LEDGER_KINDS = {
  ...DOCUMENT_KINDS,
  payment: 'Payment',
  tds: 'TDS',
  refund: 'Money paid back',
  points: 'Points given back',
  setOff: 'Set-off',
  rounding: 'Rounding',
} as const;
export type LedgerKind = keyof typeof LEDGER_KINDS;

/** The reference of a credit that moves between orders. With no digit, it is no transfer's. */
export const SET_OFF = 'Credit set off';

export interface LedgerRow {
  /** Unique in the order, and the same each time. */
  id: string;
  kind: LedgerKind;
  at: number;
  /** A document's number, or a payment's reference. */
  reference: string | null;
  /** The key of the invoice that it names. */
  invoice: string | null;
  /** Positive where the buyer owes more. */
  amount: Paise;
}

export interface OpenInvoice extends MatchedInvoice {
  /** Payments, advances and TDS that are set against it. */
  paid: Paise;
  outstanding: Paise;
  /** The part of `outstanding` that the match has let through. */
  payable: Paise;
}

function moneyRows({ payments, refunds, pointsUsed, placedAt }: Order): LedgerRow[] {
  const points = pointsUsed * POINTS.paisePerPoint;
  return [
    {
      id: 'points',
      kind: 'payment',
      at: placedAt,
      reference: 'Points',
      invoice: null,
      amount: -points,
    },
    ...payments.flatMap(
      ({ id, at, reference, amount, tds = 0, invoice = null, setOff }): LedgerRow[] => [
        {
          id: `payment~${id}`,
          at,
          invoice,
          amount: tds - amount,
          ...(setOff ? { kind: 'setOff', reference: null } : { kind: 'payment', reference }),
        },
        { id: `tds~${id}`, kind: 'tds', at, reference, invoice, amount: -tds },
      ],
    ),
    ...refunds.flatMap(({ id, at, amount, points: back, setOff }): LedgerRow[] => {
      const row = { at, reference: null, invoice: null };
      return [
        { ...row, id: `refund~${id}`, kind: setOff ? 'setOff' : 'refund', amount },
        { ...row, id: `points~${id}`, kind: 'points', amount: back * POINTS.paisePerPoint },
      ];
    }),
  ];
}

function documentRows(
  order: Order,
  { key, document, notes, writtenOff }: MatchedInvoice,
): LedgerRow[] {
  const rows = [document, ...notes].map((each): LedgerRow => ({
    id: `${each.kind}~${each.id}`,
    kind: each.kind,
    at: countedAt(order, each),
    reference: each.number,
    invoice: key,
    amount: signOf(each) * documentTotals(each).total,
  }));
  return [
    ...rows,
    { ...rows[0]!, id: `rounding~${document.id}`, kind: 'rounding', amount: -writtenOff },
  ];
}

const hasAccount = ({ unsent, legacy }: Order): boolean => unsent === null && !legacy;

/** Oldest first. Goods that are not invoiced yet are on no ledger, so money for them is an advance. */
export function ledgerRows(order: Order): LedgerRow[] {
  if (!hasAccount(order)) return [];
  return [...matchInvoices(order).flatMap((each) => documentRows(order, each)), ...moneyRows(order)]
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => a.at - b.at);
}

/**
 * A payment goes to the invoice that it names. Other money goes to what is undisputed, oldest first,
 * and then to the rest. What is left is `advance`, so the invoices less that are the ledger's balance.
 */
export function openInvoices(order: Order): { invoices: OpenInvoice[]; advance: Paise } {
  if (!hasAccount(order)) return { invoices: [], advance: 0 };
  const rows = moneyRows(order);
  const accounts = matchInvoices(order).map((match) => {
    const owed = match.total - match.writtenOff;
    // One that its notes have taken below zero pays for the others.
    return { match, owed, paid: Math.min(0, owed) };
  });
  let money = 0 - sumOf(rows, ({ amount }) => amount) - sumOf(accounts, ({ paid }) => paid);
  const setAgainst = (upTo: (match: MatchedInvoice) => Paise): void => {
    for (const account of accounts) {
      const part = Math.max(
        0,
        Math.min(money, Math.min(account.owed, upTo(account.match)) - account.paid),
      );
      account.paid += part;
      money -= part;
    }
  };
  setAgainst(({ key }) => sumOf(rows, ({ invoice, amount }) => (invoice === key ? -amount : 0)));
  setAgainst(({ total, disputed }) => total - disputed);
  setAgainst(() => Infinity);
  const invoices = accounts.map(({ match, owed, paid }): OpenInvoice => ({
    ...match,
    state: match.state === 'uncounted' && paid >= owed ? 'paid' : match.state,
    paid,
    outstanding: owed - paid,
    payable: Math.max(0, Math.min(owed, match.undisputed - match.writtenOff) - paid),
  }));
  return { invoices, advance: money };
}
