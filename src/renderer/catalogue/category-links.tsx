import { ChevronLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, type To } from 'react-router-dom';
import { formatCount } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { gridRoute } from '../app/paths.ts';
import { Button } from '../ui/index.ts';
import styles from './filters.module.css';
import { FilterGroup } from './filters.tsx';
import type { Listing } from './use-listing.ts';
import { changeView } from './view.ts';

const FIRST_SHOWN = 6;
const DEEPEST = 4;

interface CategoryLinksProps {
  listing: Listing;
  category: string[];
}

/** Another category with the same search and filters. */
function categoryLink({ params }: Listing): (path: string[]) => To {
  const search = changeView(params, {}).toString();
  return (path) => ({ pathname: gridRoute(path), search });
}

/** The categories below one. A level with a single choice narrows nothing, so the next is listed too. */
function Below({ listing, category }: CategoryLinksProps): ReactNode {
  const to = categoryLink(listing);
  const [showAll, setShowAll] = useState(false);
  const search = { ...listing.searchAfter({ page: String(listing.view.page) }), category };
  const below =
    useDesk('catalogue.search', search, { keepPrevious: true }).data?.facets.categories ?? [];
  const only = below.length === 1 && category.length + 1 < DEEPEST ? below[0] : undefined;
  return (
    <>
      {(showAll ? below : below.slice(0, FIRST_SHOWN)).map(({ value, count }) => (
        <Link key={value} to={to([...category, value])} className={styles.link}>
          <span>{value}</span>
          <small>{formatCount(count)}</small>
        </Link>
      ))}
      {below.length > FIRST_SHOWN && (
        <Button variant="link" size="sm" onClick={() => setShowAll(!showAll)}>
          {showAll ? 'Show fewer' : `Show all ${below.length}`}
        </Button>
      )}
      {only && (
        <div className={styles.deeper}>
          <Below listing={listing} category={[...category, only.value]} />
        </div>
      )}
    </>
  );
}

export function CategoryLinks({ listing, category }: CategoryLinksProps): ReactNode {
  const to = categoryLink(listing);
  if (category.length === 0 && listing.results.data?.total === 0) return null;
  return (
    <FilterGroup title="Category">
      {category.length > 0 && (
        <Link to={to(category.slice(0, -1))} className={styles.up}>
          <ChevronLeft size={14} />
          {category.at(-2) ?? 'All categories'}
        </Link>
      )}
      <Below listing={listing} category={category} />
    </FilterGroup>
  );
}
