import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Clearance } from '../../domain/api/approvals.ts';
import type { PlaceOutcome } from '../../domain/api/checkout.ts';
import type { Input } from '../../domain/api/index.ts';
import { describeStep, eitherOf } from '../../domain/chains.ts';
import type { CreditWanted } from '../../domain/credit.ts';
import type { Paise } from '../../domain/money.ts';
import { PAYMENT_LABELS } from '../../domain/order.ts';
import { methodsFor } from '../../domain/payment-limits.ts';
import { paymentSchema, type PaymentInput } from '../../domain/payment.ts';
import { approvalRoute } from '../../domain/routes.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { useDraft } from '../checkout/draft.ts';
import { useCredit } from '../credit/use-credit.ts';
import {
  Button,
  Notice,
  Panel,
  RadioCard,
  RadioCards,
  Stack,
  TextArea,
  TextField,
  type ButtonProps,
} from '../ui/index.ts';

const FORM_ID = 'approval';

export type AskForApproval = UseMutationResult<PlaceOutcome, Error, Input<'approvals.request'>>;

/** Use it above whatever depends on the cart, which may empty before the answer arrives. */
export function useAskForApproval(onSaved: () => void): AskForApproval {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (input: Input<'approvals.request'>) => callDesk('approvals.request', input),
    async onSuccess(result) {
      if (result.outcome !== 'saved') return;
      await navigate(approvalRoute(result.checkoutId), { replace: true });
      onSaved();
    },
  });
}

interface ApprovalFormProps {
  clearance: Clearance;
  payable: Paise;
  orders: readonly CreditWanted[];
  /** Without a payment, the buyer orders it once it is approved. */
  onSend: (note: string, payment: PaymentInput | null) => void;
}

/** Stands in for the payment methods. `SendForApprovalButton`, anywhere on the page, submits it. */
export function ApprovalForm({ clearance, payable, orders, onSend }: ApprovalFormProps): ReactNode {
  const [{ note, method: wanted, upiId }, change] = useDraft();
  const [upiProblem, setUpiProblem] = useState<string>();
  const offered = useDesk('payments.options').data?.methods ?? [];
  const limits = useDesk('app.settings').data;
  const credit = useCredit(orders);
  const methods = limits && credit ? methodsFor(payable, credit.judge(offered), limits) : [];
  const chosen = methods.find(({ method, problem }) => method === wanted && !problem)?.method;
  const { reason, steps, approvers } = clearance;
  const later = steps
    .slice(1)
    .map((step) => (step.people.length > 0 ? describeStep(step) : 'another approver'));
  const route = [eitherOf(approvers), ...later].join(', then to ');

  function send(): void {
    if (!chosen) return onSend(note, null);
    const { data, error } = paymentSchema.safeParse({ method: chosen, upiId });
    setUpiProblem(error?.issues[0]?.message);
    if (data) onSend(note, data);
  }
  return (
    <Panel title="This checkout needs approval" description={`It goes to ${route}.`}>
      <form
        id={FORM_ID}
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <Stack>
          <Notice tone="warning">{reason}</Notice>
          <RadioCards legend="How will you pay?" columns>
            {methods.map(({ method, problem }) => (
              <RadioCard
                key={method}
                name="method"
                label={PAYMENT_LABELS[method]}
                description={problem ?? 'Ordered as soon as it is approved.'}
                disabled={problem !== null}
                checked={method === chosen}
                onChange={() => change({ method })}
              />
            ))}
            <RadioCard
              name="method"
              label="Choose later"
              description="You order it once it is approved."
              checked={!chosen}
              onChange={() => change({ method: null })}
            />
          </RadioCards>
          {chosen === 'upi' && (
            <TextField
              label="UPI ID"
              placeholder="name@bank"
              spellCheck={false}
              value={upiId}
              error={upiProblem}
              onChange={({ target }) => change({ upiId: target.value })}
            />
          )}
          <TextArea
            label="Note for the approver"
            optional
            rows={2}
            value={note}
            onChange={({ target }) => change({ note: target.value })}
          />
        </Stack>
      </form>
    </Panel>
  );
}

export function SendForApprovalButton(state: Pick<ButtonProps, 'busy' | 'disabled'>): ReactNode {
  return (
    <Button type="submit" form={FORM_ID} variant="primary" size="lg" icon={Send} {...state}>
      Send for Approval
    </Button>
  );
}
