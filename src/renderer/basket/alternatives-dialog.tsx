import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { quantityProblem } from '../../domain/cart.ts';
import { formatCount, formatRupees } from '../../domain/money.ts';
import { soldBy } from '../../domain/packs.ts';
import { amountText } from '../../domain/packs.ts';
import { priceFor } from '../../domain/prices.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { OfferTable } from '../sellers/offer-table.tsx';
import {
  Button,
  Dialog,
  Muted,
  Notice,
  QuantityStepper,
  Row,
  waitForQuantities,
} from '../ui/index.ts';
import type { Replace, ReplacedLine } from './replace.ts';

interface AlternativesDialogProps {
  line: ReplacedLine;
  replace: Replace;
  onClose: () => void;
}

const packNote = ({ pack }: ReplacedLine['product']): string | false =>
  pack !== null && `holds ${amountText(pack)}`;

export function AlternativesDialog({ line, replace, onClose }: AlternativesDialogProps): ReactNode {
  const { product, size } = line;
  const query = useDesk('basket.alternatives', { productKey: product.key, size });
  const [quantity, setQuantity] = useState(line.quantity);
  const typed = useState<string | null>(null);
  const take = useMutation({
    mutationFn: async (other: ProductSummary) =>
      replace([{ line, to: [{ product: other, quantity }] }]),
    onSuccess: onClose,
  });

  function actionOf(other: ProductSummary, subject: string): ReactNode {
    const problem = quantityProblem(other, quantity);
    if (problem) return <Muted>{problem}</Muted>;
    const label = `Take ${formatCount(quantity)} for ${formatRupees(priceFor(other, quantity).unitPrice * quantity)}`;
    return (
      <Button
        size="sm"
        variant="soft"
        aria-label={`${label}: ${subject}`}
        busy={take.isPending}
        onClickCapture={waitForQuantities}
        onClick={() => take.mutate(other)}
      >
        {label}
      </Button>
    );
  }

  const about = [product.name, size && `size ${size}`, packNote(product)]
    .filter(Boolean)
    .join(', ');
  return (
    <Dialog
      size="xl"
      title="Alternatives"
      description={`In place of ${formatCount(line.quantity)} × ${about}, at ${formatRupees(priceFor(product, line.inAll ?? line.quantity).unitPrice)} per ${soldBy(product)}.`}
      onClose={onClose}
    >
      <Row>
        Quantity
        <QuantityStepper size="sm" live={typed} value={quantity} onChange={setQuantity} />
      </Row>
      {take.error && <Notice tone="danger">{take.error.message}</Notice>}
      <Loaded query={query}>
        {({ offers, like }) => (
          <>
            <h3>The same goods</h3>
            {offers.length > 0 ? (
              <OfferTable
                label="Other offers"
                offers={offers}
                quantity={quantity}
                actionOf={actionOf}
              />
            ) : (
              <Muted>No other seller has them in stock.</Muted>
            )}
            <h3>Like goods, which are not the same</h3>
            {like.length > 0 ? (
              <OfferTable
                label="Like goods"
                offers={like}
                quantity={quantity}
                goodsOf={({ name }) => name}
                noteOf={packNote}
                actionOf={actionOf}
              />
            ) : (
              <Muted>Nothing like them is in stock.</Muted>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

/** `label` tells the button from those of other lines. */
export function AlternativesButton({
  label,
  ...dialog
}: Omit<AlternativesDialogProps, 'onClose'> & { label: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" aria-label={label} onClick={() => setOpen(true)}>
        Alternatives
      </Button>
      {open && <AlternativesDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}
