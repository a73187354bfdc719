import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { OrderLine } from '../../domain/order.ts';
import { productDetailsRoute } from '../app/paths.ts';
import { Muted, ProductImage } from '../ui/index.ts';
import styles from './ordered-product.module.css';

interface OrderedProductProps {
  line: OrderLine;
  /** What is said under the name. Gaps are left out. */
  details: readonly (string | null)[];
  children?: ReactNode;
}

export function OrderedProduct({ line, details, children }: OrderedProductProps): ReactNode {
  const product = {
    key: line.productKey,
    name: line.name,
    categories: line.path.split('/').slice(0, -1),
  };
  return (
    <div className={styles.product}>
      <ProductImage product={product} size={52} />
      <div>
        {line.kind ? (
          <span title={line.name} className={styles.name}>
            {line.name}
          </span>
        ) : (
          <Link to={productDetailsRoute(product)} title={line.name} className={styles.name}>
            {line.name}
          </Link>
        )}
        <Muted>{details.filter(Boolean).join(' · ')}</Muted>
        {children}
      </div>
    </div>
  );
}
