import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ProductPage } from '../../domain/api/catalogue.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { splitGst } from '../../domain/gst.ts';
import { formatCount, formatPrice, formatRupees } from '../../domain/money.ts';
import { soldBy } from '../../domain/packs.ts';
import { shownAt } from '../../domain/price-ladder.ts';
import { priceFor, type PriceSource } from '../../domain/prices.ts';
import type { Product } from '../../domain/product.ts';
import { gridRoute, productDetailsRoute } from '../app/paths.ts';
import { carryChoice } from '../catalogue/choices.ts';
import { PriceReason } from '../price-check/price-reason.tsx';
import { Muted, Price, ProductImage, RatingBadge, Row, UnitPrice } from '../ui/index.ts';
import styles from './product-page.module.css';

const LONG_NAME = 110;

function taxNote({ price, gstRate, unit, pack }: Product): string {
  const each = `Per ${soldBy({ unit, pack }).toLowerCase()}, including`;
  if (gstRate === null) return `${each} GST. The seller has not stated the rate.`;
  // As between two states, where the tax is one amount. Checkout splits it for the real address.
  const { taxable } = splitGst(price, {
    rate: gstRate,
    sellerState: 'seller',
    placeOfSupply: 'buyer',
  });
  return `${each} GST: ${formatRupees(taxable)} + ${formatRupees(price - taxable)} at ${gstRate}%`;
}

function contractNote({ contracts, price }: Product, source: PriceSource | null): string | null {
  if (source?.kind !== 'contract') return null;
  const { until, left } = contracts!.find(({ contractId }) => contractId === source.id)!;
  const limit = left === null ? '' : `, for ${formatCount(left)} more`;
  return `By contract until ${formatDay(until)}${limit}. The catalogue’s is ${formatPrice(price)}.`;
}

export function ProductHeading({ product }: { product: Product }): ReactNode {
  const { brand, name, minOrderQty } = product;
  const shown = shownAt(product, minOrderQty);
  const { source } = priceFor(product, minOrderQty);
  const agreed = contractNote(product, source);
  return (
    <>
      <div className={styles.heading}>
        {brand && <Link to={`${gridRoute()}?${new URLSearchParams({ brand })}`}>{brand}</Link>}
        <h1 data-long={name.length > LONG_NAME || undefined}>{name}</h1>
        <Row gap={3}>
          <RatingBadge rating={product.rating} />
          <Muted>Code {product.productId}</Muted>
          {product.hsn && <Muted>HSN {product.hsn}</Muted>}
        </Row>
      </div>
      <div className={styles.price}>
        <Price price={shown.price} mrp={product.mrp} size="lg" />
        <UnitPrice product={shown} />
        <PriceReason source={source} />
        {agreed && <Muted>{agreed}</Muted>}
        <Muted>{taxNote(shown)}</Muted>
      </div>
    </>
  );
}

/** A swatch is the product's own picture in that colour, which no table of colour names could match. */
export function ColourChoice({
  product,
  colours,
}: Pick<ProductPage, 'product' | 'colours'>): ReactNode {
  return (
    <div>
      <p className={styles.label}>Colour</p>
      <ul aria-label="Colours" className={styles.colours}>
        {colours.map((colour) => (
          <li key={colour.key}>
            <Link
              to={productDetailsRoute(colour)}
              replace
              preventScrollReset
              onClick={() => carryChoice(product.key, colour.key)}
              aria-current={colour.key === product.key || undefined}
            >
              <ProductImage product={{ ...colour, name: product.name }} size={32} />
              {colour.color}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
