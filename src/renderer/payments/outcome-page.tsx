import { CircleX, CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import type { CardCharge } from '../../domain/api/payments.ts';
import { formatRupees } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Redirect } from '../app/redirect.tsx';
import { Confirmation } from '../checkout/confirmation.tsx';
import { stepPath } from '../checkout/steps.ts';
import { ORDERS_PATH } from '../orders/labels.ts';
import { ButtonLink, Card, EmptyState, Notice, Page } from '../ui/index.ts';
import { cardName } from './card-name.ts';
import { outcomePath, SUCCESS_PATH } from './paths.ts';

function moneyNote(charge: CardCharge): string {
  const card = cardName(charge);
  if (charge.state === 'declined') return `Your ${card} was not charged.`;
  const voided =
    charge.state === 'voided'
      ? 'has been voided'
      : 'is voided as soon as the gateway can be reached';
  return `Any charge of ${formatRupees(charge.amount)} to your ${card} ${voided}.`;
}

function Failure({ charge }: { charge: CardCharge }): ReactNode {
  const again = (useLocation().state as { again?: string } | null)?.again ?? stepPath('payment');
  return (
    <Page title="Payment failed" width="narrow">
      <Card>
        <EmptyState
          icon={CircleX}
          tone="danger"
          title="Nothing was ordered"
          action={
            <>
              <ButtonLink variant="primary" to={again}>
                Try again, or pay another way
              </ButtonLink>
              <ButtonLink to={stepPath('cart')}>View cart</ButtonLink>
            </>
          }
        >
          <p>
            <strong>{charge.reason}</strong>
          </p>
          <p>{moneyNote(charge)} Your cart has been kept.</p>
        </EmptyState>
      </Card>
    </Page>
  );
}

function Success({ charge }: { charge: CardCharge }): ReactNode {
  return (
    <Page title="Payment successful" width="narrow">
      <Notice
        tone="success"
        icon={CreditCard}
        title={`${formatRupees(charge.amount)} was charged to your ${cardName(charge)}`}
      >
        {charge.state === 'open' &&
          'If the marketplace does not take the order, the charge is voided.'}
      </Notice>
      <Confirmation checkoutId={charge.checkoutId} />
    </Page>
  );
}

function NoPayment(): ReactNode {
  return (
    <Page title="Payment" width="narrow">
      <Card>
        <EmptyState
          icon={CreditCard}
          title="No card payment to show"
          action={<ButtonLink to={ORDERS_PATH}>View My Orders</ButtonLink>}
        >
          Each order's page tells how it is paid, and what is still due.
        </EmptyState>
      </Card>
    </Page>
  );
}

export function PaymentOutcomePage(): ReactNode {
  const onSuccessPage = useLocation().pathname.toLowerCase().startsWith(SUCCESS_PATH.toLowerCase());
  const [params] = useSearchParams();
  return (
    <Loaded
      query={useDesk('payments.charge', { checkoutId: params.get('checkout') || undefined })}
      skeleton={null}
    >
      {(charge) => {
        if (!charge) return <NoPayment />;
        const succeeded = charge.state === 'open' || charge.state === 'placed';
        if (succeeded !== onSuccessPage)
          return <Redirect to={outcomePath(succeeded, charge.checkoutId)} />;
        return succeeded ? <Success charge={charge} /> : <Failure charge={charge} />;
      }}
    </Loaded>
  );
}
