import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ORDERS_ROUTE } from '../../domain/routes.ts';
import { Article, Section } from './article.tsx';
import { ReachUs } from './contact-details.tsx';
import { PageLink } from './links.tsx';
import { TERMS } from './terms.ts';

export function RefundsPage(): ReactNode {
  return (
    <Article
      page="refunds"
      summary="When and how money comes back. Effective 1 September 2025."
      figures={{
        'Paid after approval in': TERMS.payout,
        'Damaged or incorrect goods': TERMS.damageWindow,
        'Payment claims': TERMS.paymentClaim,
      }}
    >
      <Section title="When you are refunded">
        <ul>
          <li>You paid for an order that was then cancelled.</li>
          <li>Goods that you returned passed inspection and were not replaced.</li>
          <li>
            Goods arrived damaged or incorrect, and you claimed within {TERMS.damageWindow} of
            delivery.
          </li>
          <li>
            You were charged twice, or paid for goods that did not arrive, and claimed within{' '}
            {TERMS.paymentClaim} of the payment.
          </li>
        </ul>
      </Section>
      <Section title="Making a claim">
        <p>
          Open the order in <Link to={ORDERS_ROUTE}>My Orders</Link>. Say which goods or which
          payment the claim is about, and attach your proof and the GST invoice if you have one. If
          you would rather have a replacement, ask for a return instead.
        </p>
      </Section>
      <Section title="What happens next">
        <ol>
          <li>
            <strong>Verification.</strong> We check the claim against the order and its payments.
          </li>
          <li>
            <strong>Seller’s confirmation.</strong> The seller has {TERMS.sellerConfirmation} to
            answer.
          </li>
          <li>
            <strong>Refund.</strong> We pay within {TERMS.payout} of approval, and the refund
            appears on the order’s page.
          </li>
        </ol>
      </Section>
      <Section title="Where the money goes">
        <p>
          A refund goes to the method that you paid with. For Cash on Delivery it goes to your bank
          account or UPI ID, once we have verified it. What you paid in points comes back as points.
        </p>
      </Section>
      <Section title="What is not refunded">
        <p>
          Claims made after their window, goods that fail inspection, and goods that the{' '}
          <PageLink to="returns" /> excludes. If you disagree with a decision, use the{' '}
          <PageLink to="grievances" />.
        </p>
      </Section>
      <Section title="Questions">
        <ReachUs about="About a refund" />
      </Section>
    </Article>
  );
}
