import { PackageX, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { CartLine } from '../../domain/cart.ts';
import { formatPrice, formatRupees } from '../../domain/money.ts';
import type { LastPaid } from '../../domain/price-check.ts';
import { priceFor } from '../../domain/prices.ts';
import { sellerName } from '../../domain/product.ts';
import { messageOf } from '../../domain/refusal.ts';
import { callDesk, refresh } from '../app/desk.ts';
import { productDetailsRoute } from '../app/paths.ts';
import { AlternativesButton } from '../basket/alternatives-dialog.tsx';
import { replaceInCart } from '../basket/replace.ts';
import { PriceCheck } from '../price-check/last-paid.tsx';
import { BreakHint, PriceReason } from '../price-check/price-reason.tsx';
import {
  askToConfirm,
  Badge,
  FieldError,
  IconButton,
  Muted,
  Price,
  ProductImage,
  QuantityStepper,
  toast,
} from '../ui/index.ts';
import styles from './cart-row.module.css';

/** Memoised, since the list around it renders on every frame of a scroll. */
export const CartRow = memo(function CartRow({
  line,
  paid,
}: {
  line: CartLine;
  paid?: LastPaid;
}): ReactNode {
  const { productKey, product, size, quantity, inAll, previousPrice } = line;
  const price = product && priceFor(product, inAll);
  const name = product?.name ?? 'Unavailable product';
  const fullName = size ? `${name}, size ${size}` : name;

  async function change(next: number): Promise<void> {
    const question = {
      title: 'Do you want to remove item from cart?.',
      body: fullName,
      confirmLabel: 'Remove',
      danger: true,
    };
    if (next === 0 && !(await askToConfirm(question))) return;
    await callDesk('cart.setQuantity', { productKey, size, quantity: next });
    await refresh(['cart']);
  }

  return (
    <div className={styles.row}>
      <div className={styles.picture}>
        {product ? <ProductImage product={product} /> : <PackageX size={24} />}
      </div>
      <div className={styles.about}>
        {product ? (
          <Link to={productDetailsRoute(product)} title={name} className={styles.name}>
            {name}
          </Link>
        ) : (
          <span className={styles.name}>{name}</span>
        )}
        <Muted>
          ID {product?.productId ?? line.productKey}
          {size && ` · Size ${size}`}
          {product && product.minOrderQty > 1 && ` · Minimum ${product.minOrderQty}`}
          {product && ` · ${sellerName(product.seller)}`}
        </Muted>
        {price && <Price size="sm" price={price.unitPrice} mrp={product.mrp} />}
        <PriceReason source={price?.source} />
        {product && !line.problem && <BreakHint product={product} inAll={inAll} />}
        {price && <PriceCheck paid={paid} price={price.unitPrice} />}
        {price && previousPrice !== null && (
          <Badge tone="warning">
            Price changed from {formatPrice(previousPrice)} to {formatPrice(price.unitPrice)}
          </Badge>
        )}
        <FieldError error={line.problem} />
        {product && line.problem && (
          <AlternativesButton
            label={`Alternatives to ${fullName}`}
            line={{ product, size, quantity, inAll, row: null }}
            replace={replaceInCart}
          />
        )}
      </div>
      <div className={styles.quantity}>
        <QuantityStepper
          label={`Quantity of ${fullName}`}
          min={0}
          value={quantity}
          disabled={!product}
          onChange={change}
        />
      </div>
      <strong className={styles.total}>{product && formatRupees(line.total)}</strong>
      <IconButton
        label={`Remove ${fullName}`}
        icon={Trash2}
        className={styles.remove}
        onClick={() => void change(0).catch((error) => toast.error(messageOf(error)))}
      />
    </div>
  );
});
