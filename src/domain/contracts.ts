// A seller's price list for one company.
import { DAY, isoDate, parseIsoDate } from './dates.ts';
import { formatDay } from './delivery-dates.ts';
import { countOf, type Paise } from './money.ts';
import type { Order } from './order.ts';
import type { ContractPrice } from './prices.ts';
import type { Seller } from './product.ts';
import { Refusal } from './refusal.ts';

export const CONTRACT_LIMITS = { lines: 10_000, offersADay: 200, warningDays: 14 } as const;

export const CONTRACT_STATES = {
  offered: 'Offered',
  withdrawn: 'Withdrawn',
  accepted: 'Accepted',
  declined: 'Declined',
  ended: 'Ended early',
} as const;
export type ContractState = keyof typeof CONTRACT_STATES;

export const CONTRACT_MOVES = {
  withdraw: { from: 'offered', to: 'withdrawn', label: 'Withdraw' },
  accept: { from: 'offered', to: 'accepted', label: 'Accept' },
  decline: { from: 'offered', to: 'declined', label: 'Decline' },
  end: { from: 'accepted', to: 'ended', label: 'End' },
} as const satisfies Record<string, { from: ContractState; to: ContractState; label: string }>;
export type ContractMove = keyof typeof CONTRACT_MOVES;

export interface Contract {
  id: string;
  name: string;
  seller: Seller;
  /** The company's name, or the GSTIN that the seller typed until the company accepts. */
  buyer: string;
  /** Its first and last day, as `yyyy-mm-dd`. */
  from: string;
  until: string;
  lineCount: number;
  state: ContractState;
  /** When it came into that state. */
  at: number;
}

export interface ContractLine {
  productKey: string;
  sku: string;
  name: string;
  /** With GST. */
  price: Paise;
  /** The most that may be had at this price. */
  quantity: number | null;
}

export const CONTRACT_PHASES = {
  offered: 'Awaiting the buyer’s answer',
  coming: 'Starts later',
  running: 'In force',
  lapsed: 'Lapsed unanswered',
  expired: 'Expired',
  withdrawn: 'Withdrawn',
  declined: 'Declined',
  ended: 'Ended early',
} as const;
export type ContractPhase = keyof typeof CONTRACT_PHASES;

export function phaseOf(
  { state, from, until }: Pick<Contract, 'state' | 'from' | 'until'>,
  today: string,
): ContractPhase {
  if (state === 'offered') return until < today ? 'lapsed' : 'offered';
  if (state !== 'accepted') return state;
  return until < today ? 'expired' : from > today ? 'coming' : 'running';
}

export function mayMove(contract: Contract, move: ContractMove, today: string): boolean {
  return contract.state === CONTRACT_MOVES[move].from && contract.until >= today;
}

export function checkContractMove(contract: Contract, move: ContractMove, today: string): void {
  if (mayMove(contract, move, today)) return;
  const phase = CONTRACT_PHASES[phaseOf(contract, today)].toLowerCase();
  throw new Refusal('conflict', `You cannot ${move} “${contract.name}”. Its status: ${phase}.`);
}

export function checkLastDay(until: string, today: string): void {
  if (until < today) throw new Refusal('invalid', 'The last day has passed.', 'until');
}

export function firstWarningDay(until: string): string {
  return isoDate(parseIsoDate(until)! - CONTRACT_LIMITS.warningDays * DAY);
}

/** A tenth or less is left. */
export function isRunningOut(quantity: number | null, used: number): boolean {
  return quantity !== null && (quantity - used) * 10 <= quantity;
}

export function contractWarning(
  contract: Contract,
  lowLines: number,
  today: string,
): string | null {
  if (phaseOf(contract, today) !== 'running') return null;
  const warnings = [
    firstWarningDay(contract.until) <= today && `Ends on ${formatDay(contract.until)}.`,
    lowLines > 0 && `${countOf(lowLines, 'line')} used up, or nearly.`,
  ];
  return warnings.filter(Boolean).join(' ') || null;
}

export function leftOf(quantity: number | null, used: number): number | null {
  return quantity === null ? null : Math.max(0, quantity - used);
}

/** Null once the line is used up. */
export function contractPriceOf(
  { id: contractId, until }: Pick<Contract, 'id' | 'until'>,
  { price, quantity }: Pick<ContractLine, 'price' | 'quantity'>,
  used: number,
): ContractPrice | null {
  const left = leftOf(quantity, used);
  return left === 0 ? null : { contractId, price, left, until };
}

export interface Taking {
  contractId: string;
  productKey: string;
  quantity: number;
}

/** What an order takes of contracts after a change, less what it took before. */
export function takingsBetween(before: Order | undefined, after: Order | undefined): Taking[] {
  const takings = new Map<string, Taking>();
  const count = (order: Order | undefined, sign: number): void => {
    if (!order || order.status === 'Cancelled') return;
    const quantities = order.lines.map(({ quantity }) => quantity);
    for (const { items, undelivered } of order.refunds)
      for (const { line, quantity } of undelivered ? items : []) quantities[line]! -= quantity;
    for (const [at, { priceSource, productKey }] of order.lines.entries()) {
      if (priceSource?.kind !== 'contract') continue;
      const key = `${priceSource.id}/${productKey}`;
      const quantity = (takings.get(key)?.quantity ?? 0) + sign * quantities[at]!;
      takings.set(key, { contractId: priceSource.id, productKey, quantity });
    }
  };
  count(before, -1);
  count(after, 1);
  return [...takings.values()].filter(({ quantity }) => quantity !== 0);
}
