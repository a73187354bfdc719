// A list of products as its address describes it. A value that makes no sense is left out.
import { formatPrice } from '../../domain/money.ts';
import {
  DISCOUNT_STEPS,
  PRICE_BANDS,
  SORTS,
  STOCK_STEPS,
  type Range,
  type Sort,
  type SpecFilter,
} from '../../domain/search.ts';
import { isSpecParam, rangeLabel, readSpecs, type SpecParam } from './spec-view.ts';

export const PAGE_SIZES = [12, 24, 48, 96];
export const CONTRACTS_ONLY = 'Contract prices only';

const UNIFORM_SIZES = ['S', 'M', 'L', 'XL', '2XL', '3XL'];
const SHOE_SIZES = ['6', '7', '8', '9', '10', '11', '12'];

export interface View {
  text: string;
  /** A level below the page's own category. */
  category: string;
  brand: string;
  price: (typeof PRICE_BANDS)[number] | undefined;
  contractsOnly: boolean;
  /** One of `STOCK_STEPS`. */
  stock: number | undefined;
  size: string;
  discounts: number[];
  specs: SpecFilter[];
  sort: Sort;
  page: number;
  /** These two fall back on the computer's preferences. */
  layout: 'cards' | 'table' | undefined;
  pageSize: number | undefined;
}

export type FilterName =
  'category' | 'brand' | 'price' | 'contract' | 'stock' | 'size' | 'discount';
type Param = FilterName | 'q' | 'sort' | 'page' | 'view' | 'per';

/** Parameters to set in the address. An empty value removes one, and `specs` every `SpecParam`. */
export type ViewChange = Partial<
  Record<Param, string> & Record<SpecParam, string | string[]> & { specs: '' }
>;

export const NO_FILTERS: ViewChange = {
  category: '',
  brand: '',
  price: '',
  contract: '',
  stock: '',
  size: '',
  discount: '',
  specs: '',
};

export function readView(params: URLSearchParams): View {
  const text = (name: Param): string => params.get(name) ?? '';
  const oneOf = <Value>(name: Param, values: readonly Value[]): Value | undefined =>
    values.find((value) => String(value) === text(name));
  const page = Math.trunc(Number(text('page')));
  return {
    text: text('q').trim(),
    category: text('category'),
    brand: text('brand'),
    price: PRICE_BANDS.find((band) => band.id === text('price')),
    contractsOnly: text('contract') === 'only',
    stock: oneOf('stock', STOCK_STEPS),
    size: text('size'),
    discounts: DISCOUNT_STEPS.filter((step) => text('discount').split(',').includes(String(step))),
    specs: readSpecs(params),
    sort: oneOf('sort', SORTS) ?? 'relevance',
    page: page >= 1 ? Math.min(page, Number.MAX_SAFE_INTEGER) : 1,
    layout: oneOf('view', ['cards', 'table'] as const),
    pageSize: oneOf('per', PAGE_SIZES),
  };
}

/** Any change but one of page or layout goes back to the first page. */
export function changeView(params: URLSearchParams, change: ViewChange): URLSearchParams {
  const next = new URLSearchParams(params);
  if (!('view' in change)) next.delete('page');
  for (const [name, value] of Object.entries(change)) {
    if (name === 'specs') for (const own of [...next.keys()].filter(isSpecParam)) next.delete(own);
    const [first, ...others] = [value].flat();
    if (first) next.set(name, first);
    else next.delete(name);
    for (const other of others) next.append(name, other!);
  }
  return next;
}

/** The sizes to filter by. Only uniforms and safety shoes have any. */
export function sizesFor(category: readonly string[]): string[] {
  const path = category.join('/').toLowerCase();
  if (path.includes('safety shoes')) return SHOE_SIZES;
  return path.includes('uniform') ? UNIFORM_SIZES : [];
}

export function priceBandLabel({ min = 0, max }: Range): string {
  if (max === undefined) return `Above ${formatPrice(min - 1)}`;
  return min === 0 ? `Under ${formatPrice(max)}` : `${formatPrice(min)} – ${formatPrice(max)}`;
}

export interface ActiveFilter {
  name: FilterName | SpecParam;
  label: string;
}

export function activeFilters(view: View): ActiveFilter[] {
  const labels: Record<FilterName, string | undefined | false> = {
    category: view.category,
    brand: view.brand.trim() && `Brand: ${view.brand}`,
    price: view.price && priceBandLabel(view.price),
    contract: view.contractsOnly && CONTRACTS_ONLY,
    stock: view.stock !== undefined && `${view.stock}+ available`,
    size: view.size && `Size ${view.size}`,
    discount: view.discounts.length > 0 && `${Math.min(...view.discounts)}% off or more`,
  };
  const specs = view.specs.flatMap(({ label, values, range }) => [
    [`spec.${label}`, values.length > 0 && `${label}: ${values.join(' or ')}`] as const,
    [`range.${label}`, range && `${label}: ${rangeLabel(range)}`] as const,
  ]);
  return [...Object.entries(labels), ...specs].flatMap(([name, label]) =>
    label ? { name: name as ActiveFilter['name'], label } : [],
  );
}
