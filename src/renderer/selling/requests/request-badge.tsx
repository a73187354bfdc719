import type { ReactNode } from 'react';
import type { SellerRequest } from '../../../domain/seller-requests.ts';
import { Badge } from '../../ui/index.ts';

const TONES = { seller: 'warning', operator: 'brand', buyer: 'brand', closed: 'success' } as const;

export function RequestBadge({ request: { turn, status } }: { request: SellerRequest }): ReactNode {
  return <Badge tone={TONES[turn]}>{turn === 'operator' ? 'With the marketplace' : status}</Badge>;
}
