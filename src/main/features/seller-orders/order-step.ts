import type { SellerOrderStep } from '../../../domain/api/seller-orders.ts';
import type { Intent } from '../../../domain/commands/index.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';

const VERBS: Record<SellerOrderStep['name'], string> = {
  'operator.accept': 'Accept',
  'operator.decline': 'Decline goods of',
  'operator.promise': 'Promise a date for',
  'operator.ready': 'Pack',
  'operator.ship': 'Ship',
  'operator.deliver': 'Record the delivery of',
  'operator.cancel': 'Cancel',
  'operator.close': 'Close',
  'operator.answerAmendment': 'Answer the amendment of',
  'operator.decideCase': 'Answer a return or claim on',
};

/** An order shows that a step waits, and changes only when the marketplace has taken it. */
export const orderStep: OfficeKind<SellerOrderStep & { poNumber: string }> = {
  name: 'sellerOrders.step',
  topics: ['selling'],
  describe: ({ name, poNumber }) => `${VERBS[name]} ${poNumber}`,
  intent: ({ name, input }) => ({ name, input }) as Intent,
  preview: () => ({}),
};
