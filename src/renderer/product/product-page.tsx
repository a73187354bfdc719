import { PackageSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { ProductPage as ProductDetails } from '../../domain/api/catalogue.ts';
import { countOf } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { GIFTS_CATEGORY, gridRoute, readProductKeys } from '../app/paths.ts';
import { categoryCrumbs } from '../catalogue/category-crumbs.ts';
import { sameName } from '../catalogue/departments.ts';
import { ProductCarousel } from '../catalogue/product-carousel.tsx';
import { BulkQuoteButton } from '../gifts/bulk-quote.tsx';
import { ProductReviews } from '../orders/product-reviews.tsx';
import { Section } from '../catalogue/section.tsx';
import { OfferTable } from '../sellers/offer-table.tsx';
import { ButtonLink, Card, EmptyState, Loading, Page, Panel, Stack } from '../ui/index.ts';
import { BuyForm } from './buy-form.tsx';
import { AddForm, Comparison } from './comparison.tsx';
import { DeliveryPanel } from './delivery-panel.tsx';
import { DetailTabs } from './detail-tabs.tsx';
import { Gallery } from './gallery.tsx';
import { ColourChoice, ProductHeading } from './product-heading.tsx';
import styles from './product-page.module.css';
import { RatingSummary } from './rating-summary.tsx';

function NotFound(): ReactNode {
  const progress = useDesk('catalogue.progress').data;
  return (
    <Page>
      <EmptyState
        icon={PackageSearch}
        heading="h1"
        title="Product not found."
        action={
          <ButtonLink to={gridRoute()} variant="primary">
            Browse all products
          </ButtonLink>
        }
      >
        {progress?.syncedAt === null
          ? 'The catalogue is still arriving. If the product is in it, it will appear here.'
          : 'Its seller may have taken it off the marketplace, or the link is incomplete.'}
      </EmptyState>
    </Page>
  );
}

function Details({
  product,
  colours,
  starCounts,
  offers,
  similar,
  compared,
}: ProductDetails): ReactNode {
  return (
    <Page width="wide" crumbs={[...categoryCrumbs(product.categories), { label: product.name }]}>
      <div className={styles.top}>
        <Stack>
          <Card className={styles.offer}>
            <Gallery key={product.key} product={product} />
            <div className={styles.terms}>
              <ProductHeading product={product} />
              {colours.length > 0 && <ColourChoice product={product} colours={colours} />}
              <BuyForm key={product.key} product={product} />
              {sameName(product.categories[0]!, GIFTS_CATEGORY) && (
                <BulkQuoteButton product={product} />
              )}
            </div>
          </Card>
          {offers.length > 1 && (
            <Panel flush title={`${countOf(offers.length, 'offer')} of these goods`}>
              <OfferTable
                label="Offers"
                offers={offers}
                noteOf={({ key }) => key === product.key && 'shown above'}
                actionOf={(offer, subject) => <AddForm product={offer} subject={subject} />}
              />
            </Panel>
          )}
          <DetailTabs key={product.key} product={product} />
          <ProductReviews key={`reviews/${product.key}`} productKey={product.key} />
        </Stack>
        <Stack>
          <DeliveryPanel product={product} />
          <RatingSummary rating={product.rating} starCounts={starCounts} />
        </Stack>
      </div>
      {similar.length > 0 && (
        <>
          <Section title="Similar Products" to={gridRoute(product.categories)}>
            <ProductCarousel key={product.key} label="Similar Products" products={similar} />
          </Section>
          <Section title="Product Comparison">
            <Comparison
              label="This product beside similar ones"
              products={[product, ...compared]}
            />
          </Section>
        </>
      )}
    </Page>
  );
}

export function ProductPage(): ReactNode {
  const [key, otherKey] = readProductKeys(useLocation().pathname);
  const first = useDesk('catalogue.product', { key }, { keepPrevious: true });
  const triesOther = first.data === null && otherKey !== undefined;
  const other = useDesk('catalogue.product', { key: otherKey ?? '' }, { enabled: triesOther });
  return (
    <Loaded
      query={triesOther ? other : first}
      skeleton={
        <Page width="wide">
          <Loading rows={2} height="30rem" />
        </Page>
      }
    >
      {(details) => (details ? <Details {...details} /> : <NotFound />)}
    </Loaded>
  );
}
