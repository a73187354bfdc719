import { ShoppingCart } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { quantityProblem, sizeMeant, sizeProblem } from '../../domain/cart.ts';
import { formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import { priceFor } from '../../domain/prices.ts';
import type { Item } from '../../domain/pricing.ts';
import type { Product } from '../../domain/product.ts';
import { choose, typedIn, useChoice, type Choice } from '../catalogue/choices.ts';
import { StayChoice } from '../catalogue/stay-choice.tsx';
import { useAddToCart } from '../catalogue/use-add-to-cart.ts';
import { SaveToListButton } from '../lists/save-to-list.tsx';
import {
  Badge,
  Button,
  FieldError,
  Muted,
  quantitiesAreRead,
  QuantityStepper,
  Row,
  toast,
} from '../ui/index.ts';
import styles from './buy-form.module.css';
import { useMay } from '../app/pages.ts';
import { PriceLadder } from './price-ladder.tsx';

interface SizesProps {
  sizes: string[];
}

function SizeChips({
  sizes,
  size,
  onChange,
}: SizesProps & { size: string | null; onChange: (size: string) => void }): ReactNode {
  return (
    <div role="radiogroup" aria-label="Size" className={styles.chips}>
      {sizes.map((option) => (
        <label key={option} className={styles.chip}>
          <input
            type="radio"
            name="size"
            checked={option === size}
            onChange={() => onChange(option)}
          />
          {option}
        </label>
      ))}
    </div>
  );
}

function SizeQuantities({
  sizes,
  productKey,
  choice,
}: SizesProps & { productKey: string; choice: Choice }): ReactNode {
  return (
    <div className={styles.matrix}>
      {sizes.map((size) => (
        <div key={size}>
          <strong>{size}</strong>
          <QuantityStepper
            live={typedIn(productKey, choice, `size ${size}`)}
            size="sm"
            label={`Quantity in size ${size}`}
            min={0}
            value={choice.bySize?.[size] ?? 0}
            onChange={(quantity) =>
              choose(productKey, { bySize: { ...choice.bySize, [size]: quantity } })
            }
          />
        </div>
      ))}
    </div>
  );
}

export function BuyForm({ product }: { product: Product }): ReactNode {
  const { key, sizes, stock, minOrderQty } = product;
  const form = useRef<HTMLFormElement>(null);
  const choice = useChoice(key);
  const size = sizeMeant(product, choice.size ?? null);
  const quantity = choice.quantity ?? minOrderQty;
  const bySize = sizes.length > 0 ? choice.bySize : null;
  // A size that only the last colour had keeps its box until it is emptied.
  const boxes = [
    ...new Set([...sizes, ...Object.keys(bySize ?? {}).filter((each) => bySize?.[each])]),
  ];
  const [tried, setTried] = useState(false);
  const { add, busy } = useAddToCart();

  const items: Item[] = bySize
    ? boxes
        .map((each) => ({ product, size: each, quantity: bySize[each] ?? 0 }))
        .filter((item) => item.quantity > 0)
    : [{ product, size, quantity }];
  const total = sumOf(items, (item) => item.quantity);
  const wrongSize = items.map((item) => sizeProblem(product, item.size)).find(Boolean);
  const wrongTotal =
    total === 0 ? 'Enter a quantity for at least one size.' : quantityProblem(product, total);
  const problem = wrongTotal ?? wrongSize;
  const lacksSize = items.some((item) => item.size !== null && !sizes.includes(item.size));

  function submit(buyNow: boolean): void {
    setTried(true);
    if (quantitiesAreRead(form.current!) && !problem) add({ items, buyNow });
  }

  const buys = useMay('seeSpend');
  return (
    <form
      ref={form}
      noValidate
      aria-label="Order this product"
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        submit(false);
      }}
    >
      <PriceLadder product={product} quantity={total} />
      {sizes.length > 0 && (
        <div className={styles.sizes}>
          <Row justify="space-between">
            <Muted>{bySize ? 'Quantity for each size' : 'Size'}</Muted>
            {(sizes.length > 1 || bySize) && (
              <Button
                variant="link"
                size="sm"
                onClick={() =>
                  choose(key, { bySize: bySize ? null : size === null ? {} : { [size]: quantity } })
                }
              >
                {bySize ? 'Order one size' : 'Order several sizes'}
              </Button>
            )}
          </Row>
          {bySize ? (
            <SizeQuantities sizes={boxes} productKey={key} choice={choice} />
          ) : (
            <SizeChips sizes={sizes} size={size} onChange={(next) => choose(key, { size: next })} />
          )}
        </div>
      )}
      <div className={styles.amount}>
        {!bySize && (
          <QuantityStepper
            live={typedIn(key, choice, 'quantity')}
            min={minOrderQty}
            value={quantity}
            onChange={(next) => choose(key, { quantity: next })}
            disabled={stock <= 0}
          />
        )}
        <Row className={styles.stock}>
          {stock > 0 ? (
            <Badge tone="success">{formatCount(stock)} in stock</Badge>
          ) : (
            <Badge tone="danger">Out of stock</Badge>
          )}
          {minOrderQty > 1 && <Muted>Min. qty {formatCount(minOrderQty)}</Muted>}
        </Row>
        <output aria-label="Total" className={styles.total}>
          <Muted>Total for {formatCount(total)}</Muted>
          <strong>{formatRupees(priceFor(product, total).unitPrice * total)}</strong>
        </output>
      </div>
      {(tried || lacksSize || (stock > 0 && total > stock)) && <FieldError error={problem} />}
      <div className={styles.buttons}>
        <Button
          type="submit"
          size="lg"
          variant={stock > 0 ? 'primary' : 'secondary'}
          icon={ShoppingCart}
          busy={busy}
        >
          Add to Cart
        </Button>
        <Button
          size="lg"
          variant="accent"
          disabled={stock <= 0}
          onClick={() => busy || submit(true)}
        >
          {buys ? 'Buy Now' : 'Ask for it'}
        </Button>
      </div>
      <Row justify="space-between" className={styles.stay}>
        <StayChoice />
        <SaveToListButton
          size="sm"
          variant="ghost"
          disabled={total === 0}
          {...(wrongSize && { onClick: () => toast.error(wrongSize) })}
          items={items.map(({ size, quantity }) => ({ productKey: product.key, size, quantity }))}
        >
          Add to list
        </SaveToListButton>
      </Row>
    </form>
  );
}
