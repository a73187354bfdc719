import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { SORTS, type Sort } from '../../domain/search.ts';
import { Select } from '../ui/index.ts';
import styles from './toolbar.module.css';
import type { Listing } from './use-listing.ts';
import { activeFilters } from './view.ts';

const SORT_LABELS: Record<Sort, string> = {
  relevance: 'Best match',
  newest: 'Newest first',
  'price-asc': 'Price: low to high',
  'price-desc': 'Price: high to low',
  'unit-price': 'Price per piece, m or kg',
  discount: 'Biggest discount',
  rating: 'Top rated',
  name: 'Name: A to Z',
};

interface ToolbarProps {
  listing: Listing;
  /** How many products there are. */
  summary: ReactNode;
  /** More controls, after the sort. */
  children?: ReactNode;
}

export function Toolbar({ listing, summary, children }: ToolbarProps): ReactNode {
  const { view, change } = listing;
  // Without words to match, the best match is the newest.
  const sorts = SORTS.filter((sort) => view.text || sort !== 'relevance');
  return (
    <div className={styles.toolbar}>
      <div className={styles.found}>
        <p role="status">{summary}</p>
        {activeFilters(view).map(({ name, label }) => (
          <button
            key={name}
            type="button"
            className={styles.chip}
            title={label}
            aria-label={`Remove filter ${label}`}
            onClick={() => change({ [name]: '' })}
          >
            <span>{label}</span>
            <X size={13} />
          </button>
        ))}
      </div>
      <div className={styles.controls}>
        <Select
          label="Sort by"
          hideLabel
          value={sorts.includes(view.sort) ? view.sort : 'newest'}
          onChange={({ target }) => change({ sort: target.value })}
        >
          {sorts.map((sort) => (
            <option key={sort} value={sort}>
              {SORT_LABELS[sort]}
            </option>
          ))}
        </Select>
        {children}
      </div>
    </div>
  );
}
