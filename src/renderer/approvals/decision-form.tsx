import { zodResolver } from '@hookform/resolvers/zod';
import { Check, Undo2, X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { decisionSchema, type ApprovalPage } from '../../domain/api/approvals.ts';
import type { AskedCut } from '../../domain/approval-cuts.ts';
import type { Outcome } from '../../domain/approval.ts';
import { countOf } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';
import { callDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { Button, Panel, quantitiesAreRead, Row, TextArea } from '../ui/index.ts';

interface DecisionFormProps {
  page: ApprovalPage;
  cuts: AskedCut[];
  /** A cut that loses a quantity price leaves the ordering to the buyer. */
  raisesPrice: boolean;
}

export function DecisionForm({ page, cuts, raisesPrice }: DecisionFormProps): ReactNode {
  const { id, step, approvalOrders } = page;
  const form = useForm({
    resolver: zodResolver(decisionSchema),
    defaultValues: { outcome: 'approved', comment: '' },
  });
  const choosing = (outcome: Outcome): ComponentProps<'button'> => ({
    type: 'submit',
    onClick: () => form.setValue('outcome', outcome),
  });
  async function decide(decision: { outcome: Outcome; comment: string }): Promise<void> {
    if (!quantitiesAreRead(document)) return;
    if (decision.outcome !== 'approved' && cuts.length > 0)
      throw new Refusal(
        'invalid',
        'Changed quantities count only in an approval. Put them back first, and name them in your comment.',
      );
    await callDesk('approvals.decide', { id, step, cuts, ...decision });
  }
  return (
    <Panel
      title="Your decision"
      description={approvalOrders && !raisesPrice && 'Your approval places the order.'}
    >
      <Form form={form} onSubmit={decide}>
        <TextArea
          label="Comment"
          rows={2}
          hint="Needed to send back or reject."
          error={form.formState.errors.comment}
          {...form.register('comment')}
        />
        <Button variant="primary" size="lg" icon={Check} {...choosing('approved')}>
          Approve{cuts.length > 0 && ` with ${countOf(cuts.length, 'change')}`}
        </Button>
        <Row justify="space-between">
          <Button icon={Undo2} {...choosing('sent-back')}>
            Send back
          </Button>
          <Button icon={X} {...choosing('rejected')}>
            Reject
          </Button>
        </Row>
      </Form>
    </Panel>
  );
}
