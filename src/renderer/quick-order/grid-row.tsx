import { Check, X } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatCount, formatPrice, formatRupees } from '../../domain/money.ts';
import { tidyAmount } from '../../domain/pack-units.ts';
import { amountText, soldBy } from '../../domain/packs.ts';
import type { LastPaid } from '../../domain/price-check.ts';
import { priceFor } from '../../domain/prices.ts';
import { sellerName } from '../../domain/product.ts';
import { DETAILS, isReady, type Entry, type ReviewedRow } from '../../domain/quick-order.ts';
import { productDetailsRoute } from '../app/paths.ts';
import { AlternativesButton } from '../basket/alternatives-dialog.tsx';
import { PriceCheck } from '../price-check/last-paid.tsx';
import { PriceReason } from '../price-check/price-reason.tsx';
import { Badge, Button, IconButton, Muted, ProductImage, UnitPrice } from '../ui/index.ts';
import { replaceInList } from './best-basket.tsx';
import { changeRows, removeRow } from './draft.ts';
import { GridCell, type CellField, type GridControl } from './grid-cell.tsx';
import styles from './grid.module.css';
import { Marked } from './marked.tsx';
import { OUTCOMES, SURE } from './outcomes.ts';

interface RowProps {
  entry: Entry;
  /** Absent for a blank row, and until the desk has answered. */
  reviewed: ReviewedRow | undefined;
  paid?: LastPaid;
  grid: GridControl;
}

function faultyField({ outcome }: ReviewedRow): CellField | null {
  if (outcome === 'unknown') return 'item';
  if (outcome === 'needs-size') return 'size';
  return outcome === 'bad-quantity' || outcome === 'short-of-stock' ? 'quantity' : null;
}

/** The quickest way to put a row right. Each goes away once pressed, so the focus moves on. */
function Remedies({ entry, reviewed, grid }: RowProps & { reviewed: ReviewedRow }): ReactNode {
  const { row } = entry;
  const { outcome, product, quantity } = reviewed;
  const remedy = (
    label: string,
    fields: Partial<Entry>,
    look: { icon?: typeof Check; name?: string } = {},
  ): ReactNode => (
    <Button
      key={label}
      size="sm"
      variant="soft"
      icon={look.icon}
      aria-label={`${look.name ?? label}, row ${row}`}
      onClick={() => {
        changeRows([[row, fields]]);
        grid.decided(row);
      }}
    >
      {label}
    </Button>
  );
  const choose = (label: string): ReactNode => (
    <Button size="sm" aria-label={`${label}, row ${row}`} onClick={() => grid.chooseFor(entry)}>
      {label}
    </Button>
  );

  if (entry.quantityDoubt) return remedy('It is right as shown', { quantityDoubt: null });
  if (outcome === 'bad-detail') {
    return (
      <Button
        size="sm"
        aria-label={`Correct, row ${row}`}
        onClick={() => grid.changeDetails(entry)}
      >
        Correct
      </Button>
    );
  }
  if (!product) return choose('Find a product');
  if (outcome === 'unconfirmed') {
    return (
      <>
        {remedy('Confirm', { chosenKey: product.key }, { icon: Check })}
        {choose('Other matches')}
      </>
    );
  }
  if (reviewed.likelyQuantities.length > 0) {
    const { pack } = product;
    return reviewed.likelyQuantities.map((count) => {
      const holds =
        pack && pack.size !== 1
          ? ` (${amountText({ ...pack, size: tidyAmount(count * pack.size) })})`
          : '';
      return remedy(
        `Take ${formatCount(count)}${holds} for ${formatPrice(count * priceFor(product, count).unitPrice)}`,
        {
          quantity: String(count),
        },
      );
    });
  }
  if (outcome === 'needs-size')
    return product.sizes.map((size) =>
      remedy(
        size,
        { size, writtenSize: entry.writtenSize ?? entry.size },
        { name: `Size ${size}` },
      ),
    );
  if (outcome === 'short-of-stock') {
    const canTakeStock = product.stock >= product.minOrderQty && quantity! > product.stock;
    return (
      <>
        {canTakeStock &&
          remedy(`Take ${formatCount(product.stock)}`, { quantity: String(product.stock) })}
        <AlternativesButton
          label={`Alternatives, row ${row}`}
          line={{ product, size: reviewed.size, quantity: quantity!, row }}
          replace={async (changes) => {
            await replaceInList(changes);
            // Once the dialog has closed, as it holds the focus until then.
            setTimeout(() => grid.decided(row));
          }}
        />
        {choose('Find another')}
      </>
    );
  }
  if (
    outcome === 'bad-quantity' &&
    (entry.quantity === '' || (quantity ?? Infinity) < product.minOrderQty)
  ) {
    return remedy(`Take ${formatCount(product.minOrderQty)}`, {
      quantity: String(product.minOrderQty),
    });
  }
  const other = reviewed.remembered?.otherRounding;
  return (
    <>
      {other && remedy(`Take ${formatCount(other)} instead`, { quantity: String(other) })}
      {(entry.chosenKey ?? reviewed.remembered) && choose('Change')}
    </>
  );
}

export const GridRow = memo(function GridRow({ entry, reviewed, paid, grid }: RowProps): ReactNode {
  const { row } = entry;
  const product = reviewed?.product;
  const price = product && priceFor(product, reviewed.inAll ?? reviewed.quantity ?? 1);
  const aside = [entry.description, entry.note].filter(Boolean).join(' · ');
  const details = DETAILS.flatMap((detail) => entry[detail] || []).join(' · ');
  const faulty = reviewed && faultyField(reviewed);
  const cell = (field: CellField): ReactNode => (
    <GridCell entry={entry} field={field} invalid={faulty === field} grid={grid} />
  );
  const look =
    reviewed &&
    (entry.quantityDoubt
      ? { label: 'Check the row', tone: 'danger' as const }
      : reviewed.sure
        ? SURE
        : reviewed.outcome === 'bad-quantity' && reviewed.likelyQuantities.length > 0
          ? { label: 'How many?', tone: 'warning' as const }
          : OUTCOMES[reviewed.outcome]);
  const differences =
    reviewed?.outcome === 'unconfirmed' && !reviewed.sure ? reviewed.differences : null;
  const written = entry.words || (differences?.inRow.length ? entry.description || entry.item : '');

  return (
    <tr data-row={row}>
      <th scope="row" data-numeric className={styles.number}>
        {row}
      </th>
      <td>
        {cell('item')}
        {aside && (
          <Muted className={styles.description} title={aside}>
            {aside}
          </Muted>
        )}
        {details && (
          <button
            type="button"
            className={styles.details}
            aria-label={`${details}: change the details of row ${row}`}
            onClick={() => grid.changeDetails(entry)}
          >
            {details}
          </button>
        )}
      </td>
      <td>{cell('size')}</td>
      <td>
        {cell('quantity')}
        {reviewed?.conversion && <Muted className={styles.conversion}>{reviewed.conversion}</Muted>}
      </td>
      <td>
        {price && (
          <div
            className={styles.product}
            data-guess={reviewed.outcome === 'unconfirmed' || undefined}
          >
            <ProductImage product={product} size={36} />
            <div>
              <Link to={productDetailsRoute(product)} title={product.name}>
                <Marked text={product.name} words={differences?.inName ?? []} />
              </Link>
              <Muted>
                {product.productId} · {formatPrice(price.unitPrice)} per {soldBy(product)}
              </Muted>
              <UnitPrice product={{ ...product, price: price.unitPrice }} />
              <PriceReason source={price.source} />
              <Muted>{sellerName(product.seller)}</Muted>
              <PriceCheck paid={paid} price={price.unitPrice} />
            </div>
          </div>
        )}
      </td>
      <td>
        {look && (
          <div data-remedies className={styles.outcome}>
            <Badge tone={look.tone}>
              {reviewed.remembered && reviewed.outcome === 'matched' ? 'Remembered' : look.label}
            </Badge>
            <Remedies entry={entry} reviewed={reviewed} grid={grid} />
            {reviewed.reason && (
              <p
                id={`reason-${row}`}
                hidden={
                  reviewed.outcome === 'unconfirmed' &&
                  reviewed.differences !== null &&
                  !entry.description
                }
              >
                {reviewed.reason}
              </p>
            )}
            {reviewed.remembered && (
              <p>
                {reviewed.outcome !== 'matched' && 'Remembered. '}
                {reviewed.remembered.note}
              </p>
            )}
            {written && !isReady(reviewed.outcome) && (
              <p className={styles.words} title={written}>
                As written: <Marked text={written} words={differences?.inRow ?? []} />
              </p>
            )}
          </div>
        )}
      </td>
      <td data-numeric>
        {price && isReady(reviewed.outcome) && formatRupees(price.unitPrice * reviewed.quantity!)}
      </td>
      <td className={styles.remove}>
        {reviewed && (
          <IconButton
            size="sm"
            icon={X}
            label={`Remove row ${row}`}
            onClick={() => {
              grid.focus(row, 'item', 1);
              removeRow(row);
            }}
          />
        )}
      </td>
    </tr>
  );
});
