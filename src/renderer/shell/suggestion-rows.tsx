import { FolderOpen, Search, Tag, type LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Suggestions } from '../../domain/api/catalogue.ts';
import { countOf } from '../../domain/money.ts';
import { priceFor } from '../../domain/prices.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { gridRoute, productDetailsRoute, searchRoute } from '../app/paths.ts';
import { NEAR_MATCH } from '../catalogue/near-match.tsx';
import { PriceReason } from '../price-check/price-reason.tsx';
import { Price, ProductImage } from '../ui/index.ts';
import styles from './search-box.module.css';

/** The look of a row, which the command palette shares. */
export const OPTION_CLASS = styles.option;

interface SuggestionRow {
  to: string;
  content: ReactNode;
}

export function IconLine({
  icon: Icon,
  detail,
  children,
}: {
  icon: LucideIcon;
  detail?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <span className={styles.icon}>
        <Icon size={16} />
      </span>
      <span className={styles.main}>{children}</span>
      {detail && <span className={styles.detail}>{detail}</span>}
    </>
  );
}

export const ProductLine = memo(function ProductLine({
  product,
  isNearMatch,
}: {
  product: ProductSummary;
  isNearMatch: boolean;
}): ReactNode {
  const { unitPrice, source } = priceFor(product, product.minOrderQty);
  return (
    <>
      <span className={styles.picture}>
        <ProductImage product={product} />
      </span>
      <span className={styles.main}>
        {product.name}
        <small>
          {[product.productId, product.categories.at(-1), product.stock <= 0 && 'Out of stock']
            .filter(Boolean)
            .join(' · ')}
        </small>
      </span>
      {isNearMatch && NEAR_MATCH}
      <PriceReason source={source} />
      <Price price={unitPrice} size="sm" />
    </>
  );
});

export function suggestionRows(text: string, found: Suggestions | undefined): SuggestionRow[] {
  const { products = [], nearMatches = false, categories = [], brands = [] } = found ?? {};
  return [
    {
      to: searchRoute(text),
      content: (
        <IconLine icon={Search} detail={<kbd>Enter</kbd>}>
          Search for <strong>{text}</strong>
        </IconLine>
      ),
    },
    ...products.map((product) => ({
      to: productDetailsRoute(product),
      content: <ProductLine product={product} isNearMatch={nearMatches} />,
    })),
    ...categories.map(({ path, count }) => ({
      to: gridRoute(path),
      content: (
        <IconLine icon={FolderOpen} detail={countOf(count, 'product')}>
          {path.at(-1)} {path.length > 1 && <span className={styles.detail}>in {path.at(-2)}</span>}
        </IconLine>
      ),
    })),
    ...brands.map(({ name, count }) => ({
      to: `${gridRoute()}?${new URLSearchParams({ brand: name })}`,
      content: (
        <IconLine icon={Tag} detail={countOf(count, 'product')}>
          {name} <span className={styles.detail}>brand</span>
        </IconLine>
      ),
    })),
  ];
}
