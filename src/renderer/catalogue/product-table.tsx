import { ShoppingCart } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { quantityProblem } from '../../domain/cart.ts';
import { countOf, formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { productDetailsPath } from '../app/paths.ts';
import {
  Badge,
  Button,
  discountLabel,
  FieldError,
  ProductImage,
  QuantityStepper,
  RatingBadge,
  Table,
  toast,
} from '../ui/index.ts';
import { isPickOf, keepPicks, setPick, usePicks } from './picks.ts';
import styles from './product-table.module.css';
import { SizeSelect, useChosenSize } from './size-select.tsx';
import { StayChoice } from './stay-choice.tsx';
import { useAddToCart } from './use-add-to-cart.ts';
import { useSlots } from './use-slots.ts';
import { WishlistButton } from './wishlist-button.tsx';

interface ProductRowProps {
  product: ProductSummary;
  mark: ReactNode;
  hasSizeColumn: boolean;
}

const ProductRow = memo(function ProductRow({
  product,
  mark,
  hasSizeColumn,
}: ProductRowProps): ReactNode {
  const [size, setSize] = useChosenSize(product);
  const quantity = usePicks(
    ({ picks }) => picks.find((pick) => isPickOf(pick, product.key, size))?.quantity ?? 0,
  );
  const inAllSizes = usePicks(({ picks }) =>
    sumOf(picks, (pick) => (pick.product.key === product.key ? pick.quantity : 0)),
  );
  const discount = discountLabel(product.price, product.mrp);

  return (
    <tr className={inAllSizes > 0 ? styles.picked : undefined}>
      <td>
        <div className={styles.product}>
          <ProductImage product={product} size={40} />
          <div>
            <Link to={productDetailsPath(product)} title={product.name}>
              {product.name}
            </Link>
            <div className={styles.byline}>
              <span>{[product.productId, product.brand].filter(Boolean).join(' · ')}</span>
              <RatingBadge rating={product.rating} />
              {mark}
            </div>
          </div>
          <WishlistButton product={product} />
        </div>
      </td>
      <td data-numeric>
        <strong>{formatRupees(product.price)}</strong>
        {discount && (
          <small>
            <s>{formatRupees(product.mrp)}</s> <b>{discount}</b>
          </small>
        )}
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
          {size !== null && product.sizes.length > 1 ? (
            <SizeSelect product={product} size={size} onChange={setSize} />
          ) : (
            size
          )}
        </td>
      )}
      <td className={styles.quantity}>
        <QuantityStepper
          of={`${product.key}/${size}`}
          live
          size="sm"
          label={`Quantity of ${product.name}`}
          min={0}
          disabled={product.stock <= 0}
          value={quantity}
          onChange={(next) => setPick({ product, size, quantity: next })}
        />
        {inAllSizes > quantity && <small>{formatCount(inAllSizes)} in all sizes</small>}
        {inAllSizes > 0 && <FieldError error={quantityProblem(product, inAllSizes)} />}
      </td>
    </tr>
  );
});

interface ProductTableProps {
  products: readonly ProductSummary[];
  markOf: (index: number) => ReactNode;
}

/** Type quantities down the rows, over as many pages and searches as needed, and add them all at once. */
export function ProductTable({ products, markOf }: ProductTableProps): ReactNode {
  const { picks } = usePicks();
  const { slots, listRef } = useSlots(products);
  const hasSizeColumn = products.some(({ sizes }) => sizes.length > 0);
  const { add, busy } = useAddToCart();
  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        const unreadable = event.currentTarget.querySelector<HTMLElement>('input:invalid');
        if (unreadable) unreadable.focus();
        else if (picks.length === 0) toast.info('Type a quantity on at least one row.');
        else add({ items: picks, onAdded: keepPicks });
      }}
    >
      <Table label="Products" dense className={styles.table}>
        <thead>
          <tr>
            <th>Product</th>
            <th data-numeric>Price with GST</th>
            <th data-numeric>In stock</th>
            {hasSizeColumn && <th>Size</th>}
            <th>Quantity</th>
          </tr>
        </thead>
        <tbody ref={listRef}>
          {slots.map(({ id, product }, index) => (
            <ProductRow
              key={id}
              product={product}
              mark={markOf(index)}
              hasSizeColumn={hasSizeColumn}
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
              {countOf(picks.length, 'line')} ·{' '}
              <strong>
                {formatRupees(sumOf(picks, (pick) => pick.product.price * pick.quantity))}
              </strong>
            </>
          )}
        </output>
        <StayChoice />
        <Button variant="ghost" disabled={picks.length === 0} onClick={() => keepPicks([])}>
          Clear
        </Button>
        <Button type="submit" variant="primary" icon={ShoppingCart} busy={busy}>
          Add to Cart
        </Button>
      </div>
    </form>
  );
}
