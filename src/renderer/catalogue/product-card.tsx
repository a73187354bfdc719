import { ShoppingCart } from 'lucide-react';
import { memo, useId, type ComponentProps, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCount } from '../../domain/money.ts';
import { amountText } from '../../domain/packs.ts';
import { priceFor } from '../../domain/prices.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { productDetailsRoute } from '../app/paths.ts';
import {
  Badge,
  Button,
  Price,
  ProductImage,
  RatingBadge,
  Skeleton,
  UnitPrice,
} from '../ui/index.ts';
import { PriceReason } from '../price-check/price-reason.tsx';
import { SoldBy } from '../sellers/seller-link.tsx';
import { shownSize, useChoice } from './choices.ts';
import { CompareBox } from './compare-picks.tsx';
import styles from './product-card.module.css';
import { SizeSelect } from './size-select.tsx';
import { useAddToCart } from './use-add-to-cart.ts';
import { WishlistButton } from './wishlist-button.tsx';

interface ProductCardProps {
  product: ProductSummary;
  /** A badge over the picture, such as "Near match". */
  mark?: ReactNode;
  /** In place of the usual words for Add to Cart. */
  addedMessage?: string;
  /** Where a `CompareTray` is on the page. */
  comparable?: boolean;
}

function factsOf({ color, sizes, minOrderQty, pack }: ProductSummary): string {
  const holds = pack && pack.size !== 1 && amountText(pack);
  const size = sizes.length > 1 ? `${sizes.length} sizes` : sizes[0] && `Size ${sizes[0]}`;
  return [`Min. qty ${formatCount(minOrderQty)}`, holds, color, size].filter(Boolean).join(' · ');
}

export const ProductCard = memo(function ProductCard({
  product,
  mark,
  addedMessage,
  comparable,
}: ProductCardProps): ReactNode {
  const size = shownSize(product, useChoice(product.key));
  const { add, busy } = useAddToCart();
  const nameId = useId();
  const to = productDetailsRoute(product);
  const { unitPrice: price, source } = priceFor(product, product.minOrderQty);
  const soldOut = product.stock <= 0;

  return (
    <article aria-labelledby={nameId} className={styles.card} data-sold-out={soldOut || undefined}>
      <Link to={to} tabIndex={-1} aria-hidden draggable={false}>
        <ProductImage product={product} className={styles.picture} />
      </Link>
      <div className={styles.marks}>
        {soldOut && <Badge tone="danger">Out of stock</Badge>}
        <PriceReason source={source} />
        {mark}
      </div>
      <div className={styles.body}>
        <div className={styles.byline}>
          <span className={styles.brand}>{product.brand ?? product.categories[1]}</span>
          <RatingBadge rating={product.rating} />
        </div>
        <h3 id={nameId} className={styles.name}>
          <Link to={to} title={product.name}>
            {product.name}
          </Link>
        </h3>
        <p className={styles.facts}>{factsOf(product)}</p>
        <Price price={price} mrp={product.mrp} />
        <UnitPrice product={{ ...product, price }} />
        <SoldBy product={product} />
        <div className={styles.actions}>
          {product.sizes.length > 1 && <SizeSelect product={product} size={size} />}
          <Button
            size="sm"
            variant={soldOut ? 'secondary' : 'soft'}
            icon={ShoppingCart}
            busy={busy}
            onClick={() =>
              add({
                items: [{ product, size, quantity: product.minOrderQty }],
                message: addedMessage,
              })
            }
          >
            Add to Cart
          </Button>
        </div>
        {comparable && <CompareBox product={product} />}
      </div>
      <WishlistButton product={product} onPicture />
    </article>
  );
});

/** Lays cards out two, three or four to a row, each of which fills a page of twelve. */
export function CardGrid(props: ComponentProps<'div'>): ReactNode {
  return (
    <div className={styles.frame}>
      <div className={styles.grid} {...props} />
    </div>
  );
}

interface ProductCardsProps {
  products: readonly ProductSummary[];
  markOf?: (index: number) => ReactNode;
  comparable?: boolean;
}

export function ProductCards({ products, markOf, comparable }: ProductCardsProps): ReactNode {
  return (
    <CardGrid>
      {products.map((product, index) => (
        <ProductCard
          key={product.key}
          product={product}
          mark={markOf?.(index)}
          comparable={comparable}
        />
      ))}
    </CardGrid>
  );
}

export function CardSkeletons({ count }: { count: number }): ReactNode {
  return (
    <CardGrid>
      {Array.from({ length: count }, (_, index) => (
        <Skeleton key={index} className={styles.skeleton} />
      ))}
    </CardGrid>
  );
}
