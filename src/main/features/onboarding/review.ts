import type { Handlers } from '../../../domain/api/call.ts';
import type { sellerReviewCalls } from '../../../domain/api/onboarding.ts';
import { fetchSeller, fetchSellers } from '../../../marketplace/seller-file.ts';
import type { Marketplace } from '../../platform/firebase/connection.ts';
import { requireOperator } from '../capacities/capacities.ts';
import type { Feature } from '../feature.ts';

export const sellerReview: Feature<Handlers<typeof sellerReviewCalls>> = {
  open(desk) {
    function reach(): Promise<Marketplace> {
      requireOperator(desk);
      return desk.link.reach();
    }
    // After a refusal too, whose cause may be that the screen is behind.
    const readAgain = (): void => desk.events.changed('console');
    return {
      'sellerReview.list': async () => fetchSellers((await reach()).rest),
      'sellerReview.get': async ({ sellerId }) => fetchSeller((await reach()).rest, sellerId),
      'sellerReview.decide': async (input) =>
        (await reach()).office.run('operator.decideSeller', input).finally(readAgain),
      'sellerReview.decideBank': async (input) =>
        (await reach()).office.run('operator.decideBank', input).finally(readAgain),
    };
  },
};
