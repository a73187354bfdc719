// What can happen to a request for quotes, and when.
import { Refusal } from '../refusal.ts';
import { QUOTE_LIMITS, quoteName, type Invited, type QuoteRequest } from './request.ts';

export type QuoteMove = 'answer' | 'counter' | 'invite' | 'award' | 'close';

/** A seller answers, and the buyer makes the other moves. */
export const QUOTE_STATES = {
  unsent: { label: 'Waiting to be sent', moves: [] },
  asked: { label: 'Waiting for sellers', moves: ['answer', 'counter', 'invite', 'award', 'close'] },
  answered: {
    label: 'Answered: buyer to decide',
    moves: ['answer', 'counter', 'invite', 'award', 'close'],
  },
  approval: { label: 'Award awaiting approval', moves: [] },
  awarded: { label: 'Awarded', moves: [] },
  closed: { label: 'Closed', moves: [] },
} as const satisfies Record<string, { label: string; moves: QuoteMove[] }>;
export type QuoteState = keyof typeof QUOTE_STATES;

/** Whether the next word is the seller's. */
export function awaitsSeller({ rounds }: Invited): boolean {
  return rounds.at(-1)?.by !== 'seller';
}

export function quoteState({ number, outcome, invited }: QuoteRequest): QuoteState {
  if (number === null) return 'unsent';
  return outcome?.state ?? (invited.every(awaitsSeller) ? 'asked' : 'answered');
}

export function canMove(request: QuoteRequest, move: QuoteMove): boolean {
  return (QUOTE_STATES[quoteState(request)].moves as readonly QuoteMove[]).includes(move);
}

export function checkQuoteMove(request: QuoteRequest, move: QuoteMove): void {
  if (canMove(request, move)) return;
  const state = QUOTE_STATES[quoteState(request)].label.toLowerCase();
  throw new Refusal('conflict', `${quoteName(request)} is not open: ${state}.`);
}

export function checkRoomForRound({ rounds }: Invited): void {
  if (rounds.length >= QUOTE_LIMITS.rounds)
    throw new Refusal('invalid', `A request has at most ${QUOTE_LIMITS.rounds} rounds a seller.`);
}
