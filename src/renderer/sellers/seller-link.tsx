import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { countOf } from '../../domain/money.ts';
import { sellerName, type ProductSummary, type Seller } from '../../domain/product.ts';
import { sellerRoute } from '../app/paths.ts';
import styles from './sellers.module.css';

export function SellerLink({ seller }: { seller: Seller }): ReactNode {
  return <Link to={sellerRoute(seller)}>{sellerName(seller)}</Link>;
}

/** For a result. It is no link, so that Tab passes a page of results no slower. */
export function SoldBy({ product }: { product: ProductSummary }): ReactNode {
  const { seller, offerCount = 1 } = product;
  const name = sellerName(seller);
  return (
    <p className={styles.soldBy}>
      <span title={`Sold by ${name}`}>{name}</span>
      {offerCount > 1 && <b>{countOf(offerCount, 'offer')}</b>}
    </p>
  );
}
