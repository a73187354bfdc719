import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ORDERS_ROUTE } from '../../domain/routes.ts';
import { Article, Section } from './article.tsx';
import { ReachUs } from './contact-details.tsx';
import { PageLink } from './links.tsx';
import { TERMS } from './terms.ts';

export function CancellationPage(): ReactNode {
  return (
    <Article
      page="cancellation"
      summary="Changing your mind before dispatch, and after delivery."
      figures={{
        Cancellation: 'Until dispatch',
        'Return window': TERMS.returnWindow,
        Refund: TERMS.payout,
      }}
    >
      <Section title="Cancelling before dispatch">
        <p>
          Open the order in <Link to={ORDERS_ROUTE}>My Orders</Link> and ask to cancel it. You can
          do so until the seller dispatches it. Each seller’s order is separate, so cancelling one
          leaves the rest of that checkout standing.
        </p>
        <p>
          A request is not yet a cancellation: the order reads Cancelled once it is confirmed. If
          the goods leave before your request reaches us, the order stands.
        </p>
      </Section>
      <Section title="After dispatch">
        <p>
          An order that is dispatched or in transit cannot be cancelled. Take delivery, and then ask
          for a return.
        </p>
      </Section>
      <Section title="When we cancel">
        <p>
          We check the price, the tax and the stock of every order before accepting it. If one
          cannot be supplied as it was placed, we cancel it rather than change it, and the order’s
          page says why.
        </p>
      </Section>
      <Section title="Your money and your points">
        <p>
          Points that you used on a cancelled order go back to your company’s balance. Money that
          you paid is refunded in {TERMS.payout}, under the <PageLink to="refunds" />.
        </p>
      </Section>
      <Section title="Returning delivered goods">
        <p>
          Ask within {TERMS.returnWindow} of delivery, or within {TERMS.damageWindow} and with a
          photo or a video if the goods are defective or damaged. We decide within{' '}
          {TERMS.validation}. The <PageLink to="returns" /> lists the steps, and the goods that
          cannot be returned.
        </p>
      </Section>
      <Section title="Sellers’ duties">
        <p>
          A seller must dispatch within the agreed time, and pays for taking back defective, damaged
          or wrong goods. One who keeps failing to do so may be penalised, suspended or removed.
        </p>
      </Section>
      <Section title="Questions">
        <ReachUs about="About a cancellation" />
      </Section>
    </Article>
  );
}
