import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { discountPercent } from '../../domain/money.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { productDetailsPath } from '../app/paths.ts';
import { choose, shownSize, typedIn, useChoice } from '../catalogue/choices.ts';
import { SizeSelect } from '../catalogue/size-select.tsx';
import { useAddToCart } from '../catalogue/use-add-to-cart.ts';
import {
  Badge,
  Button,
  Card,
  Muted,
  Price,
  ProductImage,
  quantitiesAreRead,
  QuantityStepper,
  RatingBadge,
  Table,
} from '../ui/index.ts';
import styles from './product-page.module.css';

const MOST_COMPARED = 3;

/** `subject` names the controls where the product's name would not tell them from others. */
export function AddForm({
  product,
  subject,
}: {
  product: ProductSummary;
  subject?: string;
}): ReactNode {
  const { add, busy } = useAddToCart();
  const choice = useChoice(product.key);
  if (product.stock <= 0) return <Badge tone="danger">Out of stock</Badge>;
  const size = shownSize(product, choice);
  const quantity = choice.quantity ?? product.minOrderQty;
  return (
    <form
      noValidate
      className={styles.comparedOrder}
      onSubmit={(event) => {
        event.preventDefault();
        if (quantitiesAreRead(event.currentTarget)) add({ items: [{ product, size, quantity }] });
      }}
    >
      {product.sizes.length > 1 ? (
        <SizeSelect product={product} size={size} />
      ) : (
        size && <Muted>Size {size}</Muted>
      )}
      <QuantityStepper
        live={typedIn(product.key, choice, 'quantity')}
        size="sm"
        label={`Quantity of ${subject ?? product.name}`}
        min={product.minOrderQty}
        value={quantity}
        onChange={(next) => choose(product.key, { quantity: next })}
      />
      <Button type="submit" size="sm" icon={ShoppingCart} busy={busy}>
        Add to Cart
        {subject && <span className="visually-hidden">: {subject}</span>}
      </Button>
    </form>
  );
}

const ROWS: Record<string, (product: ProductSummary) => ReactNode> = {
  Name: (product) => (
    <Link to={productDetailsPath(product)} className={styles.comparedName}>
      {product.name}
    </Link>
  ),
  Image: (product) => <ProductImage product={product} alt={product.name} size={96} />,
  Price: ({ price, mrp }) => <Price price={price} mrp={mrp} hideDiscount />,
  Discount: ({ price, mrp }) =>
    mrp > price ? `${discountPercent(price, mrp).toFixed(2)}%` : <Muted>None</Muted>,
  Brand: ({ brand }) => brand ?? <Muted>Not stated</Muted>,
  Color: ({ color }) => color ?? <Muted>Not stated</Muted>,
  Rating: ({ rating }) => (rating ? <RatingBadge rating={rating} /> : <Muted>No ratings</Muted>),
  Action: (product) => <AddForm product={product} />,
};

export function Comparison({
  product,
  similar,
}: {
  product: ProductSummary;
  similar: ProductSummary[];
}): ReactNode {
  const compared = [product, ...similar.slice(0, MOST_COMPARED)];
  return (
    <Card className={styles.comparisonCard}>
      <Table label="This product beside similar ones" className={styles.comparison}>
        <tbody>
          {Object.entries(ROWS).map(([label, cell]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {compared.map((each) => (
                <td key={each.key}>{cell(each)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
