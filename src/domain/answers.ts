import type { OrderDetails } from './commands/operator-orders.ts';

type AnswerName = 'operator.cancel' | 'operator.answerAmendment' | 'operator.decideCase';

/** A seller's or an operator's answer to what a buyer asked about an order. */
export type Answer = {
  [Name in AnswerName]: { name: Name; details: OrderDetails<Name> };
}[AnswerName];
