import type { ReactNode } from 'react';
import type { PriceChange } from '../../domain/cart.ts';
import { formatRupees } from '../../domain/money.ts';
import { refresh, useDeskAction } from '../app/desk.ts';
import { Button, Dialog, DialogActions, Table } from '../ui/index.ts';

interface PriceChangeDialogProps {
  changes: readonly PriceChange[];
  onClose: () => void;
}

/** Accepting orders nothing: the buyer sees the new total first, and then pays. */
export function PriceChangeDialog({ changes, onClose }: PriceChangeDialogProps): ReactNode {
  const accept = useDeskAction('cart.acceptPrices');
  const prices = Object.fromEntries(changes.map(({ productKey, to }) => [productKey, to]));
  return (
    <Dialog
      title="Prices have changed"
      description="Nothing was ordered or charged. Accept the new prices, check the total, and place the order again."
      onClose={onClose}
    >
      <Table label="Changed prices" dense>
        <thead>
          <tr>
            <th scope="col">Product</th>
            <th scope="col" data-numeric>
              Was
            </th>
            <th scope="col" data-numeric>
              Now
            </th>
          </tr>
        </thead>
        <tbody>
          {changes.map(({ productKey, name, from, to }) => (
            <tr key={productKey}>
              <td>{name}</td>
              <td data-numeric>{formatRupees(from)}</td>
              <td data-numeric>
                <strong>{formatRupees(to)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          busy={accept.isPending}
          onClick={() =>
            accept.mutate({ prices }, { onSuccess: () => void refresh(['cart']).then(onClose) })
          }
        >
          Accept new prices
        </Button>
      </DialogActions>
    </Dialog>
  );
}
