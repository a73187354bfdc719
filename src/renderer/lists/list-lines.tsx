import { Search, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListLine, Mark, RequisitionList } from '../../domain/lists.ts';
import { countOf, formatPrice, formatRupees } from '../../domain/money.ts';
import { priceFor } from '../../domain/prices.ts';
import { callDesk, refresh, useDeskAction } from '../app/desk.ts';
import { productDetailsRoute } from '../app/paths.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { PriceReason } from '../price-check/price-reason.tsx';
import {
  Badge,
  Checkbox,
  IconButton,
  Muted,
  Pagination,
  Panel,
  ProductImage,
  QuantityStepper,
  Row,
  Table,
  TextField,
  toast,
} from '../ui/index.ts';
import styles from './lists.module.css';
import { MarkBadges, useMarks } from './marks.tsx';

const PAGE_SIZE = 50;
/** A list with more lines than this gets ways to find one. */
const SHORT_LIST = 8;

function Line({
  id,
  line,
  mark,
}: {
  id: string;
  line: ListLine;
  mark: Mark | undefined;
}): ReactNode {
  const { productKey, size, quantity, product, problem } = line;
  const name = product?.name ?? line.name;
  const price = product && priceFor(product, line.inAll);
  const set = useDeskAction('lists.setQuantity');

  async function change(next: number): Promise<void> {
    await callDesk('lists.setQuantity', { id, productKey, size, quantity: next });
    await refresh(['lists']);
  }

  function remove(): void {
    const run = (): void =>
      void callDesk('lists.add', { id, items: [{ productKey, size, quantity }] }).catch(
        (error: Error) => toast.error(error.message),
      );
    const action = product ? { label: 'Undo', run } : undefined;
    set.mutateAsync({ id, productKey, size, quantity: 0 }).then(
      () => toastWhenSent('lists.setQuantity', 'Removed from the list.', { body: name, action }),
      () => {},
    );
  }

  return (
    <tr>
      <th scope="row">
        <div className={styles.product}>
          <ProductImage product={product ?? { key: productKey, name, categories: [] }} size={48} />
          <div>
            {product ? (
              <Link to={productDetailsRoute(product)} title={name} className={styles.twoLines}>
                {name}
              </Link>
            ) : (
              <span className={styles.twoLines}>{name}</span>
            )}
            <Row>
              <Muted>
                {[product?.productId ?? line.productId, size && `Size ${size}`]
                  .filter(Boolean)
                  .join(' · ')}
              </Muted>
              <MarkBadges mark={mark} />
              {problem && (
                <Badge tone="danger" className={styles.problem}>
                  {problem}
                </Badge>
              )}
            </Row>
          </div>
        </div>
      </th>
      <td>
        <QuantityStepper
          size="sm"
          label={`Quantity of ${name}${size ? `, size ${size}` : ''}`}
          value={quantity}
          onChange={change}
        />
      </td>
      <td data-numeric>
        {price && formatPrice(price.unitPrice)}
        <PriceReason source={price?.source} />
      </td>
      <td data-numeric>{price && formatRupees(price.unitPrice * quantity)}</td>
      <td data-numeric>
        <IconButton
          size="sm"
          icon={X}
          label={`Remove ${name}${size ? `, size ${size}` : ''}`}
          onClick={remove}
        />
      </td>
    </tr>
  );
}

export function ListLines({ list }: { list: RequisitionList }): ReactNode {
  const marks = useMarks();
  const [text, setText] = useState('');
  const [markedOnly, setMarkedOnly] = useState(false);
  const [asked, setPage] = useState(1);
  const long = list.lines.length > SHORT_LIST;
  const words = text.toLowerCase().split(/\s+/);
  const isShown = ({ productKey, productId, name, problem }: ListLine): boolean =>
    (!markedOnly || problem !== null || marks.has(productKey)) &&
    words.every((word) => `${productId} ${name}`.toLowerCase().includes(word));
  const shown = long ? list.lines.filter(isShown) : list.lines;
  const pageCount = Math.ceil(shown.length / PAGE_SIZE);
  const page = Math.min(asked, pageCount);

  return (
    <>
      <Panel
        flush
        title={`${countOf(list.lines.length, 'line')} · ${formatRupees(list.total)}`}
        description="At today's prices, GST included."
        actions={
          long && (
            <>
              <Checkbox
                label="Only marked lines"
                checked={markedOnly}
                onChange={(event) => setMarkedOnly(event.target.checked)}
              />
              <TextField
                label="Find in list"
                hideLabel
                type="search"
                placeholder="Find in list"
                leading={<Search size={16} />}
                value={text}
                onChange={(event) => setText(event.target.value)}
              />
            </>
          )
        }
      >
        <Table label="Lines of the list" className={styles.lines}>
          <thead>
            <tr>
              <th>Product</th>
              <th>Quantity</th>
              <th data-numeric>Price</th>
              <th data-numeric>Amount</th>
              <th>
                <span className="visually-hidden">Remove</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((line) => (
              <Line
                key={`${line.productKey}/${line.size}`}
                id={list.id}
                line={line}
                mark={marks.get(line.productKey)}
              />
            ))}
            {shown.length === 0 && (
              <tr>
                <td colSpan={5}>
                  <Muted>No line matches.</Muted>
                </td>
              </tr>
            )}
          </tbody>
        </Table>
      </Panel>
      <Pagination
        page={page}
        pageCount={pageCount}
        onChange={(next) => {
          setPage(next);
          scrollTo(0, 0);
        }}
      />
    </>
  );
}
