import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { gridRoute, searchRoute } from '../app/paths.ts';
import { Button, ButtonLink, Card, EmptyState } from '../ui/index.ts';
import { EmptyCatalogue } from './empty-catalogue.tsx';
import type { Listing } from './use-listing.ts';
import { activeFilters, NO_FILTERS, type ActiveFilter } from './view.ts';

/** Offered only when dropping this one filter finds something. */
function DropFilter({ listing, filter }: { listing: Listing; filter: ActiveFilter }): ReactNode {
  const change = { [filter.name]: '' };
  const total = useDesk('catalogue.search', listing.searchAfter(change)).data?.total;
  if (!total) return null;
  const label = filter.label.length > 30 ? `${filter.label.slice(0, 30)}…` : filter.label;
  return (
    <Button variant="soft" onClick={() => listing.change(change)}>
      Drop “{label}”: {countOf(total, 'product')}
    </Button>
  );
}

export function NoResults({
  listing,
  inCategory,
}: {
  listing: Listing;
  inCategory: boolean;
}): ReactNode {
  const { view } = listing;
  const filters = activeFilters(view);
  const progress = useDesk('catalogue.progress').data;
  const browseAll = <ButtonLink to={gridRoute()}>Browse all products</ButtonLink>;
  if (progress?.products === 0) return <EmptyCatalogue />;
  if (filters.length === 0 && !view.text) return <EmptyCatalogue action={browseAll} />;

  const ways =
    filters.length > 0 ? (
      <>
        {filters.map((filter) => (
          <DropFilter key={filter.name} listing={listing} filter={filter} />
        ))}
        <Button onClick={() => listing.change(NO_FILTERS)}>Clear all filters</Button>
      </>
    ) : inCategory ? (
      <ButtonLink to={searchRoute(view.text)} variant="primary">
        Search all categories
      </ButtonLink>
    ) : (
      browseAll
    );

  return (
    <Card>
      <EmptyState icon={SearchX} title="No products found" action={ways}>
        {filters.length > 0
          ? 'Nothing matches with these filters.'
          : 'Check the spelling, use fewer words, or search by product code.'}
        {progress?.phase === 'scanning' &&
          progress.syncedAt === null &&
          ' The catalogue is still arriving, so more may turn up.'}
      </EmptyState>
    </Card>
  );
}
