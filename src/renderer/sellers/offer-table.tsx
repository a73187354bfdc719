import type { ReactNode } from 'react';
import { splitGst } from '../../domain/gst.ts';
import { countOf, formatCount, formatRupees } from '../../domain/money.ts';
import { soldBy } from '../../domain/packs.ts';
import { priceFor } from '../../domain/prices.ts';
import { sellerName, type ProductSummary } from '../../domain/product.ts';
import { stateName } from '../../domain/states.ts';
import { PriceReason } from '../price-check/price-reason.tsx';
import { Headings, Muted, RatingBadge, Table } from '../ui/index.ts';
import { SellerLink } from './seller-link.tsx';
import styles from './sellers.module.css';

const NOT_STATED = <Muted>Not stated</Muted>;

export function dispatchText(days: number): string {
  return days === 0 ? 'the same day' : `in ${countOf(days, 'day')}`;
}

function beforeGst({ price, gstRate: rate }: ProductSummary): ReactNode {
  if (rate === null) return NOT_STATED;
  // As between two states, where the tax is one amount.
  const { taxable } = splitGst(price, { rate, sellerState: 'seller', placeOfSupply: 'buyer' });
  return formatRupees(taxable);
}

interface OfferTableProps {
  label: string;
  offers: readonly ProductSummary[];
  /** What the prices are for. By default each offer's minimum. */
  quantity?: number;
  /** Above the seller, where the rows are not all the same goods. */
  goodsOf?: (offer: ProductSummary) => ReactNode;
  /** After the seller's state and code. */
  noteOf?: (offer: ProductSummary) => string | false;
  /** `subject` tells this row's controls from the others'. */
  actionOf: (offer: ProductSummary, subject: string) => ReactNode;
}

export function OfferTable(props: OfferTableProps): ReactNode {
  const { label, offers, quantity, goodsOf, noteOf, actionOf } = props;
  return (
    <Table label={label} dense className={styles.offers}>
      <thead>
        <tr>
          <th scope="col">{goodsOf ? 'Product and seller' : 'Seller'}</th>
          <Headings numeric titles={['Before GST', 'With GST', 'In stock']} />
          <th scope="col">Lead time</th>
          <th scope="col">Rating</th>
          <th scope="col">Buy</th>
        </tr>
      </thead>
      <tbody>
        {offers.map((offer) => {
          const { seller, productId, leadDays, minOrderQty } = offer;
          const { unitPrice: price, source } = priceFor(offer, quantity ?? minOrderQty);
          const notes = [seller.state && stateName(seller.state), productId, noteOf?.(offer)];
          return (
            <tr key={offer.key}>
              <th scope="row">
                {goodsOf && <div>{goodsOf(offer)}</div>}
                <SellerLink seller={seller} />
                <small>{notes.filter(Boolean).join(' · ')}</small>
              </th>
              <td data-numeric>{beforeGst({ ...offer, price })}</td>
              <td data-numeric>
                <strong>{formatRupees(price)}</strong>
                <small>per {soldBy(offer)}</small>
                <PriceReason source={source} />
              </td>
              <td data-numeric>
                {formatCount(offer.stock)}
                {minOrderQty > 1 && <small>Min. {formatCount(minOrderQty)}</small>}
              </td>
              <td>{leadDays === null ? NOT_STATED : countOf(leadDays, 'day')}</td>
              <td>{offer.rating ? <RatingBadge rating={offer.rating} /> : <Muted>None</Muted>}</td>
              <td>{actionOf(offer, `${productId} from ${sellerName(seller)}`)}</td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
