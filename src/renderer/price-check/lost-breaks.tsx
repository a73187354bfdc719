import type { ReactNode } from 'react';
import { describeLostBreak, lostBreaks } from '../../domain/approval-cuts.ts';
import { summarise } from '../../domain/checkout-review.ts';
import type { OrderLine } from '../../domain/order.ts';
import { Notice } from '../ui/index.ts';

interface LostBreaksProps {
  before: readonly OrderLine[];
  after: readonly OrderLine[];
  /** What happens next. */
  children?: ReactNode;
}

/** Says, before it is sent, that a change of quantities makes something dearer. */
export function LostBreaks({ before, after, children }: LostBreaksProps): ReactNode {
  const lost = lostBreaks(before, after);
  if (lost.length === 0) return null;
  return (
    <Notice tone="warning" title="A lower price is lost">
      {summarise(lost.map(describeLostBreak))} {children}
    </Notice>
  );
}
