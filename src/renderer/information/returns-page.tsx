import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ORDERS_ROUTE } from '../../domain/routes.ts';
import { Article, Section } from './article.tsx';
import { ReachUs } from './contact-details.tsx';
import { PageLink } from './links.tsx';
import { TERMS } from './terms.ts';

export function ReturnsPage(): ReactNode {
  return (
    <Article
      page="returns"
      summary="What can be sent back, by when, and what happens next."
      figures={{
        'Return window': TERMS.returnWindow,
        'Defect or damage': TERMS.damageWindow,
        'Our decision': TERMS.validation,
      }}
    >
      <Section title="When you can return goods">
        <ul>
          <li>
            Ask within {TERMS.returnWindow} of delivery. The goods must be unused, with their
            packaging and accessories.
          </li>
          <li>
            For defective or damaged goods, ask within {TERMS.damageWindow} of delivery and attach a
            photo or a video.
          </li>
        </ul>
        <p>
          If an order came in several shipments, each has its own window. You can return part of an
          order, or part of a line.
        </p>
      </Section>
      <Section title="What cannot be returned">
        <ul>
          <li>Customised, made-to-order and perishable goods.</li>
          <li>Software and other digital goods.</li>
          <li>Hygiene-sensitive items that have been unsealed.</li>
          <li>Anything marked Final Sale or Non-Returnable.</li>
        </ul>
      </Section>
      <Section title="How a return works">
        <ol>
          <li>
            <strong>Request.</strong> Open the order in <Link to={ORDERS_ROUTE}>My Orders</Link>,
            choose the goods and give the reason. Attach your evidence, and the GST invoice where it
            applies.
          </li>
          <li>
            <strong>Validation.</strong> We check the request within {TERMS.validation}. If it is
            approved, you get a Return Authorization (RA) number; if not, the reason. Send nothing
            back without that number.
          </li>
          <li>
            <strong>Pickup.</strong> The carrier makes up to {TERMS.pickupAttempts} to collect the
            goods. If they all fail, the request is cancelled.
          </li>
          <li>
            <strong>Inspection.</strong> Goods that fail inspection are shipped back to you, and the
            return is rejected.
          </li>
          <li>
            <strong>Refund or replacement.</strong> A replacement is the same product, if it is in
            stock. Otherwise you are refunded under the <PageLink to="refunds" />.
          </li>
        </ol>
      </Section>
      <Section title="If the seller refuses">
        <p>
          You can take a seller’s refusal of a return or a claim to us, once, within{' '}
          {TERMS.appealWindow} of it. Do so on the order’s page, and we decide.
        </p>
      </Section>
      <Section title="Who pays for the return">
        <p>
          The seller bears the cost of taking back goods that were defective, damaged or not what
          you ordered.
        </p>
      </Section>
      <Section title="Misuse">
        <p>We may bar a buyer who makes false claims or abuses returns.</p>
      </Section>
      <Section title="Questions">
        <ReachUs about="About a return" />
      </Section>
    </Article>
  );
}
