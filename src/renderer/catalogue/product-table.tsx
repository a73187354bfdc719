import { ShoppingCart, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShallow } from 'zustand/react/shallow';
import { quantityProblem } from '../../domain/cart.ts';
import { countOf, formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import { priceFor } from '../../domain/prices.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { productDetailsRoute } from '../app/paths.ts';
import { PriceReason } from '../price-check/price-reason.tsx';
import { SoldBy } from '../sellers/seller-link.tsx';
import {
  Badge,
  Button,
  discountLabel,
  FieldError,
  IconButton,
  ProductImage,
  quantitiesAreRead,
  QuantityStepper,
  RatingBadge,
  Table,
  toast,
  UnitPrice,
} from '../ui/index.ts';
import { choose, shownSize, useChoice } from './choices.ts';
import { CompareBox } from './compare-picks.tsx';
import { keepPicks, setPick, usePicks, usePicksTotal } from './picks.ts';
import styles from './product-table.module.css';
import { SizeSelect } from './size-select.tsx';
import { StayChoice } from './stay-choice.tsx';
import { clearTableTexts, unreadRow, useRowText, useTableTexts } from './table-texts.ts';
import { useAddToCart } from './use-add-to-cart.ts';
import { WishlistButton } from './wishlist-button.tsx';

const MOST_SPEC_COLUMNS = 5;

interface ProductRowProps {
  product: ProductSummary;
  mark: ReactNode;
  hasSizeColumn: boolean;
  specValues: readonly string[] | undefined;
}

const ProductRow = memo(function ProductRow({
  product,
  mark,
  hasSizeColumn,
  specValues,
}: ProductRowProps): ReactNode {
  const size = shownSize(product, useChoice(product.key));
  const typed = useRowText(product);
  const lines = usePicks(
    useShallow(({ picks }) => picks.filter((pick) => pick.product.key === product.key)),
  );
  const quantity = lines.find((line) => line.size === size)?.quantity ?? 0;
  const others = lines.filter((line) => line.size !== size);
  const inAllSizes = sumOf(lines, (line) => line.quantity);
  const { unitPrice: price, source } = priceFor(product, inAllSizes || 1);
  const discount = discountLabel(price, product.mrp);
  const hasSizes = product.sizes.length > 1;

  /** The number stays in its box, so it is now the number of the new size. */
  function moveTo(next: string): void {
    setPick({ product, size, quantity: 0 });
    setPick({ product, size: next, quantity });
  }

  return (
    <tr className={inAllSizes > 0 ? styles.picked : undefined}>
      <td>
        <div className={styles.product}>
          <CompareBox product={product} bare />
          <ProductImage product={product} size={40} />
          <div>
            <Link to={productDetailsRoute(product)} title={product.name}>
              {product.name}
            </Link>
            <div className={styles.byline}>
              <span>{[product.productId, product.brand].filter(Boolean).join(' · ')}</span>
              <RatingBadge rating={product.rating} />
              {mark}
            </div>
            <SoldBy product={product} />
          </div>
          <WishlistButton product={product} />
        </div>
      </td>
      {specValues?.slice(0, MOST_SPEC_COLUMNS).map((value, at) => (
        <td key={at} className={styles.spec}>
          {value || '–'}
        </td>
      ))}
      <td data-numeric>
        <strong>{formatRupees(price)}</strong>
        <UnitPrice product={{ ...product, price }} />
        <PriceReason source={source} />
        {discount && (
          <small>
            <s>{formatRupees(product.mrp)}</s> <b>{discount}</b>
          </small>
        )}
        <div></div>
      </td>
      <td data-numeric>
        {product.stock > 0 ? (
          <>
            {formatCount(product.stock)}
            <span className={styles.unit}> in stock</span>
          </>
        ) : (
          <Badge tone="danger">Out of stock</Badge>
        )}
        {product.minOrderQty > 1 && <small>Min. {formatCount(product.minOrderQty)}</small>}
      </td>
      {hasSizeColumn && (
        <td className={styles.size}>
          {hasSizes ? (
            <SizeSelect
              product={product}
              size={size}
              taken={others.map((line) => line.size)}
              onChange={moveTo}
            />
          ) : (
            size
          )}
        </td>
      )}
      <td className={styles.quantity}>
        <QuantityStepper
          live={typed}
          size="sm"
          label={`Quantity of ${product.name}`}
          min={0}
          disabled={product.stock <= 0}
          value={quantity}
          onChange={(next) => setPick({ product, size, quantity: next })}
        />
        {others.map((line) => (
          <div key={line.size} className={styles.otherSize}>
            and {line.size ?? 'no size'} × {formatCount(line.quantity)}
            <IconButton
              size="sm"
              icon={X}
              label={`Remove ${product.name}, size ${line.size ?? 'not chosen'}`}
              onClick={() => setPick({ ...line, quantity: 0 })}
            />
          </div>
        ))}
        {hasSizes &&
          quantity > 0 &&
          (size === null ? (
            <FieldError error="Choose a size." />
          ) : (
            lines.length < product.sizes.length && (
              <div>
                <Button
                  variant="link"
                  size="sm"
                  onClick={() => choose(product.key, { size: null })}
                >
                  Add another size
                </Button>
              </div>
            )
          ))}
        {inAllSizes > 0 && <FieldError error={quantityProblem(product, inAllSizes)} />}
      </td>
    </tr>
  );
});

interface ProductTableProps {
  products: readonly ProductSummary[];
  markOf: (index: number) => ReactNode;
  specLabels: readonly string[];
  /** By product key, a value for each of `specLabels`. */
  specValues: Record<string, string[]>;
}

/** Type quantities down the rows, over as many pages and searches as needed, and add them all at once. */
export function ProductTable({
  products,
  markOf,
  specLabels,
  specValues,
}: ProductTableProps): ReactNode {
  const { picks } = usePicks();
  const total = usePicksTotal();
  const hasText = useTableTexts(({ texts }) => texts.length > 0);
  const hasSizeColumn = products.some(({ sizes }) => sizes.length > 0);
  const { add, busy } = useAddToCart();
  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!quantitiesAreRead(event.currentTarget)) return;
        const unread = unreadRow();
        if (unread) toast.error(unread);
        else if (picks.length === 0) toast.info('Type a quantity on at least one row.');
        else add({ items: picks, onAdded: keepPicks });
      }}
    >
      <Table label="Products" dense className={styles.table}>
        <thead>
          <tr>
            <th>Product</th>
            {specLabels.slice(0, MOST_SPEC_COLUMNS).map((label) => (
              <th key={label} className={styles.spec}>
                {label}
              </th>
            ))}
            <th data-numeric>Price with GST</th>
            <th data-numeric>In stock</th>
            {hasSizeColumn && <th>Size</th>}
            <th>Quantity</th>
          </tr>
        </thead>
        <tbody>
          {products.map((product, index) => (
            <ProductRow
              key={product.key}
              product={product}
              mark={markOf(index)}
              hasSizeColumn={hasSizeColumn}
              specValues={specValues[product.key]}
            />
          ))}
        </tbody>
      </Table>
      <div className={styles.bar} data-filled={picks.length > 0 || undefined}>
        <output>
          {picks.length === 0 ? (
            'Type a quantity on any row.'
          ) : (
            <>
              {countOf(picks.length, 'line')} · <strong>{formatRupees(total)}</strong>
            </>
          )}
        </output>
        <StayChoice />
        <Button
          variant="ghost"
          disabled={picks.length === 0 && !hasText}
          onClick={() => {
            keepPicks([]);
            clearTableTexts();
          }}
        >
          Clear
        </Button>
        <Button type="submit" variant="primary" icon={ShoppingCart} busy={busy}>
          Add to Cart
        </Button>
      </div>
    </form>
  );
}
