import type { ReactNode } from 'react';
import type { CategoryNode } from '../../domain/api/catalogue.ts';
import { formatCount } from '../../domain/money.ts';
import { giftBanners } from '../../drawings/index.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { GIFTS_CATEGORY, gridRoute } from '../app/paths.ts';
import { BannerCarousel, drawnSlides } from '../catalogue/banner-carousel.tsx';
import { CategoryTile } from '../catalogue/category-tile.tsx';
import { findCategory, sameName } from '../catalogue/departments.ts';
import { FilteredLayout } from '../catalogue/filters.tsx';
import { NoResults } from '../catalogue/no-results.tsx';
import { CardSkeletons, ProductCards } from '../catalogue/product-card.tsx';
import { Section } from '../catalogue/section.tsx';
import { Toolbar } from '../catalogue/toolbar.tsx';
import { useListing, type Listing } from '../catalogue/use-listing.ts';
import { Carousel } from '../ui/carousel.tsx';
import { Card, Page, Pagination, Row } from '../ui/index.ts';
import { BulkQuoteButton } from './bulk-quote.tsx';
import { GiftFilters } from './gift-filters.tsx';
import { giftSearch } from './gift-search.ts';

const SECTIONS = [
  'Drinkware',
  'Food & Beverages',
  'Gift Combos & Hampers',
  'Gift Vouchers & Coupons',
  'Home & Living',
];

function tiles(categories: CategoryNode[]) {
  return categories.map((node) => (
    <CategoryTile key={node.name} category={node} to={gridRoute(node.path)} />
  ));
}

/** One category's sub-categories and its first products under the page's filters. */
function GiftSection({
  listing,
  category,
}: {
  listing: Listing;
  category: CategoryNode;
}): ReactNode {
  const { name, path, children } = category;
  const search = giftSearch({ ...listing.settledView, category: name, page: 1 });
  const found = useDesk('catalogue.search', search, { keepPrevious: true }).data;
  if (found?.total === 0) return null;
  const isChosen = sameName(listing.view.category, name);
  return (
    <Section title={name} to={gridRoute(path)}>
      {children.length > 0 && (
        <Carousel label={`${name} categories`} perView={3}>
          {tiles(children)}
        </Carousel>
      )}
      {!isChosen && (found ? <ProductCards products={found.items} /> : <CardSkeletons count={4} />)}
    </Section>
  );
}

export function GiftsPage(): ReactNode {
  const tree = useDesk('catalogue.categories').data;
  const categories = findCategory(tree ?? [], [GIFTS_CATEGORY])?.children ?? [];
  const listing = useListing(giftSearch);
  const { view, results } = listing;
  const sections = SECTIONS.filter(
    (name) => !view.category || sameName(name, view.category),
  ).flatMap((name) => findCategory(categories, [name]) ?? []);
  const summary =
    results.data &&
    `Showing ${results.data.items.length} out of ${formatCount(results.data.total)} Products`;

  return (
    <Page width="wide" crumbs={[{ label: GIFTS_CATEGORY }]}>
      <h1 className="visually-hidden">Corporate gifts</h1>
      <BannerCarousel
        banners={drawnSlides(giftBanners, (banner) => gridRoute(banner.categories))}
      />
      <Card>
        <Row justify="space-between" gap={4}>
          <p>
            <strong>Gifts for a whole team?</strong> Sellers quote for your quantity, with your
            logo, to each of your sites.
          </p>
          <BulkQuoteButton />
        </Row>
      </Card>
      {categories.length > 0 && (
        <Section title="Shop by Categories">
          <Carousel label="Gift categories" perView={4} wrap>
            {tiles(categories)}
          </Carousel>
        </Section>
      )}
      <Section title="Find a gift">
        <FilteredLayout
          listing={listing}
          filters={<GiftFilters listing={listing} categories={categories} />}
        >
          <Toolbar listing={listing} summary={summary} />
          <Loaded query={results} skeleton={<CardSkeletons count={4} />}>
            {({ items, page, pageCount }) =>
              items.length === 0 ? (
                <NoResults listing={listing} inCategory />
              ) : (
                <>
                  <div role="group" aria-label="Matching gifts">
                    <ProductCards products={items} />
                  </div>
                  <Pagination
                    page={page}
                    pageCount={pageCount}
                    onChange={(next) => listing.change({ page: String(next) })}
                  />
                </>
              )
            }
          </Loaded>
          {sections.map((category) => (
            <GiftSection key={category.name} listing={listing} category={category} />
          ))}
        </FilteredLayout>
      </Section>
    </Page>
  );
}
