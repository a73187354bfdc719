import { useState, type ReactNode } from 'react';
import type { BasketChange, BasketLine } from '../../domain/api/basket.ts';
import type { Demand } from '../../domain/basket/supply.ts';
import { formatCount, formatRupees, sumOf, type Paise } from '../../domain/money.ts';
import { whyLower } from '../../domain/price-ladder.ts';
import { priceFor } from '../../domain/prices.ts';
import { sellerName } from '../../domain/product.ts';
import { dispatchText } from '../sellers/offer-table.tsx';
import { Badge, Button, Pagination, Table } from '../ui/index.ts';
import styles from './basket.module.css';

const PAGE_SIZE = 50;

export function savingText(saved: Paise): string {
  if (saved === 0) return 'Same total';
  return saved > 0 ? `Saves ${formatRupees(saved)}` : `Costs ${formatRupees(-saved)} more`;
}

const costOf = ({ product, quantity, inAll = quantity }: Demand): Paise =>
  priceFor(product, inAll).unitPrice * quantity;

function Purchase({ product, quantity, inAll = quantity }: Demand): ReactNode {
  const { unitPrice, source } = priceFor(product, inAll);
  const { seller, productId, leadDays, returnable } = product;
  return (
    <div>
      {sellerName(seller)}
      <small>
        {formatCount(quantity)} × {formatRupees(unitPrice)} · {productId}
        {source && ` · ${whyLower(source)}`}
        {leadDays !== null && ` · sent ${dispatchText(leadDays)}`}
        {!returnable && ' · not returnable'}
      </small>
    </div>
  );
}

function shortfall({ product: { stock }, quantity }: BasketLine): string | null {
  if (stock <= 0) return 'Sold out';
  return quantity > stock ? `Only ${formatCount(stock)} in stock` : null;
}

interface ChangeTableProps {
  changes: readonly BasketChange[];
  unsupplied: readonly BasketLine[];
  onAlternatives: (line: BasketLine) => void;
}

export function ChangeTable({ changes, unsupplied, onAlternatives }: ChangeTableProps): ReactNode {
  const [wanted, setPage] = useState(1);
  const rows = [...unsupplied.map((line) => ({ line, to: null })), ...changes];
  const pageCount = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.min(wanted, pageCount);
  if (rows.length === 0) return null;
  return (
    <>
      <div className={styles.changes}>
        <Table label="What changes" dense className={styles.lines}>
          <thead>
            <tr>
              <th scope="col">Product</th>
              <th scope="col">Now</th>
              <th scope="col">Proposed</th>
              <th scope="col" data-numeric>
                With GST
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ line, to }) => {
              const { product, size, row } = line;
              const notes = [row !== null && `Row ${row}`, size && `Size ${size}`].filter(Boolean);
              const short = shortfall(line);
              return (
                <tr key={row ?? `${product.key}/${size}`}>
                  <th scope="row">
                    {product.name}
                    <small>{notes.join(' · ')}</small>
                  </th>
                  <td>
                    <Purchase {...line} />
                    {short && <Badge tone="danger">{short}</Badge>}
                  </td>
                  <td>
                    {to?.map((part) => <Purchase key={part.product.key} {...part} />) ?? (
                      <>
                        <Button
                          size="sm"
                          aria-label={`Alternatives to ${[product.name, ...notes].join(', ')}`}
                          onClick={() => onAlternatives(line)}
                        >
                          Alternatives
                        </Button>
                        <small>No offers meet this quantity.</small>
                      </>
                    )}
                  </td>
                  <td data-numeric>{to && savingText(costOf(line) - sumOf(to, costOf))}</td>
                </tr>
              );
            })}
          </tbody>
        </Table>
      </div>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}
