import { CloudUpload, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Order, OrderStatus, Unsent } from '../../domain/order.ts';
import { Badge, type Tone } from '../ui/index.ts';
import { STATUS_LABELS, UNSENT_LABELS } from './labels.ts';

const TONES: Partial<Record<OrderStatus, Tone>> = { Delivered: 'success', Cancelled: 'neutral' };

export function UnsentBadge({ state }: { state: Unsent['state'] }): ReactNode {
  return (
    <Badge
      tone={state === 'refused' ? 'danger' : 'warning'}
      icon={state === 'waiting' ? CloudUpload : TriangleAlert}
    >
      {UNSENT_LABELS[state]}
    </Badge>
  );
}

export function StatusBadge({ order }: { order: Pick<Order, 'status' | 'unsent'> }): ReactNode {
  if (order.unsent) return <UnsentBadge state={order.unsent.state} />;
  return <Badge tone={TONES[order.status] ?? 'brand'}>{STATUS_LABELS[order.status]}</Badge>;
}
