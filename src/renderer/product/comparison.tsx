import { ShoppingCart, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Product, ProductSummary } from '../../domain/product.ts';
import { productDetailsRoute } from '../app/paths.ts';
import { choose, shownSize, typedIn, useChoice } from '../catalogue/choices.ts';
import { SizeSelect } from '../catalogue/size-select.tsx';
import { useAddToCart } from '../catalogue/use-add-to-cart.ts';
import {
  Badge,
  Button,
  Card,
  IconButton,
  Muted,
  ProductImage,
  quantitiesAreRead,
  QuantityStepper,
  Switch,
  Table,
} from '../ui/index.ts';
import { comparedRows } from './compared-rows.tsx';
import styles from './product-page.module.css';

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

interface ComparisonProps {
  label: string;
  products: readonly Product[];
  onRemove?: (product: Product) => void;
}

/** Products side by side. What differs from the first of them is marked. */
export function Comparison({ label, products, onRemove }: ComparisonProps): ReactNode {
  const [onlyDifferences, setOnlyDifferences] = useState(false);
  const rows = comparedRows(products).filter(
    ({ cells }) => !onlyDifferences || cells.some(({ differs }) => differs),
  );
  const rowOf = (heading: string, cell: (product: Product) => ReactNode): ReactNode => (
    <tr>
      <th scope="row">{heading}</th>
      {products.map((product) => (
        <td key={product.key}>{cell(product)}</td>
      ))}
    </tr>
  );
  return (
    <Card className={styles.comparisonCard}>
      <div className={styles.comparisonTop}>
        <Muted>What differs from the first product is marked.</Muted>
        <Switch label="Only differences" checked={onlyDifferences} onChange={setOnlyDifferences} />
      </div>
      <Table label={label} className={styles.comparison}>
        <tbody>
          {rowOf('Name', (product) => (
            <div className={styles.comparedHead}>
              <Link to={productDetailsRoute(product)} className={styles.comparedName}>
                {product.name}
              </Link>
              {onRemove && (
                <IconButton
                  size="sm"
                  icon={X}
                  label={`Take out ${product.name}`}
                  onClick={() => onRemove(product)}
                />
              )}
            </div>
          ))}
          {rowOf('Image', (product) => (
            <ProductImage product={product} alt={product.name} size={96} />
          ))}
          {rows.map(({ id, heading, cells }) => (
            <tr key={id}>
              <th scope="row">{heading}</th>
              {cells.map(({ content, differs }, at) => (
                <td key={products[at]!.key} data-differs={differs || undefined}>
                  {content}
                  {differs && <span className="visually-hidden"> (differs)</span>}
                </td>
              ))}
            </tr>
          ))}
          {rowOf('Action', (product) => (
            <AddForm product={product} />
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
