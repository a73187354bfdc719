import type { ReactNode } from 'react';
import type { CheckoutReview } from '../../domain/api/checkout.ts';
import { countOf, formatRupees, sumOf } from '../../domain/money.ts';
import { PAYMENT_LABELS } from '../../domain/order.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useSeenAmount } from '../app/use-seen-amount.tsx';
import { Amounts } from '../checkout/amounts.tsx';
import { Button, Dialog, DialogActions, Muted, Notice, Stack } from '../ui/index.ts';
import styles from './review-dialog.module.css';

function Revision({
  review: { changes, previousPayable, method, revised },
}: {
  review: CheckoutReview;
}): ReactNode {
  const lines = sumOf(revised?.orders ?? [], (order) => order.lines.length);
  return (
    <>
      {changes.length === 0 ? (
        <Notice tone="success">Everything is as it was when you ordered.</Notice>
      ) : (
        <ul aria-label="What changed" tabIndex={0} className={styles.changes}>
          {changes.map((change, index) => (
            <li key={index}>{change}</li>
          ))}
        </ul>
      )}
      {revised ? (
        <Amounts
          label="Amount to pay"
          rows={[
            { label: 'When you ordered', amount: previousPayable },
            {
              label: `Now, for the ${countOf(lines, 'line')} that can be had`,
              amount: revised.payable,
              sum: true,
            },
          ]}
        />
      ) : (
        <Notice tone="danger">
          This order cannot be sent as it stands. Keep it and look again later, or discard it.
        </Notice>
      )}
      {revised && revised.payable > 0 && method && (
        <Notice tone={previousPayable === 0 ? 'warning' : undefined}>
          {previousPayable === 0 && 'Points no longer pay for all of it. '}
          Payment: {PAYMENT_LABELS[method]}. To pay another way, discard it and order again.
        </Notice>
      )}
      {revised && revised.pointsUsed > 0 && (
        <Muted>
          These amounts are after points. The goods now cost {formatRupees(revised.totals.total)},
          less {countOf(revised.pointsUsed, 'point')}.
        </Muted>
      )}
    </>
  );
}

/** The decision on an order whose price, stock or approval changed while it waited. */
export function ReviewDialog({
  checkoutId,
  onClose,
}: {
  checkoutId: string;
  onClose: () => void;
}): ReactNode {
  const review = useDesk('checkout.review', { checkoutId });
  const accept = useDeskAction('checkout.acceptRevision', { quiet: true });
  const revised = review.data?.revised;
  const seen = useSeenAmount(revised?.payable);
  return (
    <Dialog
      title="This order changed while it waited"
      description="It has not been placed, and is not sent unless you agree."
      onClose={onClose}
    >
      <Stack>
        <Loaded query={review}>{(data) => data && <Revision review={data} />}</Loaded>
        {accept.error && <Notice tone="danger">{accept.error.message}</Notice>}
        {revised && seen.notice}
        <DialogActions>
          <Button onClick={onClose}>Decide later</Button>
          {revised && (
            <Button
              variant="primary"
              disabled={seen.isUnseen}
              busy={accept.isPending}
              onClick={() =>
                accept.mutate(
                  { checkoutId, expectedPayable: revised.payable },
                  { onSuccess: onClose },
                )
              }
            >
              Send the revised order
            </Button>
          )}
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
