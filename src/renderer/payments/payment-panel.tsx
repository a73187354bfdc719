import type { ReactNode } from 'react';
import { creditStatus, describeCredit } from '../../domain/credit.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { amountPaidBack, gatewayRefunded, refundsToPay } from '../../domain/gateway-money.ts';
import { formatRupees } from '../../domain/money.ts';
import { PAYMENT_LABELS, type Order, type PaymentChoice } from '../../domain/order.ts';
import {
  amountCharged,
  amountDue,
  amountSent,
  dueOnline,
  isTransfer,
  paymentStatus,
  refundOwed,
  type PaymentStatus,
} from '../../domain/payment.ts';
import { useDesk } from '../app/desk.ts';
import { Badge, Facts, Muted, Panel, Stack, type Tone } from '../ui/index.ts';
import { PayOnline } from './pay-online.tsx';
import { LateReference, Transfer } from './transfer.tsx';

const TONES: Partial<Record<PaymentStatus, Tone>> = {
  Paid: 'success',
  'Paid with points': 'success',
  'Payment due': 'warning',
  'Awaiting confirmation': 'brand',
  'Refund due': 'brand',
  'Refund pending': 'brand',
};

function methodText({ method, card, upiId }: PaymentChoice): string {
  return [PAYMENT_LABELS[method], card && `${card.brand} ending in ${card.last4}`, upiId]
    .filter(Boolean)
    .join(' · ');
}

function Received({ order }: { order: Order }): ReactNode {
  return order.payments.map(({ id, amount, at, reference }) => (
    <div key={id}>
      {formatRupees(amount)}{' '}
      <Muted>{[formatDateTime(at), reference].filter(Boolean).join(' · ')}</Muted>
    </div>
  ));
}

export function PaymentPanel({ order }: { order: Order }): ReactNode {
  const { payment, unsent } = order;
  const settings = useDesk('app.settings').data;
  if (!payment) return null;
  const status = paymentStatus(order);
  const said = status === 'On credit' && settings ? creditStatus(order, settings) : status;
  const due = amountDue(order);
  const owedBack = refundOwed(order);
  const sent = amountSent(order) ?? 0;
  const [pending, failed] = [gatewayRefunded(order, 'pending'), gatewayRefunded(order, 'failed')];
  const refunded = amountPaidBack(order);
  const toRefund = owedBack + refundsToPay(order);
  const charged = payment.card !== null && order.payments.length === 0;
  return (
    <Panel title="Payment" actions={!unsent && <Badge tone={TONES[status]}>{said}</Badge>}>
      <Stack>
        <Facts
          facts={[
            { label: 'Method', value: order.payable > 0 ? methodText(payment) : 'Points' },
            { label: 'Terms', value: order.credit ? describeCredit(order.credit) : null },
            {
              label: 'Charged to the card',
              value: charged ? formatRupees(amountCharged(order)) : null,
            },
            {
              label: 'Sent, not yet confirmed',
              value: sent > 0 && !charged ? formatRupees(sent) : null,
            },
            {
              label: 'Received',
              value: order.payments.length > 0 ? <Received order={order} /> : null,
            },
            {
              label: 'To pay',
              value: due > sent ? <strong>{formatRupees(due - sent)}</strong> : null,
            },
            { label: 'Refunded', value: refunded > 0 ? formatRupees(refunded) : null },
            { label: 'On its way back', value: pending > 0 ? formatRupees(pending) : null },
            { label: 'To be refunded', value: toRefund > 0 ? formatRupees(toRefund) : null },
            { label: 'Transaction reference', value: due === 0 ? order.paymentReference : null },
          ]}
        />
        {dueOnline(order) > 0 && <PayOnline orders={[order]} />}
        {owedBack > 0 && payment.method === 'credit' && (
          <Muted>
            Finance can set this off against the same seller in a payment run. Otherwise the
            marketplace pays it back.
          </Muted>
        )}
        {failed > 0 && (
          <Muted>
            The gateway could not refund {formatRupees(failed)}. The marketplace has been told, and
            pays it through the bank.
          </Muted>
        )}
        {isTransfer(payment.method) &&
          due > 0 &&
          (unsent ? (
            <Muted>Where to pay is shown once the marketplace has the order.</Muted>
          ) : (
            <Transfer method={payment.method} orders={[order]} />
          ))}
        {isTransfer(payment.method) &&
          order.status === 'Cancelled' &&
          order.payable > 0 &&
          order.payments.length === 0 && <LateReference method={payment.method} order={order} />}
      </Stack>
    </Panel>
  );
}
