import clsx from 'clsx';
import { Search, SlidersHorizontal } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LIMITS } from '../../domain/limits.ts';
import { formatCount } from '../../domain/money.ts';
import { PRICE_BANDS, STOCK_STEPS, type FacetCount } from '../../domain/search.ts';
import { Button, Checkbox, Radio, TextField } from '../ui/index.ts';
import { useNarrow } from '../ui/use-narrow.ts';
import { sameName } from './departments.ts';
import styles from './filters.module.css';
import type { Listing } from './use-listing.ts';
import {
  activeFilters,
  CONTRACTS_ONLY,
  NO_FILTERS,
  priceBandLabel,
  type FilterName,
} from './view.ts';

const BRANDS_SHOWN = 5;

interface FilterProps {
  listing: Listing;
}

/** The filters beside the results, or folded above them in a narrow window. */
export function FilteredLayout({
  listing,
  filters,
  children,
}: FilterProps & { filters: ReactNode; children: ReactNode }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const narrow = useNarrow();
  const active = activeFilters(listing.view).length;
  const layout = useRef<HTMLDivElement>(null);

  // A filter that is changed far down the page would leave its results out of sight.
  function showResults(): void {
    const top = layout.current?.getBoundingClientRect().top ?? 0;
    if (!narrow && top < 0) layout.current?.scrollIntoView();
  }

  return (
    <div ref={layout} className={styles.layout}>
      <aside aria-label="Filters" className={styles.panel} onChange={showResults}>
        <div className={styles.top}>
          {narrow ? (
            <Button
              variant="link"
              icon={SlidersHorizontal}
              aria-expanded={unfolded}
              onClick={() => setUnfolded(!unfolded)}
            >
              Filters{active > 0 && ` (${active})`}
            </Button>
          ) : (
            <h2>Filters</h2>
          )}
          <Button
            variant="link"
            size="sm"
            disabled={active === 0}
            onClick={() => listing.change(NO_FILTERS)}
          >
            Clear All
          </Button>
        </div>
        {(unfolded || !narrow) && filters}
      </aside>
      <div className={styles.results} aria-busy={listing.results.isPlaceholderData}>
        {children}
      </div>
    </div>
  );
}

export function FilterGroup({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

export function shownCount(count: number | undefined): string {
  return count === undefined ? '' : formatCount(count);
}

interface RadioFilterProps extends FilterProps {
  title: string;
  name: FilterName;
  value: string;
  options: { value: string; label: string; count: number | undefined }[];
}

export function RadioFilter({ listing, title, name, value, options }: RadioFilterProps): ReactNode {
  return (
    <FilterGroup title={title}>
      {[{ value: '', label: 'Any', count: undefined }, ...options].map((option) => (
        <Radio
          key={option.value}
          name={name}
          label={option.label}
          detail={shownCount(option.count)}
          className={clsx(option.count === 0 && styles.empty)}
          checked={sameName(option.value, value)}
          onChange={() => listing.change({ [name]: option.value })}
        />
      ))}
    </FilterGroup>
  );
}

/** Shown to a company that has contract prices, and wherever the address has it ticked. */
function ContractFilter({ listing }: FilterProps): ReactNode {
  const count = listing.results.data?.facets.contracts ?? undefined;
  const { contractsOnly } = listing.view;
  if (count === undefined && !contractsOnly) return null;
  return (
    <FilterGroup title="Your prices">
      <Checkbox
        label={CONTRACTS_ONLY}
        detail={shownCount(count)}
        checked={contractsOnly}
        onChange={({ target }) => listing.change({ contract: target.checked ? 'only' : '' })}
      />
    </FilterGroup>
  );
}

export function PriceFilter({ listing }: FilterProps): ReactNode {
  const counts = listing.results.data?.facets.price;
  const options = PRICE_BANDS.map((band, index) => ({
    value: band.id,
    label: priceBandLabel(band),
    count: counts?.[index],
  }));
  return (
    <>
      <ContractFilter listing={listing} />
      <RadioFilter
        listing={listing}
        title="Price"
        name="price"
        value={listing.view.price?.id ?? ''}
        options={options}
      />
    </>
  );
}

export function StockFilter({
  listing,
  title,
  counts,
  labels,
}: FilterProps & { title: string; counts: number[] | undefined; labels?: string[] }): ReactNode {
  const options = STOCK_STEPS.map((step, index) => ({
    value: String(step),
    label: labels?.[index] ?? `${step}+`,
    count: counts?.[index],
  }));
  return (
    <RadioFilter
      listing={listing}
      title={title}
      name="stock"
      value={String(listing.view.stock ?? '')}
      options={options}
    />
  );
}

/** The commonest brands. They stay put when one of them is ticked, and narrow as a name is typed. */
function brandsToShow(all: FacetCount[], brand: string): FacetCount[] {
  const commonest = all.slice(0, BRANDS_SHOWN);
  if (commonest.some(({ value }) => sameName(value, brand))) return commonest;
  const part = brand.trim().toLowerCase();
  return all.filter(({ value }) => value.toLowerCase().includes(part)).slice(0, BRANDS_SHOWN);
}

export function BrandFilter({ listing }: FilterProps): ReactNode {
  const { brand } = listing.view;
  // The address follows the keys a moment later, so the box holds its own text while in use.
  const [draft, setDraft] = useState<string | null>(null);
  useEffect(() => {
    const dropDraft = (): void => setDraft(null);
    addEventListener('popstate', dropDraft);
    return () => removeEventListener('popstate', dropDraft);
  }, []);
  const brands = brandsToShow(listing.results.data?.facets.brands ?? [], brand);

  return (
    <FilterGroup title="Brand">
      <TextField
        label="Brand name"
        hideLabel
        placeholder="Type a brand"
        autoComplete="off"
        maxLength={LIMITS.shortText}
        leading={<Search size={14} />}
        className={styles.brandBox}
        value={draft ?? brand}
        onChange={({ target: { value } }) => {
          setDraft(value);
          void listing.type({ brand: value }, { replace: draft !== null });
        }}
        onBlur={() => {
          listing.settle();
          setDraft(null);
        }}
      />
      {brands.map(({ value, count }) => (
        <Checkbox
          key={value}
          label={value}
          detail={shownCount(count)}
          checked={sameName(value, brand)}
          onChange={({ target }) => listing.change({ brand: target.checked ? value : '' })}
        />
      ))}
    </FilterGroup>
  );
}

export function SizeFilter({ listing, sizes }: FilterProps & { sizes: string[] }): ReactNode {
  const counts = listing.results.data?.facets.sizes;
  const options = sizes.map((size) => ({
    value: size,
    label: size,
    count: counts && (counts.find(({ value }) => sameName(value, size))?.count ?? 0),
  }));
  return (
    <RadioFilter
      listing={listing}
      title="Size"
      name="size"
      value={listing.view.size}
      options={options}
    />
  );
}
