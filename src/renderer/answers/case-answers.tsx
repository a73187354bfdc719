import type { ReactNode } from 'react';
import type { Answer } from '../../domain/answers.ts';
import { refuses, stepsOf, type Answerer } from '../../domain/case-parties.ts';
import type { Case, CaseState } from '../../domain/cases.ts';
import type { Order } from '../../domain/order.ts';
import { RETURNS } from '../../domain/policy.ts';
import { AnswerButton } from './answer-button.tsx';
import { refundToPay } from '../../domain/case-refund.ts';

// prettier-ignore
const STEPS: Partial<Record<CaseState, { label: string; effect: string; needs?: string }>> = {
  Approved: { label: 'Approve return', effect: 'The buyer gets an RA number, and the seller arranges the pickup.' },
  PickedUp: { label: 'Record pickup', effect: 'The goods are inspected next.' },
  PickupFailed: { label: 'Record failed pickup', effect: `After ${RETURNS.pickupAttempts} failed attempts the return is cancelled.` },
  Inspected: { label: 'Pass inspection', effect: 'The refund or the replacement comes next.' },
  SentBack: { label: 'Fail inspection', effect: 'The goods go back to the buyer, without a refund.' },
  Replaced: { label: 'Send replacement', effect: 'The goods are taken from stock, and the return is closed.', needs: 'Carrier and tracking number' },
  Verified: { label: 'Verify claim', effect: 'The claim is confirmed next.' },
  SellerConfirmed: { label: 'Confirm claim', effect: 'The marketplace refunds the buyer next.' },
  Refunded: { label: 'Record refund', effect: 'The buyer is told of the refund, and the case is closed.' },
  Rejected: { label: 'Reject', effect: 'The case is closed, without a refund.' },
};

interface CaseAnswersProps {
  order: Order;
  item: Case;
  by: Answerer;
  send: (answer: Answer) => Promise<unknown>;
}

export function CaseAnswers({ order, item, by, send }: CaseAnswersProps): ReactNode {
  const steps = stepsOf(by, item);
  const usual = item.wantsReplacement && steps.includes('Replaced') ? 'Replaced' : steps[0];
  return steps.map((state) => {
    const step = STEPS[state];
    if (!step) return null;
    const isRefusal = refuses(item, state);
    const appeal = isRefusal && by === 'seller' ? ' The buyer can take it to the marketplace.' : '';
    const refund = state === 'Refunded' ? refundToPay(order, item) : null;
    const money = refund ? `${refund.words} ` : '';
    return (
      <AnswerButton
        key={state}
        label={step.label}
        about={item.id}
        effect={money + step.effect + appeal}
        amount={refund?.amount}
        needs={isRefusal ? 'Reason' : step.needs}
        isUsual={state === usual}
        onAnswer={(note) =>
          send({ name: 'operator.decideCase', details: { id: item.id, state, note } })
        }
      />
    );
  });
}
