import { Search } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { LIMITS } from '../../domain/limits.ts';
import { formatCount } from '../../domain/money.ts';
import { priceFor } from '../../domain/prices.ts';
import type { ProductSummary } from '../../domain/product.ts';
import type { Entry } from '../../domain/quick-order.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { Dialog, Muted, Price, ProductImage, Stack, TextField, UnitPrice } from '../ui/index.ts';
import styles from './candidate-dialog.module.css';

interface CandidateDialogProps {
  entry: Entry;
  title?: string;
  onChoose: (product: ProductSummary) => void;
  onClose: () => void;
}

/** The ranked candidates for one row, and a box to search for others. */
export function CandidateDialog({
  entry,
  title,
  onChoose,
  onClose,
}: CandidateDialogProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const { item, description } = typed === null ? entry : { item: typed.trim(), description: '' };
  const query = useDesk('quickOrder.candidates', { item, description }, { keepPrevious: true });
  const products = query.data ?? [];
  const id = useId();

  function step(by: number): void {
    const next = (active + by + products.length) % products.length || 0;
    setActive(next);
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Dialog
      size="lg"
      title={title ?? `Choose the product for row ${entry.row}`}
      description={[entry.item, entry.description]
        .filter(Boolean)
        .join(' · ')
        .slice(0, LIMITS.shortText)}
      onClose={onClose}
    >
      <Stack gap={3}>
        <TextField
          label="Search the catalogue"
          hideLabel
          role="combobox"
          aria-expanded={products.length > 0}
          aria-controls={id}
          aria-activedescendant={products[active] ? `${id}-${active}` : undefined}
          autoComplete="off"
          maxLength={LIMITS.productName}
          leading={<Search size={16} />}
          value={typed ?? (entry.description || entry.item)}
          onFocus={(event) => event.target.select()}
          onChange={(event) => {
            setTyped(event.target.value);
            setActive(0);
          }}
          onKeyDown={(event) => {
            if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
            event.preventDefault();
            if (event.key !== 'Enter') step(event.key === 'ArrowUp' ? -1 : 1);
            else if (products[active] && !query.isPlaceholderData) onChoose(products[active]);
          }}
        />
        <div className={styles.results}>
          <Loaded query={query} skeleton={null}>
            {() =>
              products.length === 0 ? (
                <p role="status" className={styles.none}>
                  Nothing matches. Try other words, or fewer.
                </p>
              ) : (
                <ul id={id} role="listbox" aria-label="Candidates">
                  {products.map((product, index) => (
                    <li
                      key={product.key}
                      id={`${id}-${index}`}
                      role="option"
                      aria-selected={index === active}
                      onPointerMove={() => setActive(index)}
                      onClick={() => onChoose(product)}
                    >
                      <ProductImage product={product} size={40} />
                      <div>
                        <strong title={product.name}>{product.name}</strong>
                        <Muted>
                          {[
                            product.productId,
                            `Minimum ${formatCount(product.minOrderQty)}`,
                            product.seller.name,
                            product.stock > 0
                              ? `${formatCount(product.stock)} in stock`
                              : 'Out of stock',
                          ]
                            .filter(Boolean)
                            .join(' · ')}
                        </Muted>
                      </div>
                      <div className={styles.price}>
                        <Price size="sm" price={priceFor(product, product.minOrderQty).unitPrice} />
                        <UnitPrice product={product} />
                      </div>
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
        </div>
      </Stack>
    </Dialog>
  );
}
