import type { ReactNode } from 'react';
import { countOf, discountPercent, formatCount } from '../../domain/money.ts';
import { amountText, unitPriceText } from '../../domain/packs.ts';
import { shownAt } from '../../domain/price-ladder.ts';
import { priceFor } from '../../domain/prices.ts';
import { sellerName, type Product } from '../../domain/product.ts';
import { specKey, specValue } from '../../domain/specifications.ts';
import { PriceReason } from '../price-check/price-reason.tsx';
import { Muted, Price, RatingBadge } from '../ui/index.ts';

interface Aspect {
  heading: string;
  /** What is compared. Null or empty where the product does not say. */
  text: (product: Product) => string | null;
  show?: (product: Product) => ReactNode;
  /** In place of a missing value. Without it, the row is left out when no product has one. */
  absent?: string;
}

interface ComparedRow {
  id: string;
  heading: string;
  cells: { content: ReactNode; differs: boolean }[];
}

const NOT_STATED = 'Not stated';

const atLeastOrder = (product: Product): Product => shownAt(product, product.minOrderQty);

const BEFORE_SPECIFICATIONS: Aspect[] = [
  {
    heading: 'Price',
    text: (product) => String(atLeastOrder(product).price),
    show: (product) => (
      <>
        <Price price={atLeastOrder(product).price} mrp={product.mrp} hideDiscount />
        <PriceReason source={priceFor(product, product.minOrderQty).source} />
      </>
    ),
  },
  { heading: 'Pack', text: ({ pack }) => pack && amountText(pack) },
  { heading: 'Unit price', text: (product) => unitPriceText(atLeastOrder(product)) },
  {
    heading: 'Discount',
    text: (product) => {
      const { price, mrp } = atLeastOrder(product);
      return mrp > price ? `${discountPercent(price, mrp).toFixed(2)}%` : null;
    },
    absent: 'None',
  },
  { heading: 'Brand', text: ({ brand }) => brand, absent: NOT_STATED },
  { heading: 'Color', text: ({ color }) => color, absent: NOT_STATED },
];

const AFTER_SPECIFICATIONS: Aspect[] = [
  { heading: 'Seller', text: ({ seller }) => sellerName(seller) },
  {
    heading: 'Lead time',
    text: ({ leadDays }) => (leadDays === null ? null : countOf(leadDays, 'day')),
  },
  { heading: 'Min. quantity', text: ({ minOrderQty }) => formatCount(minOrderQty) },
  {
    heading: 'Rating',
    text: ({ rating }) => rating && String(rating.average),
    show: ({ rating }) => <RatingBadge rating={rating} />,
    absent: 'No ratings',
  },
];

/** The rows of a comparison, with every specification that any of the products states. */
export function comparedRows(products: readonly Product[]): ComparedRow[] {
  const labels = new Map<string, string>();
  for (const { label } of products.flatMap(({ specifications }) => specifications))
    if (!labels.has(specKey(label))) labels.set(specKey(label), label);
  // The Pack row says the same.
  if (products.every(({ pack }) => pack)) labels.delete(specKey('Pack size'));
  const stated = [...labels.values()].map((label): Aspect => ({
    heading: label,
    text: ({ specifications }) => specValue(specifications, label),
  }));

  return [...BEFORE_SPECIFICATIONS, ...stated, ...AFTER_SPECIFICATIONS].flatMap((aspect, at) => {
    const texts = products.map((product) => aspect.text(product) ?? '');
    if (!aspect.absent && texts.every((text) => text === '')) return [];
    const cells = texts.map((text, column) => ({
      content: text ? (
        (aspect.show?.(products[column]!) ?? text)
      ) : (
        <Muted>{aspect.absent ?? NOT_STATED}</Muted>
      ),
      differs: specKey(text) !== specKey(texts[0]!),
    }));
    return { id: `${at} ${aspect.heading}`, heading: aspect.heading, cells };
  });
}
