import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ORDERS_ROUTE } from '../../domain/routes.ts';
import { Confirmation } from '../checkout/confirmation.tsx';
import { ButtonLink, Card, EmptyState, Page } from '../ui/index.ts';

export function PaymentOutcomePage(): ReactNode {
  const checkoutId = useSearchParams()[0].get('checkout');
  return (
    <Page title="Payment" width="narrow">
      {checkoutId ? (
        <Confirmation checkoutId={checkoutId} />
      ) : (
        <Card>
          <EmptyState
            icon={CreditCard}
            title="No payment to show"
            action={<ButtonLink to={ORDERS_ROUTE}>View My Orders</ButtonLink>}
          >
            Each order's page tells how it is paid, and what is still due.
          </EmptyState>
        </Card>
      )}
    </Page>
  );
}
