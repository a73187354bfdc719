import { Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { SellerPage as SellerDetails } from '../../domain/api/catalogue.ts';
import { countOf } from '../../domain/money.ts';
import { sellerName } from '../../domain/product.ts';
import { stateName } from '../../domain/states.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridRoute } from '../app/paths.ts';
import { BrandFilter, FilteredLayout, PriceFilter } from '../catalogue/filters.tsx';
import { GridResults } from '../catalogue/grid-results.tsx';
import { NoResults } from '../catalogue/no-results.tsx';
import { CardSkeletons } from '../catalogue/product-card.tsx';
import { SpecFilters } from '../catalogue/spec-filters.tsx';
import { Toolbar } from '../catalogue/toolbar.tsx';
import { commonSearch, useListing } from '../catalogue/use-listing.ts';
import { ButtonLink, EmptyState, Page, RatingBadge } from '../ui/index.ts';
import { SellerFigures } from './seller-figures.tsx';

const PAGE_SIZE = 24;

function Seller({ seller, rating }: SellerDetails): ReactNode {
  const layout = useDesk('preferences.get').data?.gridView ?? 'cards';
  const listing = useListing((view) => ({
    ...commonSearch(view),
    seller: seller.id,
    withSpecs: true,
    pageSize: PAGE_SIZE,
  }));
  const { results } = listing;
  const title = sellerName(seller);
  const description = (
    <>
      {seller.gstin ? `GSTIN ${seller.gstin}` : 'No GSTIN stated'}
      {seller.state && ` · ${stateName(seller.state)}`}
      {' · '}
      {rating ? <RatingBadge rating={rating} /> : 'No ratings'} on their products
    </>
  );
  const filters = results.data && (
    <>
      <BrandFilter listing={listing} />
      <SpecFilters listing={listing} facets={results.data.facets.specs} />
      <PriceFilter listing={listing} />
    </>
  );
  return (
    <Page width="wide" title={title} description={description} crumbs={[{ label: title }]}>
      <SellerFigures id={seller.id} />
      <FilteredLayout listing={listing} filters={filters}>
        <h2 className="visually-hidden">Products</h2>
        <Toolbar
          listing={listing}
          summary={results.data && <strong>{countOf(results.data.total, 'product')}</strong>}
        />
        <Loaded query={results} skeleton={<CardSkeletons count={PAGE_SIZE} />}>
          {(found) =>
            found.total === 0 ? (
              <NoResults listing={listing} inCategory={false} />
            ) : (
              <GridResults
                results={found}
                offset={(found.page - 1) * PAGE_SIZE}
                layout={layout}
                listing={listing}
              />
            )
          }
        </Loaded>
      </FilteredLayout>
    </Page>
  );
}

const NOT_FOUND = (
  <Page>
    <EmptyState
      icon={Store}
      heading="h1"
      title="Seller not found."
      action={<ButtonLink to={gridRoute()}>Browse all products</ButtonLink>}
    >
      The catalogue on this computer has no product of theirs.
    </EmptyState>
  </Page>
);

export function SellerPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('catalogue.seller', { id })}>
      {(details) => (details ? <Seller key={id} {...details} /> : NOT_FOUND)}
    </Loaded>
  );
}
