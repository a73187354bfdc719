import type { ReactNode } from 'react';
import { SELLER_STATES, type SellerState } from '../../../domain/seller-account.ts';
import { useDesk } from '../../app/desk.ts';
import { Notice } from '../../ui/index.ts';

export function useSellerState(): SellerState {
  return useDesk('capacities.get').data?.seller?.state ?? 'verified';
}

export function NotSelling({ state }: { state: SellerState }): ReactNode {
  return (
    <Notice tone="warning" title={`Your account: ${SELLER_STATES[state]}`}>
      {state === 'suspended'
        ? 'Your goods are not on sale and cannot be changed. They come back as they were when you are reinstated.'
        : 'Only a verified seller lists products.'}
    </Notice>
  );
}
