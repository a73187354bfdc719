import type { ReactNode } from 'react';
import type { PriceList } from '../../../domain/api/contracts.ts';
import { countOf, formatCount, formatRupees } from '../../../domain/money.ts';
import {
  Button,
  Dialog,
  DialogActions,
  Headings,
  Muted,
  Notice,
  Stack,
  Table,
} from '../../ui/index.ts';

const LINES_SHOWN = 8;

interface OfferReviewProps {
  /** To whom, and for which days. */
  summary: string;
  list: PriceList;
  isSending: boolean;
  onSend(): void;
  onClose(): void;
}

export function OfferReview({
  summary,
  list,
  isSending,
  onSend,
  onClose,
}: OfferReviewProps): ReactNode {
  const { lines, problems, notes } = list;
  const dear = lines.filter(({ price, cataloguePrice }) => price >= cataloguePrice).length;
  return (
    <Dialog size="lg" title="Check the offer" description={summary} onClose={onClose}>
      <Stack>
        {notes.map((note) => (
          <Muted key={note}>{note}</Muted>
        ))}
        {problems.length > 0 && (
          <Notice tone="warning" title={`${countOf(problems.length, 'row')} cannot be offered`}>
            <ul>
              {problems.map(({ row, reason }) => (
                <li key={row}>
                  Row {row}: {reason}
                </li>
              ))}
            </ul>
          </Notice>
        )}
        {dear > 0 && (
          <Notice title={`${countOf(dear, 'price')} not below the catalogue’s`}>
            The buyer always pays the lower one.
          </Notice>
        )}
        {lines.length > 0 && (
          <Table label="Lines to offer">
            <thead>
              <tr>
                <th scope="col">SKU</th>
                <th scope="col">Product</th>
                <Headings numeric titles={['With GST', 'Catalogue', 'Quantity']} />
              </tr>
            </thead>
            <tbody>
              {lines.slice(0, LINES_SHOWN).map((line) => (
                <tr key={line.productKey}>
                  <td>{line.sku}</td>
                  <td>{line.name}</td>
                  <td data-numeric>{formatRupees(line.price)}</td>
                  <td data-numeric>{formatRupees(line.cataloguePrice)}</td>
                  <td data-numeric>
                    {line.quantity === null ? 'No limit' : formatCount(line.quantity)}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
        {lines.length > LINES_SHOWN && (
          <Muted>And {formatCount(lines.length - LINES_SHOWN)} more.</Muted>
        )}
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" disabled={lines.length === 0 || isSending} onClick={onSend}>
            Offer {problems.length > 0 && 'only '}
            {countOf(lines.length, 'line')}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
