import { Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { MOST_COMPARED, type ProductSummary } from '../../domain/product.ts';
import { withoutContracts } from '../../domain/price-ladder.ts';
import { Button, ButtonLink, Checkbox, ProductImage, toast } from '../ui/index.ts';
import { userStore } from '../ui/user-store.ts';
import styles from './compare-picks.module.css';

/** They outlast paging, filtering and other searches. */
const useCompared = userStore<{ products: ProductSummary[] }>(() => ({ products: [] }));

export function compareRoute(keys: readonly string[]): string {
  return `/compare?${new URLSearchParams(keys.map((key) => ['product', key])).toString()}`;
}

export function stopComparing(productKey: string): void {
  useCompared.setState(({ products }) => ({
    products: products.filter(({ key }) => key !== productKey),
  }));
}

/** `bare` leaves out the word, for a table's row. */
export function CompareBox({
  product,
  bare,
}: {
  product: ProductSummary;
  bare?: boolean;
}): ReactNode {
  const isPicked = useCompared(({ products }) => products.some(({ key }) => key === product.key));

  function pick(): void {
    const { products } = useCompared.getState();
    if (products.length < MOST_COMPARED)
      useCompared.setState({ products: [...products, withoutContracts(product)] });
    else toast.info(`Up to ${MOST_COMPARED} products can be compared. Take one out first.`);
  }

  return (
    <Checkbox
      label={!bare && 'Compare'}
      title="Compare"
      aria-label={`Compare ${product.name}`}
      className={bare ? styles.bare : styles.box}
      checked={isPicked}
      onChange={() => (isPicked ? stopComparing(product.key) : pick())}
    />
  );
}

export function CompareTray(): ReactNode {
  const { products } = useCompared();
  if (products.length === 0) return null;
  return (
    <section aria-label="Products to compare" className={styles.tray}>
      {products.map((product) => (
        <button
          key={product.key}
          type="button"
          title={`Take out ${product.name}`}
          aria-label={`Take out ${product.name}`}
          onClick={() => stopComparing(product.key)}
        >
          <ProductImage product={product} size={32} />
        </button>
      ))}
      {products.length === 1 ? (
        <p>Tick another to compare.</p>
      ) : (
        <ButtonLink
          to={compareRoute(products.map(({ key }) => key))}
          variant="primary"
          size="sm"
          icon={Columns3}
        >
          Compare {products.length} products
        </ButtonLink>
      )}
      <Button variant="ghost" size="sm" onClick={() => useCompared.setState({ products: [] })}>
        Untick all
      </Button>
    </section>
  );
}
