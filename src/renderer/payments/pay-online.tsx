import { ExternalLink, FlaskConical, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '../../domain/dates.ts';
import { formatRupees, sumOf } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { paymentDeadline } from '../../domain/payment-moves.ts';
import { dueOnline } from '../../domain/payment.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Button, Muted, Notice, Row, Stack, toast } from '../ui/index.ts';

const NOT_YET = 'The gateway has no new payment for this. If you have just paid, wait a minute.';

/** For placed orders of one checkout, each with something due, which one payment covers. */
export function PayOnline({ orders }: { orders: readonly Order[] }): ReactNode {
  const settings = useDesk('app.settings').data;
  const pay = useDeskAction('payments.payNow');
  const check = useDeskAction('payments.check', {
    onDone: ({ found }) => found || toast.info(NOT_YET),
  });
  const { checkoutId } = orders[0]!;
  const deadline = settings && paymentDeadline(orders[0]!, settings);

  function checkNow(): void {
    check.mutate({ checkoutId });
  }
  return (
    <Stack>
      {settings?.gateway === 'test' && (
        <Notice tone="warning" icon={FlaskConical}>
          This is a test gateway. No money moves.
        </Notice>
      )}
      {deadline && (
        <Notice icon={Hourglass}>
          Pay by {formatDateTime(deadline)}. After that, what is unpaid is cancelled.
        </Notice>
      )}
      <Row>
        <Button
          variant="primary"
          icon={ExternalLink}
          busy={pay.isPending}
          onClick={() => pay.mutate({ checkoutId, orderIds: orders.map(({ id }) => id) })}
        >
          Pay now: {formatRupees(sumOf(orders, dueOnline))}
        </Button>
        <Button busy={check.isPending} onClick={checkNow}>
          Check payment
        </Button>
      </Row>
      <div role="status">
        <Muted>
          {pay.data?.opened
            ? 'The payment page is open in your browser. This changes by itself once you have paid.'
            : 'You pay on the gateway’s page, in your browser. Wholesale never sees your card.'}
        </Muted>
      </div>
    </Stack>
  );
}
