import { useState, type ReactNode } from 'react';
import type { Part } from '../../domain/invoices/e-invoice-parts.ts';
import type { EInvoice, EInvoiceItem } from '../../domain/invoices/e-invoice.ts';
import { agreementsOf, NOT_ORDERED, type LineChoice } from '../../domain/invoices/pairing.ts';
import { formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import { Badge, Muted, Select, Table } from '../ui/index.ts';
import styles from './review.module.css';

/** Beyond this many options in all, only the row in use has its whole list. */
const MOST_OPTIONS = 2000;

function labelOf({ name, quantity, total, places }: LineChoice): string {
  const orders = [...new Set(places.map(({ poNumber }) => poNumber))].join(' and ');
  return `${name} · ${formatCount(quantity)} for ${formatRupees(total)} · ${orders}`;
}

function Grounds({ item, choice }: { item: EInvoiceItem; choice: LineChoice }): ReactNode {
  const agreed = agreementsOf(item, choice);
  const isSure = agreed.includes('SKU') || (agreed.includes('name') && agreed.includes('amount'));
  return (
    <>
      {!isSure && <Badge tone="warning">Check</Badge>} {agreed.join(', ') || 'Nothing'}
    </>
  );
}

interface PairingTableProps {
  items: EInvoiceItem[];
  choices: LineChoice[];
  picks: (string | null)[];
  picked: (LineChoice | undefined)[];
  onPick: (at: number, id: string) => void;
}

export function PairingTable({
  items,
  choices,
  picks,
  picked,
  onPick,
}: PairingTableProps): ReactNode {
  const [inUse, setInUse] = useState<number | null>(null);
  const isShort = items.length * choices.length <= MOST_OPTIONS;
  return (
    <Table label="Items and the order’s lines" dense>
      <thead>
        <tr>
          <th scope="col">Item</th>
          <th scope="col" data-numeric>
            Quantity
          </th>
          <th scope="col" data-numeric>
            With GST
          </th>
          <th scope="col">The order’s line</th>
          <th scope="col">Agrees in</th>
        </tr>
      </thead>
      <tbody>
        {items.map((item, at) => {
          const choice = picked[at];
          const listed = isShort || inUse === at ? choices : choice ? [choice] : [];
          const details = [
            item.hsn && `HSN ${item.hsn}`,
            item.gstRate !== null && `GST ${item.gstRate}%`,
            item.taxable > 0 &&
              item.unsplit > 0 &&
              `${formatRupees(item.unsplit)} cess and charges`,
          ];
          return (
            <tr key={at}>
              <td>
                <div>{item.name}</div>
                <Muted>{details.filter(Boolean).join(' · ')}</Muted>
              </td>
              <td data-numeric>
                {item.quantity > 0 ? `${formatCount(item.quantity)} ${item.unit ?? ''}` : '–'}
              </td>
              <td data-numeric>{formatRupees(item.total)}</td>
              <td className={styles.pick}>
                <Select
                  hideLabel
                  label={`The order’s line for ${item.name}`}
                  value={picks[at] ?? ''}
                  disabled={item.total < 0}
                  onFocus={() => setInUse(at)}
                  onChange={({ target }) => onPick(at, target.value)}
                >
                  {picks[at] === null && <option value="">Choose a line</option>}
                  {listed.map((each) => (
                    <option key={each.id} value={each.id}>
                      {labelOf(each)}
                    </option>
                  ))}
                  <option value={NOT_ORDERED}>Not on the order</option>
                </Select>
              </td>
              <td>
                {choice && <Grounds item={item} choice={choice} />}
                {picks[at] === null && <Badge tone="warning">Not paired</Badge>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

/** What is booked beyond the items that were paired: the round-off, and a QR code's lines. */
export function TakenLines({ invoice, parts }: { invoice: EInvoice; parts: Part[] }): ReactNode {
  const roundOff = sumOf(parts, (part) => part.roundOff);
  const rounding = roundOff !== 0 && `${formatRupees(roundOff)} is booked as round-off.`;
  if (invoice.items) return rounding && <Muted>{rounding}</Muted>;
  return (
    <>
      <Table label="Lines to book" dense>
        <thead>
          <tr>
            <th scope="col">Booked as</th>
            <th scope="col" data-numeric>
              Quantity
            </th>
            <th scope="col" data-numeric>
              With GST
            </th>
          </tr>
        </thead>
        <tbody>
          {parts
            .flatMap(({ lines }) => lines)
            .map(({ line, name, quantity, total }, at) => (
              <tr key={at}>
                <td>
                  {name} {line === null && <Badge tone="warning">Not on the order</Badge>}
                </td>
                <td data-numeric>{quantity > 0 ? formatCount(quantity) : '–'}</td>
                <td data-numeric>{formatRupees(total)}</td>
              </tr>
            ))}
        </tbody>
      </Table>
      <Muted>
        A QR code has only a total, so the lines and their tax follow the order. {rounding}
      </Muted>
    </>
  );
}
