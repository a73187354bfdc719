import { useState, type FormEvent, type ReactNode } from 'react';
import { countOf, formatRupees } from '../../domain/money.ts';
import { PAYMENT_LABELS, type PaymentMethod } from '../../domain/order.ts';
import { methodsFor } from '../../domain/payment-limits.ts';
import { sellerName } from '../../domain/product.ts';
import {
  contractLines,
  savingWithOneSeller,
  type Comparison,
  type Split,
} from '../../domain/quotes/comparison.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { useDraft } from '../checkout/draft.ts';
import { useCredit } from '../credit/use-credit.ts';
import {
  askToConfirm,
  Button,
  Checkbox,
  Muted,
  Notice,
  Row,
  Select,
  Stack,
  TextField,
} from '../ui/index.ts';
import styles from './statement.module.css';
import type { Choosing } from './use-choosing.ts';

interface AwardFormProps {
  comparison: Comparison;
  split: Split;
  choosing: Choosing;
}

const linesText = (lines: readonly number[]): string =>
  `${lines.length === 1 ? 'line' : 'lines'} ${lines.map((line) => line + 1).join(', ')}`;

function contractText(kept: readonly number[], awarded: number): string {
  if (kept.length === 0)
    return 'No contract can be made: no chosen line is in its seller’s catalogue.';
  if (kept.length === awarded) return 'Every chosen line can become a contract.';
  return `Only ${linesText(kept)} can become a contract. A line must be in its seller’s catalogue.`;
}

export function AwardForm({ comparison, split, choosing }: AwardFormProps): ReactNode {
  const { request, statement } = comparison;
  const total = split.total.withoutCredit;
  const send = useDeskAction('quotes.award', { quiet: true });
  const options = useDesk('payments.options').data;
  const limits = useDesk('app.settings').data;
  const isOffline = useDesk('app.status').data?.connection === 'offline';
  const [draft, change] = useDraft();
  const [wantsContract, setWantsContract] = useState(false);
  const [tried, setTried] = useState(false);
  const credit = useCredit(
    split.sellers.map(({ seller, withoutCredit }) => ({ seller, payable: withoutCredit })),
  );
  if (!options || !limits || !credit) return null;

  const methods = methodsFor(total, credit.judge(options.methods), limits);
  const { method, problem } = methods.find((each) => each.method === draft.method) ??
    methods.find((each) => each.method === 'bank' && !each.problem) ??
    methods.find((each) => !each.problem) ?? { method: null, problem: methods[0]?.problem };
  const { award, unexplained } = choosing;
  const leftOut = [...split.lines.keys()].filter((line) => !split.lines[line]);
  const better = savingWithOneSeller(statement, split);
  const kept = contractLines(comparison, split);
  const asContract = wantsContract && kept.length > 0;

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    setTried(true);
    if (unexplained.length > 0 || problem || !method) return;
    const when = isOffline
      ? 'You are offline, so it waits on this computer. It is ordered once it is sent'
      : 'It is ordered at once';
    const confirmed = await askToConfirm({
      title: `Award ${formatRupees(total)} to ${countOf(split.sellers.length, 'seller')}?`,
      body: `${when}, unless it needs approval.${leftOut.length > 0 ? ` Nothing is bought for ${linesText(leftOut)}.` : ''}`,
      confirmLabel: 'Award',
    });
    if (!confirmed) return;
    const payment = method === 'upi' ? { method, upiId: draft.upiId } : { method };
    send.mutate({ id: request.id, award, payment, asContract, expectedTotal: total });
  }

  return (
    <form className={styles.foot} noValidate onSubmit={(event) => void submit(event)}>
      <Stack gap={3}>
        {better && (
          <Notice>
            All from {sellerName(better.seller)} would cost {formatRupees(better.saving)} less, with
            freight,{' '}
            {statement.basis === 'withCredit'
              ? 'after input credit. This compares the totals “With input credit”, not “To pay”.'
              : 'in the total to pay.'}
          </Notice>
        )}
        {leftOut.length > 0 && (
          <Notice tone="warning">Nothing is bought for {linesText(leftOut)}.</Notice>
        )}
        {tried && unexplained.length > 0 && (
          <Notice tone="danger">Give a reason for {linesText(unexplained)}.</Notice>
        )}
        {send.error && <Notice tone="danger">{send.error.message}</Notice>}
        <div className={styles.terms}>
          <Row gap={3}>
            <Select
              label="Payment method"
              value={method ?? ''}
              error={problem}
              hint={method === 'credit' ? credit.terms : undefined}
              onChange={({ target }) => change({ method: target.value as PaymentMethod })}
            >
              {methods.map((each) => (
                <option key={each.method} value={each.method}>
                  {PAYMENT_LABELS[each.method]}
                </option>
              ))}
            </Select>
            {method === 'upi' && (
              <TextField
                label="UPI ID"
                placeholder="name@bank"
                spellCheck={false}
                value={draft.upiId}
                onChange={({ target }) => change({ upiId: target.value })}
              />
            )}
          </Row>
          <Row gap={4}>
            <Checkbox
              label="Also keep these prices as a contract"
              checked={asContract}
              disabled={kept.length === 0}
              onChange={({ target }) => setWantsContract(target.checked)}
            />
            <Button type="submit" variant="primary" busy={send.isPending}>
              Award {formatRupees(total)}
            </Button>
          </Row>
        </div>
        <Muted>{contractText(kept, award.lines.length)}</Muted>
      </Stack>
    </form>
  );
}
