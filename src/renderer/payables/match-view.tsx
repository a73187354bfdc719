import type { ReactNode } from 'react';
import { formatDateTime } from '../../domain/dates.ts';
import { signOf, type DocumentLine } from '../../domain/invoices/document.ts';
import type { OpenInvoice } from '../../domain/invoices/ledger.ts';
import { sideBySide, type ComparedLine } from '../../domain/invoices/side-by-side.ts';
import { formatCount, formatRupees, sumOf } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { lineName } from '../orders/labels.ts';
import { Muted, Notice, Panel, Table } from '../ui/index.ts';
import { usePaging } from '../ui/paging.tsx';
import styles from './match-view.module.css';

const NONE = '–';
const PRICED = ['Qty', 'Before GST', 'GST', 'Amount'];
const GROUPS = [
  ['Order', PRICED],
  ['Goods receipt', ['Good', 'Short', 'Damaged']],
  ['Invoice and notes', PRICED],
] as const;

function priced(line: DocumentLine | null): string[] {
  if (!line) return PRICED.map(() => NONE);
  const { quantity, taxable, gstRate, total } = line;
  return [
    formatCount(quantity),
    gstRate === null ? NONE : formatRupees(taxable),
    gstRate === null ? NONE : `${gstRate}%`,
    formatRupees(total),
  ];
}

function Line({ order, compared }: { order: Order; compared: ComparedLine }): ReactNode {
  const { line, ordered, counted, billed, differences } = compared;
  const counts = (['received', 'short', 'damaged'] as const).map((part) =>
    counted ? formatCount(counted[part]) : NONE,
  );
  return (
    <tr className={differences.length > 0 ? styles.differs : undefined}>
      <td>{line === null ? billed?.name : lineName(order.lines[line])}</td>
      {[priced(ordered), counts, priced(billed)].map((texts, group) =>
        texts.map((text, at) => (
          <td key={`${group} ${at}`} data-numeric className={at === 0 ? styles.first : undefined}>
            {text}
          </td>
        )),
      )}
    </tr>
  );
}

function Differences({ invoice }: { invoice: OpenInvoice }): ReactNode {
  const { differences, disputed, outstanding, acceptance } = invoice;
  const { shown, pages } = usePaging(differences, 10);
  if (differences.length === 0 && !acceptance) return null;
  const paidAlready = disputed - outstanding;
  const unheld = acceptance ? 'To be paid as it stands' : 'It differs, and nothing is held';
  const title = disputed > 0 ? `${formatRupees(disputed)} is disputed` : unheld;
  return (
    <Notice tone={disputed > 0 ? 'warning' : 'brand'} title={title}>
      <ul className={styles.differences}>
        {shown.map(({ text, held }, at) => (
          <li key={at}>
            {text} {held > 0 && disputed > 0 && <strong>{formatRupees(held)}</strong>}
          </li>
        ))}
      </ul>
      {pages}
      {disputed > 0 && (
        <p>
          {paidAlready > 0
            ? `${formatRupees(paidAlready)} of it was paid already. A credit note or a claim on the order gives that back.`
            : 'It is held until the seller sends a credit note, or finance accepts the invoice.'}
        </p>
      )}
      {acceptance && (
        <p>
          Accepted by {acceptance.name}, {formatDateTime(acceptance.at)}. {acceptance.note}
        </p>
      )}
    </Notice>
  );
}

/** The three-way match of one invoice, as both sides see it. */
export function MatchView({ order, invoice }: { order: Order; invoice: OpenInvoice }): ReactNode {
  const { shown, pages } = usePaging(sideBySide(order, invoice), 25);
  const documents = [invoice.document, ...invoice.notes];
  const roundOff = sumOf(documents, (each) => signOf(each) * each.roundOff);
  return (
    <>
      <Differences invoice={invoice} />
      <Panel
        flush
        title="Order, receipt and invoice"
        description="The order’s side is what was shipped on this invoice and not refunded."
        actions={<Muted>Tolerance {formatRupees(invoice.document.tolerance)}</Muted>}
      >
        <Table label="Order, receipt and invoice" dense>
          <thead>
            <tr>
              <th scope="col" rowSpan={2}>
                Item
              </th>
              {GROUPS.map(([title, { length }]) => (
                <th key={title} scope="colgroup" colSpan={length} className={styles.first}>
                  {title}
                </th>
              ))}
            </tr>
            <tr>
              {GROUPS.map(([group, titles]) =>
                titles.map((title, at) => (
                  <th
                    key={group + title}
                    scope="col"
                    data-numeric
                    className={at === 0 ? styles.first : undefined}
                  >
                    {title}
                  </th>
                )),
              )}
            </tr>
          </thead>
          <tbody>
            {shown.map((compared) => (
              <Line key={compared.line} order={order} compared={compared} />
            ))}
            {roundOff !== 0 && (
              <tr>
                <td>Round-off</td>
                {GROUPS.map(([title, { length }], at) => (
                  <td key={title} colSpan={length} data-numeric className={styles.first}>
                    {at === GROUPS.length - 1 && formatRupees(roundOff)}
                  </td>
                ))}
              </tr>
            )}
          </tbody>
        </Table>
        {pages}
      </Panel>
    </>
  );
}
