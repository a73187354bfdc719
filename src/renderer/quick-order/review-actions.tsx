import { useMutation } from '@tanstack/react-query';
import { Download, ShoppingCart, Split, Trash2 } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { useNavigate } from 'react-router-dom';
import { gstOf } from '../../domain/gst.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { hasDetails, type Review } from '../../domain/quick-order.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { CHECKOUT_ROUTE } from '../../domain/routes.ts';
import { callDesk, useDeskAction } from '../app/desk.ts';
import { useSendToLogin } from '../app/session.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { SaveToListButton } from '../lists/save-to-list.tsx';
import { useOpenOrderPlan } from '../order-plan/open.ts';
import { askToConfirm, Button, Muted, Row, saveFile, toast } from '../ui/index.ts';
import { AskUnmatchedButton } from './ask-unmatched.tsx';
import { ListBestBasket } from './best-basket.tsx';
import { keepRows, useDraft } from './draft.ts';
import styles from './quick-order-page.module.css';

// Read at the moment of the press: leaving a cell for the button has only just saved it.
const entriesNow = (): ReturnType<typeof useDraft.getState>['entries'] =>
  useDraft.getState().entries;

function AddButton({ lines, ref }: { lines: number; ref: Ref<HTMLButtonElement> }): ReactNode {
  const navigate = useNavigate();
  const sendToLogin = useSendToLogin();
  const add = useMutation({
    mutationFn: () => callDesk('quickOrder.addToCart', { entries: entriesNow() }),
    onSuccess(outcome) {
      const added = new Set(outcome.rows);
      keepRows(({ row }) => !added.has(row));
      const left = entriesNow().length;
      const title = `Added ${countOf(outcome.lines, 'line')} to the cart.`;
      const toCart = (): void => void navigate(CHECKOUT_ROUTE);
      if (left === 0) {
        toastWhenSent('quickOrder.addToCart', title);
        toCart();
      } else {
        const body = `Left here for you to correct: ${countOf(left, 'row')}.`;
        toastWhenSent('quickOrder.addToCart', title, {
          body,
          action: { label: 'View cart', run: toCart },
        });
      }
    },
    onError: (error) =>
      isRefusal(error, 'signed-out') ? sendToLogin() : toast.error(error.message),
  });
  return (
    <Button
      ref={ref}
      variant="primary"
      icon={ShoppingCart}
      busy={add.isPending}
      onClick={() => add.mutate()}
    >
      {lines > 0 ? `Add ${countOf(lines, 'line')} to cart` : 'Add to Cart'}
    </Button>
  );
}

function PlanButton({ rows, ref }: { rows: number; ref: Ref<HTMLButtonElement> }): ReactNode {
  const openPlan = useOpenOrderPlan();
  const sendToLogin = useSendToLogin();
  const plan = useMutation({
    mutationFn: (entries: ReturnType<typeof entriesNow>) =>
      callDesk('quickOrder.toPlan', { entries }),
    onSuccess({ rows, lines }, entries) {
      const taken = new Set(rows);
      const left = entries.length - taken.size;
      openPlan(
        lines,
        entries.filter(({ row }) => taken.has(row)),
      );
      if (left > 0) toast.info(`Left in Quick Order for you to correct: ${countOf(left, 'row')}.`);
    },
    onError: (error) =>
      isRefusal(error, 'signed-out') ? sendToLogin() : toast.error(error.message),
  });
  return (
    <Button
      ref={ref}
      variant="primary"
      icon={Split}
      busy={plan.isPending}
      onClick={() => plan.mutate(entriesNow())}
    >
      {rows > 0 ? `Plan orders for ${countOf(rows, 'row')}` : 'Plan orders'}
    </Button>
  );
}

export function ReviewActions({
  review,
  problems,
  addButton,
}: {
  review: Review;
  problems: number;
  addButton: Ref<HTMLButtonElement>;
}): ReactNode {
  const exportProblems = useDeskAction('quickOrder.exportProblems', { onDone: saveFile });
  const { items, totals } = review;
  const needsPlan = useDraft(({ entries }) => entries.some(hasDetails));
  const gst = totals.unsplit === 0 && totals.total > 0 ? `${formatRupees(gstOf(totals))} ` : '';

  async function clear(): Promise<void> {
    const { entries, skipped } = useDraft.getState();
    const held = [
      entries.length > 0 && countOf(entries.length, 'row'),
      skipped.length > 0 && countOf(skipped.length, 'skipped line'),
    ];
    const title = `Clear ${held.filter(Boolean).join(' and ')}?`;
    if (await askToConfirm({ title, confirmLabel: 'Clear', danger: true })) keepRows(() => false);
  }

  return (
    <div className={styles.actions}>
      <p role="status">
        <strong>{formatRupees(totals.total)}</strong> <Muted>with {gst}GST</Muted>
      </p>
      <Row>
        {needsPlan ? (
          <PlanButton ref={addButton} rows={review.rows.length - problems} />
        ) : (
          <AddButton ref={addButton} lines={items.length} />
        )}
        <ListBestBasket rows={review.rows} />
        {items.length > 0 && (
          <SaveToListButton items={items}>
            {needsPlan ? 'Save only the goods as a list' : 'Save as list'}
          </SaveToListButton>
        )}
        <AskUnmatchedButton rows={review.rows} />
        {problems > 0 && (
          <Button
            icon={Download}
            busy={exportProblems.isPending}
            onClick={() => exportProblems.mutate({ entries: entriesNow() })}
          >
            Export problem rows
          </Button>
        )}
        <Button variant="ghost" icon={Trash2} onClick={() => void clear()}>
          Clear
        </Button>
      </Row>
    </div>
  );
}
