import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate } from '../../domain/dates.ts';
import { documentName } from '../../domain/invoices/document.ts';
import { countedAt } from '../../domain/invoices/invoices.ts';
import { openInvoices } from '../../domain/invoices/ledger.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { invoiceRoute } from '../../domain/routes.ts';
import { Headings, Muted, Panel, Table } from '../ui/index.ts';
import { MatchBadge } from './marks.tsx';

export function InvoicesPanel({ order }: { order: Order }): ReactNode {
  const { invoices } = openInvoices(order);
  if (invoices.length === 0) return null;
  return (
    <Panel flush title="Invoices">
      <Table label="Invoices">
        <thead>
          <tr>
            <Headings titles={['Number', 'Date', 'Match']} />
            <Headings numeric titles={['With notes', 'Disputed', 'Unpaid']} />
          </tr>
        </thead>
        <tbody>
          {invoices.map(({ key, document, notes, state, total, disputed, outstanding }) => (
            <tr key={key}>
              <td>
                <Link to={invoiceRoute(order.id, key)}>{document.number}</Link>
                {notes.map((note) => (
                  <div key={note.id}>
                    <Muted>{documentName(note)}</Muted>
                  </div>
                ))}
              </td>
              <td>{formatDate(countedAt(order, document))}</td>
              <td>
                <MatchBadge state={state} />
              </td>
              {[total, disputed, outstanding].map((amount, at) => (
                <td key={at} data-numeric>
                  {formatRupees(amount)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
