import type { ReactNode } from 'react';
import { LIMITS } from '../../domain/limits.ts';
import { countOf } from '../../domain/money.ts';
import { Carousel } from '../ui/carousel.tsx';
import { Notice, Pagination, Stack } from '../ui/index.ts';
import { useNarrow } from '../ui/use-narrow.ts';
import { CompareTray } from './compare-picks.tsx';
import { NEAR_MATCH } from './near-match.tsx';
import { ProductCard, ProductCards } from './product-card.tsx';
import { ProductTable } from './product-table.tsx';
import type { Listing, Results } from './use-listing.ts';

interface GridResultsProps {
  results: Results;
  /** How many products the earlier pages hold. */
  offset: number;
  layout: 'cards' | 'table';
  listing: Listing;
}

export function GridResults({ results, offset, layout, listing }: GridResultsProps): ReactNode {
  const { items, exactTotal, textCut, facets, specValues } = results;
  const narrow = useNarrow();
  const markOf = (index: number): ReactNode => offset + index >= exactTotal && NEAR_MATCH;

  return (
    <Stack gap={4}>
      {textCut && (
        <Notice tone="warning">
          Your search was long, so only its first {LIMITS.query} characters were used.
        </Notice>
      )}
      {offset + items.length > exactTotal && (
        <Notice>
          {exactTotal === 0
            ? 'No product matches every word. These are the nearest.'
            : `Every word was found in ${countOf(exactTotal, 'product')}. Near matches follow, and are marked.`}
        </Notice>
      )}
      {layout === 'table' ? (
        <ProductTable
          products={items}
          markOf={markOf}
          specLabels={facets.specs.map(({ label }) => label)}
          specValues={specValues}
        />
      ) : narrow ? (
        <Carousel key={items[0]?.key} label="Products" perView={1} wrap>
          {items.map((product, index) => (
            <ProductCard key={product.key} product={product} mark={markOf(index)} comparable />
          ))}
        </Carousel>
      ) : (
        <ProductCards products={items} markOf={markOf} comparable />
      )}
      <Pagination
        page={results.page}
        pageCount={results.pageCount}
        onChange={(page) => listing.change({ page: String(page) }, { toTop: true })}
      />
      <CompareTray />
    </Stack>
  );
}
