import { RotateCcw, ShoppingCart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Input } from '../../domain/api/index.ts';
import type { Comparison, ProductChange } from '../../domain/lists.ts';
import { countOf, formatCount, formatPrice, formatRupees, sumOf } from '../../domain/money.ts';
import { CHECKOUT_ROUTE } from '../../domain/routes.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import {
  Badge,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  Facts,
  IconButton,
  Muted,
  Notice,
  Pagination,
  Stack,
  Table,
  toast,
  waitForQuantities,
  type ButtonProps,
} from '../ui/index.ts';
import styles from './lists.module.css';

type Subject = Input<'reorder.compare'>;
const PAGE_SIZE = 8;

function ChangeRow({ change, withPart }: { change: ProductChange; withPart: boolean }): ReactNode {
  const { name, quantity, from, to, problem, part } = change;
  const rose = to !== null && to > from;
  return (
    <tr>
      <th scope="row">
        <span className={styles.twoLines} title={name}>
          {name}
        </span>
        {problem && <Muted>{problem}</Muted>}
      </th>
      <td>
        {withPart && part ? (
          <Badge tone="warning">Only {formatCount(part.quantity)}</Badge>
        ) : problem ? (
          <Badge tone="danger">Left out</Badge>
        ) : (
          <Badge tone={rose ? 'warning' : 'success'}>
            {rose ? 'Up' : 'Down'} {formatPrice(Math.abs(to! - from))}
          </Badge>
        )}
      </td>
      <td data-numeric>{formatCount(quantity)}</td>
      <td data-numeric>{formatPrice(from)}</td>
      <td data-numeric>{to === null ? '–' : formatPrice(to)}</td>
    </tr>
  );
}

function Changes({
  changes,
  withParts,
}: {
  changes: readonly ProductChange[];
  withParts: boolean;
}): ReactNode {
  const [asked, setPage] = useState(1);
  const pageCount = Math.ceil(changes.length / PAGE_SIZE);
  const page = Math.min(asked, pageCount);
  if (changes.length === 0)
    return <Notice tone="success">Everything is in stock, at the same prices.</Notice>;
  return (
    <>
      <Table dense label="What has changed">
        <thead>
          <tr>
            <th>Product</th>
            <th>Change</th>
            <th data-numeric>Quantity</th>
            <th data-numeric>Then</th>
            <th data-numeric>Today</th>
          </tr>
        </thead>
        <tbody>
          {changes.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((change, index) => (
            <ChangeRow key={index} change={change} withPart={withParts} />
          ))}
        </tbody>
      </Table>
      <Pagination page={page} pageCount={pageCount} onChange={setPage} />
    </>
  );
}

function Decision({
  comparison,
  onClose,
}: {
  comparison: Comparison;
  onClose: () => void;
}): ReactNode {
  const { changes } = comparison;
  const [withParts, setWithParts] = useState(false);
  const add = useDeskAction('cart.add');
  const navigate = useNavigate();
  const short = changes.filter(({ part }) => part !== null);
  const taken = withParts ? short : [];
  const items = [...comparison.items, ...taken.map(({ part }) => part!)];
  const total = comparison.total + sumOf(taken, ({ part, to }) => part!.quantity * to!);
  const previousTotal =
    comparison.previousTotal + sumOf(taken, ({ part, from }) => part!.quantity * from);

  function addToCart(): void {
    // Not `mutate`'s callback: adding changes the comparison, and the page goes on regardless.
    add.mutateAsync({ items }).then(
      ({ added, skipped }) => {
        const body = skipped
          .map(({ name, reason }) => `${name ?? 'A product'}: ${reason}`)
          .join(' ');
        toast[body ? 'error' : 'success'](`Added ${countOf(added, 'line')} to the cart.`, { body });
        void navigate(CHECKOUT_ROUTE);
      },
      () => {},
    );
  }

  return (
    <Stack>
      <Changes changes={changes} withParts={withParts} />
      {short.length > 0 && (
        <Checkbox
          label={`Take what is in stock of ${countOf(short.length, 'product')} that ran short`}
          checked={withParts}
          onChange={(event) => setWithParts(event.target.checked)}
        />
      )}
      <Facts
        facts={[
          { label: "At today's prices", value: <strong>{formatRupees(total)}</strong> },
          {
            label: 'Against the earlier prices',
            value:
              total !== previousTotal
                ? `${total > previousTotal ? '+' : ''}${formatRupees(total - previousTotal)}`
                : null,
          },
        ]}
      />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          icon={ShoppingCart}
          disabled={items.length === 0}
          busy={add.isPending}
          onClick={addToCart}
        >
          Add {countOf(items.length, 'line')} to cart
        </Button>
      </DialogActions>
    </Stack>
  );
}

function ReorderDialog({
  subject,
  name,
  onClose,
}: {
  subject: Subject;
  name: string;
  onClose: () => void;
}): ReactNode {
  const isOrder = subject.source === 'order';
  return (
    <Dialog
      size="lg"
      title={isOrder ? `Reorder ${name}` : `Add ${name} to the cart`}
      description={`What has changed since ${isOrder ? 'the order was placed' : 'its lines were saved'}.`}
      onClose={onClose}
    >
      <Loaded query={useDesk('reorder.compare', subject)}>
        {(comparison) => <Decision comparison={comparison} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}

interface ReorderButtonProps extends Omit<ButtonProps, 'id'>, Subject {
  /** The order's number, or the list's name. */
  name: string;
  /** For an order's row in a table. */
  iconOnly?: boolean;
}

/** Puts an order or a list in the cart, after showing what has changed. */
export function ReorderButton({
  source,
  id,
  name,
  iconOnly,
  ...button
}: ReorderButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {iconOnly ? (
        <IconButton
          size="sm"
          icon={RotateCcw}
          label={`Reorder ${name}`}
          onClick={() => setOpen(true)}
        />
      ) : (
        <Button
          icon={source === 'order' ? RotateCcw : ShoppingCart}
          onClickCapture={waitForQuantities}
          onClick={() => setOpen(true)}
          {...button}
        >
          {source === 'order' ? 'Reorder' : 'Add to Cart'}
        </Button>
      )}
      {open && (
        <ReorderDialog subject={{ source, id }} name={name} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
