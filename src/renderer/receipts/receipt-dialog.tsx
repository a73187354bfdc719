import { useState, type ReactNode } from 'react';
import { countOf, formatCount } from '../../domain/money.ts';
import type { LineQuantity, Shipment } from '../../domain/order-entries.ts';
import type { Order } from '../../domain/order.ts';
import { claimsUndoneBy } from '../../domain/receipt-claims.ts';
import { receiptOf } from '../../domain/receipt.ts';
import { useDeskAction } from '../app/desk.ts';
import { lineName } from '../orders/labels.ts';
import {
  Button,
  Dialog,
  DialogActions,
  FieldError,
  Headings,
  Notice,
  Stack,
  Table,
  TextField,
} from '../ui/index.ts';
import { usePaging } from '../ui/paging.tsx';
import { typedCount } from '../ui/typed-quantity.ts';
import styles from './receipt-dialog.module.css';

const FAULTS = { short: 'Short', damaged: 'Damaged' } as const;
type Typed = Partial<Record<keyof typeof FAULTS, string>>;

function readCount({ line, quantity }: LineQuantity, typed: Typed = {}) {
  const [short = 0, damaged = 0] = [typed.short, typed.damaged].map((text = '') =>
    typedCount(text),
  );
  const received = quantity - short - damaged;
  const whole = [short, damaged].every((count) => Number.isInteger(count) && count >= 0);
  const problem = !whole
    ? 'Enter whole numbers.'
    : received < 0
      ? `Only ${formatCount(quantity)} were shipped.`
      : null;
  return { line, quantity, short, damaged, received, problem };
}

interface ReceiptDialogProps {
  order: Order;
  shipment: Shipment;
  onClose: () => void;
}

export function ReceiptDialog({ order, shipment, onClose }: ReceiptDialogProps): ReactNode {
  const earlier = receiptOf(order, shipment.id);
  const [typed, setTyped] = useState<Record<number, Typed>>(() =>
    Object.fromEntries(
      earlier?.items.map(({ line, short, damaged }) => [
        line,
        { short: String(short || ''), damaged: String(damaged || '') },
      ]) ?? [],
    ),
  );
  const [note, setNote] = useState(earlier?.note ?? '');
  const [tried, setTried] = useState(false);
  const record = useDeskAction('receipts.record', { quiet: true });
  const counts = shipment.items.map((item) => readCount(item, typed[item.line]));
  const { shown, pages } = usePaging(counts, 10);
  const faulty = counts.find((count) => count.problem);
  const undone = faulty ? [] : claimsUndoneBy(order, { shipmentId: shipment.id, items: counts });
  const withdraws = undone.map(({ id }) => id);
  const error =
    tried && faulty
      ? `${lineName(order.lines[faulty.line])}: ${faulty.problem}`
      : record.error?.message;

  function save(): void {
    setTried(true);
    if (faulty || record.isPending) return;
    const faults = counts.filter(({ short, damaged }) => short + damaged > 0);
    record.mutate(
      { orderId: order.id, shipmentId: shipment.id, note, faults, withdraws },
      { onSuccess: onClose },
    );
  }

  return (
    <Dialog
      size="lg"
      title="Record the goods received"
      description={`Invoice ${shipment.invoiceNumber}. Enter only what is short or damaged.`}
      onClose={onClose}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <Stack>
          <Table dense label="Goods of this shipment">
            <thead>
              <tr>
                <th scope="col">Product</th>
                <Headings numeric titles={['Shipped', ...Object.values(FAULTS), 'Received']} />
              </tr>
            </thead>
            <tbody>
              {shown.map(({ line, quantity, received, problem }) => (
                <tr key={line}>
                  <th scope="row" data-name>
                    {lineName(order.lines[line])}
                    <FieldError error={problem} />
                  </th>
                  <td data-numeric>{formatCount(quantity)}</td>
                  {(['short', 'damaged'] as const).map((fault) => (
                    <td key={fault}>
                      <TextField
                        hideLabel
                        label={`${FAULTS[fault]}: ${lineName(order.lines[line])}`}
                        className={styles.count}
                        inputMode="numeric"
                        placeholder="0"
                        value={typed[line]?.[fault] ?? ''}
                        onChange={({ target }) =>
                          setTyped({ ...typed, [line]: { ...typed[line], [fault]: target.value } })
                        }
                      />
                    </td>
                  ))}
                  <td data-numeric>
                    <strong>{problem ? '–' : formatCount(received)}</strong>
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
          {pages}
          <TextField
            label="Note"
            optional
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
          {undone.length > 0 && (
            <Notice tone="warning" title={`Saving withdraws ${withdraws.join(', ')}`}>
              This count does not bear out what was claimed. If some pieces are still short, claim
              for them again.
            </Notice>
          )}
          {error && <Notice tone="danger">{error}</Notice>}
          <DialogActions>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" variant="primary" busy={record.isPending}>
              {undone.length > 0
                ? `Save and withdraw ${countOf(undone.length, 'claim')}`
                : 'Save receipt'}
            </Button>
          </DialogActions>
        </Stack>
      </form>
    </Dialog>
  );
}
