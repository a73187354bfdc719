import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ORDERS_ROUTE } from '../../domain/routes.ts';
import { Article, Section } from './article.tsx';
import { ReachUs } from './contact-details.tsx';
import { PageLink } from './links.tsx';
import { TERMS } from './terms.ts';

export function ShippingPage(): ReactNode {
  return (
    <Article
      page="shipping"
      summary="How an order reaches you, and how long it takes."
      figures={{
        Processing: TERMS.processing,
        'Standard delivery': TERMS.standardDelivery,
        'Industrial delivery': TERMS.industrialDelivery,
      }}
    >
      <Section title="Who ships">
        <p>
          Each seller packs and dispatches its own goods, to addresses in India. A cart with several
          sellers becomes one order for each, and these may arrive on different days. A seller may
          also send a large order in parts.
        </p>
      </Section>
      <Section title="Processing">
        <p>
          A seller accepts and prepares an order in {TERMS.processing}. An order that you make
          offline reads “Waiting to be sent”, and its time starts only when it reaches us.
        </p>
      </Section>
      <Section title="Delivery times">
        <ul>
          <li>Uniforms, corporate gifts and other standard goods take {TERMS.standardDelivery}.</li>
          <li>Goods in the Industrial categories take {TERMS.industrialDelivery}.</li>
        </ul>
        <p>
          Both are counted from the day of the order, and business days are Monday to Saturday. A
          product’s lead time adds whatever it takes beyond the usual processing. Enter your PIN
          code on a product’s page for a range of dates. These are estimates: public holidays,
          weather and remote locations can add to them.
        </p>
      </Section>
      <Section title="Charges">
        <p>
          The checkout adds no delivery charge. The total that you confirm is the total of the
          order.
        </p>
      </Section>
      <Section title="Tracking">
        <p>
          Open an order in <Link to={ORDERS_ROUTE}>My Orders</Link> to see its progress and, for
          each shipment, the carrier, the tracking number and the seller’s invoice number.
        </p>
      </Section>
      <Section title="Receiving a delivery">
        <p>
          The carrier makes up to {TERMS.deliveryAttempts}, after which the goods go back to the
          seller. Keep each site’s address, receiver and phone number up to date, as they cannot be
          changed on an order once it is placed.
        </p>
      </Section>
      <Section title="Damage in transit">
        <p>
          Check the goods when they arrive. Report damage within {TERMS.damageWindow} of that
          shipment’s delivery, with a photo or a video, as the <PageLink to="returns" /> describes.
        </p>
      </Section>
      <Section title="Questions">
        <ReachUs about="About a delivery" />
      </Section>
    </Article>
  );
}
