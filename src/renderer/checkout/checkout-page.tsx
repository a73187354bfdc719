import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { chooseBillTo } from '../../domain/billing.ts';
import type { CartTotals } from '../../domain/cart.ts';
import { NEW_INDENT_ROUTE } from '../../domain/routes.ts';
import { BusinessDetailsPanel } from '../account/business-details-panel.tsx';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useMay } from '../app/pages.ts';
import { gridRoute } from '../app/paths.ts';
import { Redirect } from '../app/redirect.tsx';
import { useAskForApproval } from '../approvals/send-for-approval.tsx';
import { ButtonLink, Card, EmptyState, Loading, Page } from '../ui/index.ts';
import { CartStep } from './cart-step.tsx';
import { CartSummary } from './cart-summary.tsx';
import { Columns } from './columns.tsx';
import { Confirmation } from './confirmation.tsx';
import { useDraft } from './draft.ts';
import { focusHeading } from './focus-heading.ts';
import { PaymentStep } from './payment-step.tsx';
import { ShippingStep } from './shipping-step.tsx';
import { StepIndicator } from './step-indicator.tsx';
import { stepRoute, STEPS, type Step } from './steps.ts';
import { usePlaceOrder } from './use-place-order.ts';

function EmptyCart(): ReactNode {
  return (
    <Card>
      <EmptyState
        icon={ShoppingCart}
        title="Your cart is empty"
        action={
          <ButtonLink variant="primary" to={gridRoute()}>
            Browse products
          </ButtonLink>
        }
      >
        What you add stays here, and on every computer where you are signed in.
      </EmptyState>
    </Card>
  );
}

/** The step that was asked for, or the earlier one that is not finished. */
function CurrentStep({ step, cart }: { step: Step; cart: CartTotals }): ReactNode {
  const [draft, change] = useDraft();
  const company = useDesk('company.get');
  const profile = useDesk('profile.get');
  const startAfresh = (): void =>
    change({ reference: '', requiredBy: '', note: '', usePoints: true });
  const place = usePlaceOrder(startAfresh);
  const ask = useAskForApproval(startAfresh);

  const empty = cart.lineCount === 0;
  if (step === 'cart') return empty ? <EmptyCart /> : <CartStep cart={cart} />;
  const placing = [place, ask].some(
    ({ isPending, data }) => isPending || data?.outcome === 'saved',
  );
  if (!placing && (empty || cart.problemCount > 0)) {
    return <Redirect to={stepRoute('cart')} />;
  }
  if (profile.isPending) return <Loading />;
  return (
    <Loaded query={company}>
      {(known) => {
        if (!known) {
          const previous = <ButtonLink to={stepRoute('cart')}>Previous</ButtonLink>;
          return (
            <Columns ref={focusHeading} side={<CartSummary cart={cart}>{previous}</CartSummary>}>
              <BusinessDetailsPanel />
            </Columns>
          );
        }
        if (step === 'shipping') {
          return <ShippingStep cart={cart} company={known} profile={profile.data ?? null} />;
        }
        const site = known.sites.find(({ id }) => id === draft.siteId);
        if (!site || !chooseBillTo(known, draft)) return <Redirect to={stepRoute('shipping')} />;
        return <PaymentStep company={known} site={site} place={place} ask={ask} />;
      }}
    </Loaded>
  );
}

export function CheckoutPage(): ReactNode {
  const [params] = useSearchParams();
  const step = STEPS.find((each) => each === params.get('step')) ?? 'cart';
  const cart = useDesk('cart.totals');
  const buys = useMay('seeSpend');
  if (!buys && step !== 'cart') return <Redirect to={NEW_INDENT_ROUTE} />;
  return (
    <Page title={buys ? 'Checkout' : 'Cart'} actions={buys && <StepIndicator current={step} />}>
      {step === 'confirmation' ? (
        <Confirmation checkoutId={params.get('checkout') ?? ''} />
      ) : (
        <Loaded query={cart}>{(data) => <CurrentStep key={step} step={step} cart={data} />}</Loaded>
      )}
    </Page>
  );
}
