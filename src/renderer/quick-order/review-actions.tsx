import { useMutation } from '@tanstack/react-query';
import { Download, ShoppingCart, Trash2 } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { useNavigate } from 'react-router-dom';
import { gstOf } from '../../domain/gst.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import type { Review } from '../../domain/quick-order.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { callDesk, useDeskAction } from '../app/desk.ts';
import { CHECKOUT_PATH } from '../app/paths.ts';
import { useSendToLogin } from '../app/session.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { SaveToListButton } from '../lists/save-to-list.tsx';
import { askToConfirm, Button, Muted, Row, saveFile, toast } from '../ui/index.ts';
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
      const toCart = (): void => void navigate(CHECKOUT_PATH);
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
      {lines > 0 ? `Add ${countOf(lines, 'line')} to cart` : 'Add to cart'}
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
  const exportProblems = useDeskAction('quickOrder.exportProblems');
  const { items, totals } = review;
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
        <AddButton ref={addButton} lines={items.length} />
        <ListBestBasket rows={review.rows} />
        {items.length > 0 && <SaveToListButton items={items}>Save as list</SaveToListButton>}
        {problems > 0 && (
          <Button
            icon={Download}
            busy={exportProblems.isPending}
            onClick={() =>
              exportProblems.mutate({ entries: entriesNow() }, { onSuccess: saveFile })
            }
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
