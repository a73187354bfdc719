import { LayoutGrid, Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

import { countOf, formatCount } from '../../domain/money.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { readGridRoute } from '../app/paths.ts';
import { CodeNotice } from '../items/code-notice.tsx';
import { IconButton, Page, Select, type Crumb } from '../ui/index.ts';
import { categoryCrumbs } from './category-crumbs.ts';
import { CategoryLinks } from './category-links.tsx';
import { findCategory } from './departments.ts';
import { BrandFilter, FilteredLayout, PriceFilter, SizeFilter, StockFilter } from './filters.tsx';
import { GridResults } from './grid-results.tsx';
import { NoResults } from './no-results.tsx';
import { CardSkeletons } from './product-card.tsx';
import { SpecFilters } from './spec-filters.tsx';
import styles from './toolbar.module.css';
import { Toolbar } from './toolbar.tsx';
import { commonSearch, useListing, type Listing, type Results } from './use-listing.ts';
import { PAGE_SIZES, sizesFor } from './view.ts';

const DEFAULT_PAGE_SIZE = 12;
const LONGEST_HEADING = 80;

const LAYOUTS = [
  { layout: 'cards', label: 'Show as cards', icon: LayoutGrid },
  { layout: 'table', label: 'Show as a table', icon: Rows3 },
] as const;

function headingOf(category: string[], text: string): { title: string; crumbs: Crumb[] } {
  if (text) {
    const shown = text.length > LONGEST_HEADING ? `${text.slice(0, LONGEST_HEADING)}…` : text;
    return {
      title: `Results for “${shown}”`,
      crumbs: [...categoryCrumbs(category), { label: 'Search' }],
    };
  }
  const title = category.at(-1) ?? 'All products';
  return { title, crumbs: [...categoryCrumbs(category.slice(0, -1)), { label: title }] };
}

function Summary({ results, offset }: { results: Results; offset: number }): ReactNode {
  const { items, total, pageCount } = results;
  return (
    <>
      {pageCount > 1 && `${formatCount(offset + 1)}–${formatCount(offset + items.length)} of `}
      <strong>{countOf(total, 'product')}</strong>
    </>
  );
}

/** Both choices go in the address, and are remembered for the next visit. */
function LayoutControls({
  listing,
  layout,
  pageSize,
}: {
  listing: Listing;
  layout: string;
  pageSize: number;
}): ReactNode {
  const remember = useDeskAction('preferences.set');
  return (
    <>
      <Select
        label="Products per page"
        hideLabel
        value={pageSize}
        onChange={({ target }) => {
          listing.change({ per: target.value });
          remember.mutate({ pageSize: Number(target.value) });
        }}
      >
        {PAGE_SIZES.map((size) => (
          <option key={size} value={size}>
            {size} a page
          </option>
        ))}
      </Select>
      <div className={styles.layouts}>
        {LAYOUTS.map(({ layout: option, ...look }) => (
          <IconButton
            key={option}
            {...look}
            aria-pressed={option === layout}
            onClick={() => {
              listing.change({ view: option });
              remember.mutate({ gridView: option });
            }}
          />
        ))}
      </div>
    </>
  );
}

/** A category's products, or a search's, or both. */
export function GridPage(): ReactNode {
  const tree = useDesk('catalogue.categories').data;
  const preferences = useDesk('preferences.get');
  const category = readGridRoute(
    useLocation().pathname,
    (levels) => findCategory(tree ?? [], levels) !== undefined,
  );
  const usualPageSize =
    PAGE_SIZES.find((size) => size === preferences.data?.pageSize) ?? DEFAULT_PAGE_SIZE;

  const listing = useListing(
    (view) => ({
      ...commonSearch(view),
      category,
      stock: view.stock === undefined ? undefined : { min: view.stock },
      size: view.size || undefined,
      withSpecs: true,
      pageSize: view.pageSize ?? usualPageSize,
    }),
    !preferences.isPending,
  );
  const { view, results } = listing;
  const pageSize = view.pageSize ?? usualPageSize;
  const layout = view.layout ?? preferences.data?.gridView ?? 'cards';
  const offset = ((results.data?.page ?? 1) - 1) * pageSize;
  const facets = results.data?.facets;
  const sizes = sizesFor(category);

  const filters = facets && (
    <>
      {/* First, so that its box stays still while the categories change under a key. */}
      <BrandFilter listing={listing} />
      <CategoryLinks listing={listing} category={category} />
      <SpecFilters listing={listing} facets={facets.specs} />
      {sizes.length > 0 && <SizeFilter listing={listing} sizes={sizes} />}
      <PriceFilter listing={listing} />
      <StockFilter listing={listing} title="Available quantity" counts={facets.stock} />
    </>
  );

  return (
    <Page width="wide" {...headingOf(category, view.text)}>
      <FilteredLayout listing={listing} filters={filters}>
        <h2 className="visually-hidden">Products</h2>
        <CodeNotice code={view.text} />
        <Toolbar
          listing={listing}
          summary={results.data && <Summary results={results.data} offset={offset} />}
        >
          <LayoutControls listing={listing} layout={layout} pageSize={pageSize} />
        </Toolbar>
        <Loaded query={results} skeleton={<CardSkeletons count={DEFAULT_PAGE_SIZE} />}>
          {(found) =>
            found.total === 0 ? (
              <NoResults listing={listing} inCategory={category.length > 0} />
            ) : (
              <GridResults results={found} offset={offset} layout={layout} listing={listing} />
            )
          }
        </Loaded>
      </FilteredLayout>
    </Page>
  );
}
