import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ApprovalPage } from '../../domain/api/approvals.ts';
import { CHECKOUT_ROUTE, quoteRoute } from '../../domain/routes.ts';
import { useDeskAction } from '../app/desk.ts';
import { draftOfRequest, useDraft } from '../checkout/draft.ts';
import { askToConfirm, Button } from '../ui/index.ts';

/** What the buyer can do with their own request, short of ordering it. */
export function BuyerActions({
  page: { id, mine, state, request },
}: {
  page: ApprovalPage;
}): ReactNode {
  const navigate = useNavigate();
  const close = useDeskAction('approvals.close');
  const [, changeDraft] = useDraft();
  if (!mine || request.closed || state === 'ordered') return null;
  if (request.amends) return null;

  async function closeIt(toCart: boolean): Promise<void> {
    const body = request.quote
      ? 'Nothing of it is ordered, and its quotes can be awarded again.'
      : toCart
        ? 'The request is withdrawn, and its lines go back to your cart. If they still meet an approval chain, they need a new approval.'
        : 'Nothing of it is ordered.';
    const live = state === 'pending' || state === 'approved';
    const question = toCart
      ? { title: 'Edit this request in the cart?', confirmLabel: 'Edit in the cart' }
      : request.quote && state !== 'pending'
        ? { title: 'Award these quotes again?', confirmLabel: 'Award again' }
        : { title: 'Withdraw this request?', confirmLabel: 'Withdraw' };
    if (live && !(await askToConfirm({ ...question, body }))) return;
    await close.mutateAsync({ id, toCart }).then(
      () => {
        if (request.quote) return navigate(quoteRoute(request.quote.id));
        if (!toCart) return;
        changeDraft(draftOfRequest(request));
        return navigate(CHECKOUT_ROUTE);
      },
      () => {},
    );
  }

  if (request.quote) {
    const isAnswered = state !== 'pending';
    return (
      <Button variant={isAnswered ? 'primary' : 'secondary'} onClick={() => void closeIt(false)}>
        {isAnswered ? 'Award again' : 'Withdraw'}
      </Button>
    );
  }
  return (
    <>
      <Button
        variant={state === 'sent-back' ? 'primary' : 'secondary'}
        icon={ShoppingCart}
        onClick={() => void closeIt(true)}
      >
        Edit in the cart
      </Button>
      {state !== 'rejected' && (
        <Button variant="ghost" onClick={() => void closeIt(false)}>
          Withdraw
        </Button>
      )}
    </>
  );
}
