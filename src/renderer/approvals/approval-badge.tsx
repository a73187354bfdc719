import type { ReactNode } from 'react';
import type { ApprovalCard } from '../../domain/api/approvals.ts';
import { APPROVAL_STATES, type ApprovalState } from '../../domain/approval.ts';
import { UNSENT_LABELS } from '../orders/labels.ts';
import { Badge, type Tone } from '../ui/index.ts';

const TONES: Record<ApprovalState, Tone> = {
  pending: 'warning',
  approved: 'brand',
  rejected: 'danger',
  'sent-back': 'accent',
  withdrawn: 'neutral',
  lapsed: 'neutral',
  ordered: 'success',
};

export function ApprovalBadge({
  state,
  unsent,
}: Pick<ApprovalCard, 'state' | 'unsent'>): ReactNode {
  if (unsent?.state === 'waiting') return <Badge tone="warning">{UNSENT_LABELS.waiting}</Badge>;
  return <Badge tone={TONES[state]}>{APPROVAL_STATES[state]}</Badge>;
}
