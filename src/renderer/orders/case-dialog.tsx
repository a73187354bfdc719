import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { needsProof, refundAccountNeed } from '../../domain/case-terms.ts';
import {
  reasonLabel,
  type Case,
  type CaseKind,
  type ClaimReason,
  type Goods,
  type ReturnReason,
} from '../../domain/cases.ts';
import { formatCount, formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { REFUNDS, RETURNS } from '../../domain/policy.ts';
import { Refusal } from '../../domain/refusal.ts';
import { valueToRefund } from '../../domain/settlement.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import {
  Dialog,
  FieldRow,
  RadioCard,
  RadioCards,
  Select,
  TextArea,
  TextField,
} from '../ui/index.ts';
import { typedCount } from '../ui/typed-quantity.ts';
import { EvidenceField, type EvidenceValues } from './evidence-field.tsx';
import { OrderedProduct } from './ordered-product.tsx';

/** What the dialog is opened for. `goods.quantity` is the most that can be named. */
export interface CaseSubject {
  kind: CaseKind;
  reasons: readonly Case['reason'][];
  goods: Goods | null;
  /** What the form starts with, where that is known already. */
  initial?: { reason?: Case['reason']; quantity?: number };
}

interface Values extends EvidenceValues {
  reason: Case['reason'];
  quantity: number;
  outcome: 'refund' | 'replacement';
  comment: string;
  refundTo: string;
}

const WORDING = {
  return: {
    title: 'Return an item',
    description: `It is answered within ${RETURNS.validationBusinessDays} business days. The goods are then picked up and inspected.`,
    submit: 'Request return',
  },
  claim: {
    title: 'Claim a refund',
    description: `The marketplace verifies the claim, and the seller has ${REFUNDS.sellerConfirmationBusinessDays} business days to confirm it.`,
    submit: 'Submit claim',
  },
};

const ACCOUNT_HINTS = {
  required: 'A UPI ID, or a bank account number and its IFSC, as you paid in cash.',
  optional:
    'No payment is recorded yet. If you pay in cash for these goods, give a UPI ID, or a bank account number and its IFSC.',
};

interface CaseDialogProps extends CaseSubject {
  order: Order;
  onClose: () => void;
}

export function CaseDialog({
  order,
  kind,
  reasons,
  goods,
  initial,
  onClose,
}: CaseDialogProps): ReactNode {
  const form = useForm<Values>({
    defaultValues: {
      reason: reasons[0],
      quantity: 1,
      outcome: 'refund',
      comment: '',
      refundTo: '',
      evidence: [],
      uploading: 0,
      ...initial,
    },
  });
  const { errors } = form.formState;
  const chosen = useWatch({ control: form.control, name: 'reason' });
  const pieces = useWatch({ control: form.control, name: 'quantity' });
  const worth =
    goods && pieces >= 1 && pieces <= goods.quantity
      ? `Worth ${formatRupees(valueToRefund(order, [{ line: goods.line, quantity: pieces }]))} at the price paid`
      : undefined;
  const account = refundAccountNeed(order);
  const line = goods && order.lines[goods.line];
  const { title, description, submit } = WORDING[kind];

  async function send({ reason, quantity, outcome, uploading, ...rest }: Values): Promise<void> {
    if (uploading > 0)
      throw new Refusal('invalid', 'Wait until the files have been added.', 'evidence');
    const request = { ...rest, orderId: order.id };
    if (kind === 'return' && goods) {
      const wantsReplacement = outcome === 'replacement';
      await callDesk('orders.return', {
        ...request,
        ...goods,
        quantity,
        reason: reason as ReturnReason,
        wantsReplacement,
      });
    } else {
      await callDesk('orders.claim', {
        ...request,
        ...(goods && { ...goods, quantity }),
        reason: reason as ClaimReason,
      });
    }
    onClose();
  }

  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <Form form={form} onSubmit={send}>
        {line && (
          <OrderedProduct
            line={line}
            details={[line.productId, line.size && `Size ${line.size}`]}
          />
        )}
        <FieldRow>
          <Select label="Reason" error={errors.reason} {...form.register('reason')}>
            {reasons.map((reason) => (
              <option key={reason} value={reason}>
                {reasonLabel({ kind, reason })}
              </option>
            ))}
          </Select>
          {goods && (
            <TextField
              label={`Quantity (of ${formatCount(goods.quantity)})`}
              inputMode="numeric"
              autoComplete="off"
              hint={worth}
              error={errors.quantity}
              {...form.register('quantity', {
                setValueAs: (text) => typedCount(String(text)),
                validate: (count) => count >= 1 || 'Enter a whole number, 1 or more.',
              })}
            />
          )}
        </FieldRow>
        {kind === 'return' && (
          <RadioCards legend="What would you like?" columns>
            <RadioCard label="Refund" value="refund" {...form.register('outcome')} />
            <RadioCard label="Replacement" value="replacement" {...form.register('outcome')} />
          </RadioCards>
        )}
        <TextArea
          label="What happened?"
          optional
          rows={2}
          error={errors.comment}
          {...form.register('comment')}
        />
        <EvidenceField required={needsProof({ kind, reason: chosen })} />
        {account && (
          <TextField
            label="Refund to"
            optional={account === 'optional'}
            hint={ACCOUNT_HINTS[account]}
            error={errors.refundTo}
            {...form.register('refundTo')}
          />
        )}
        <FormActions submit={submit} onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
