import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatPrice } from '../../domain/money.ts';
import { POINTS } from '../../domain/policy.ts';
import { ORDERS_ROUTE } from '../../domain/routes.ts';
import { Article, Question, Section } from './article.tsx';
import { PageLink } from './links.tsx';
import { TERMS } from './terms.ts';
import { useSettings } from './use-settings.ts';

export function FaqPage(): ReactNode {
  const { rupeesPerPoint } = useSettings();
  return (
    <Article page="faq" summary="Short answers for buyers and sellers.">
      <Section id="buyers" title="For buyers">
        <Question asks="Who can buy here?">
          Any business in India that buys for its own use or in bulk. The marketplace is not for
          personal or retail shopping.
        </Question>
        <Question asks="What do I need to register?">
          Your name, email address and mobile number, and your company’s name and GSTIN. A PAN is
          optional. Registration is free.
        </Question>
        <Question asks="Is there a minimum order?">
          Not for the order as a whole. Some products have a minimum quantity, which their card and
          their page show.
        </Question>
        <Question asks="Do prices include GST?">
          Yes. The checkout splits it into CGST and SGST when the seller is in the state of your
          bill-to GSTIN, and shows IGST when it is not.
        </Question>
        <Question asks="Will I get a GST invoice?">
          Yes, from the seller, for each shipment. You can download your own purchase order from the
          order’s page at any time.
        </Question>
        <Question asks="Can I get a quotation for approval first?">
          Yes. Fill the cart and choose Download quotation. It shows today’s prices, and does not
          reserve stock.
        </Question>
        <Question asks="How can I pay?">
          By Cash on Delivery, and by UPI, NEFT/RTGS or card where the checkout offers them. On
          credit, once a seller or the marketplace has granted it to your company.
        </Question>
        <Question asks="When will my order arrive?">
          In {TERMS.standardDelivery}, or {TERMS.industrialDelivery} for Industrial goods. Follow it
          in <Link to={ORDERS_ROUTE}>My Orders</Link>.
        </Question>
        <Question asks="Can I cancel or return an order?">
          You can cancel until dispatch, and return goods within {TERMS.returnWindow} of delivery.
          Report defects or damage within {TERMS.damageWindow}. See the{' '}
          <PageLink to="cancellation" />.
        </Question>
        <Question asks="How do points work?">
          You earn one for every {formatPrice(Math.round(rupeesPerPoint * 100))} when an order is
          delivered. Each pays {formatPrice(POINTS.paisePerPoint)} at your next checkout, unless you
          switch them off there.
        </Question>
      </Section>
      <Section id="sellers" title="For sellers">
        <Question asks="How do I start selling?">
          Choose Become a Seller, and apply. Have your company documents, GST details, bank details
          and catalogue ready. We verify them before you can sell.
        </Question>
        <Question asks="What does it cost?">
          That depends on your plan, which may have a subscription or a service fee.
        </Question>
        <Question asks="What does a listing need?">
          The product’s name, SKU, description, HSN code, GST rate, price, stock, images and
          specifications. Many products can be loaded at once from a CSV template.
        </Question>
        <Question asks="Why can buyers not see my product?">
          Every product is hidden until we have approved it.
        </Question>
        <Question asks="Who sets prices, and who ships?">
          You do both. Prices must include GST, and orders must leave within {TERMS.processing}.
        </Question>
        <Question asks="Who pays for returns?">
          You do, when the goods were defective, damaged or wrong.
        </Question>
      </Section>
      <Section id="general" title="General">
        <Question asks="Does the marketplace sell the goods itself?">
          No. It is a facilitator, and each product is sold and delivered by the seller named on its
          page.
        </Question>
        <Question asks="Does the app work without the internet?">
          Yes. You can search, fill the cart and order. The order reads “Waiting to be sent” until
          you are online again.
        </Question>
        <Question asks="Are my card details stored?">
          No. You type them on the payment gateway’s page, and the app never sees them. See the{' '}
          <PageLink to="privacy" />.
        </Question>
        <Question asks="How do I complain?">
          Raise a ticket from your profile, or use the{' '}
          <PageLink to="contact">contact form</PageLink>. We acknowledge it within{' '}
          {TERMS.acknowledgement} and resolve it within {TERMS.resolution}.
        </Question>
      </Section>
    </Article>
  );
}
