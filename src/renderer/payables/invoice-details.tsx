import type { ReactNode } from 'react';
import { formatDate, formatLongDate, parseIsoDate } from '../../domain/dates.ts';
import {
  documentName,
  documentTotals,
  signOf,
  type TaxDocument,
} from '../../domain/invoices/document.ts';
import { dueDaysOf } from '../../domain/invoices/due.ts';
import { countedAt } from '../../domain/invoices/invoices.ts';
import { LEDGER_KINDS, ledgerRows, type OpenInvoice } from '../../domain/invoices/ledger.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { useDesk } from '../app/desk.ts';
import { Amounts } from '../checkout/amounts.tsx';
import { Columns } from '../checkout/columns.tsx';
import { DocumentPdfButton } from '../invoices/document-pdf-button.tsx';
import { Facts, Headings, Panel, Table } from '../ui/index.ts';

interface DetailsProps {
  order: Order;
  invoice: OpenInvoice;
}

const SOURCES: Record<TaxDocument['source'], string> = {
  order: 'Taken from the order, at its prices',
  typed: 'Entered',
  'e-invoice': 'Read from an e-invoice file',
  qr: 'Read from its QR code',
};
const SIGNATURES = { checked: 'Checked', unchecked: 'Not checked', none: 'None' };

const dayOf = (day: string | null | undefined): string | null =>
  day ? formatLongDate(parseIsoDate(day)!) : null;

function Balance({ order, invoice }: DetailsProps): ReactNode {
  const { document, notes, writtenOff, paid, outstanding, payable } = invoice;
  const held = outstanding - payable;
  const uncounted = invoice.undisputed === 0 ? Math.max(0, held - invoice.disputed) : 0;
  const parts = [
    ...[document, ...notes].map((each) => ({
      label: documentName(each),
      amount: signOf(each) * documentTotals(each).total,
    })),
    { label: 'Rounding written off', amount: -writtenOff },
    { label: 'Paid, with advances and TDS', amount: -paid },
  ].filter(({ amount }) => amount !== 0);
  const rest = [
    ...[
      { label: 'Held', amount: uncounted - held },
      { label: 'Held until the goods are counted', amount: -uncounted },
    ].filter(({ amount }) => amount !== 0),
    { label: 'Payable', amount: payable, sum: true },
  ];
  const settings = useDesk('app.settings').data;
  const days = settings && outstanding > 0 ? dueDaysOf(order, invoice, settings) : null;
  return (
    <Panel title="Balance">
      <Amounts
        label="Balance"
        rows={[
          ...parts,
          { label: 'Unpaid', amount: outstanding, sum: true },
          ...(payable < outstanding ? rest : []),
        ]}
      />
      <Facts
        facts={[
          { label: 'Due', value: dayOf(days?.due) },
          { label: `By law, to a ${order.udyam} enterprise`, value: dayOf(days?.msmed) },
        ]}
      />
    </Panel>
  );
}

function Documents({ order, invoice }: DetailsProps): ReactNode {
  const { document, notes } = invoice;
  return (
    <Panel flush title="Documents">
      <Table label="Documents">
        <thead>
          <tr>
            <Headings titles={['Document', 'Date', 'Source', 'Signature']} />
            <th scope="col" data-numeric>
              Total
            </th>
            <th scope="col">Download</th>
          </tr>
        </thead>
        <tbody>
          {[document, ...notes].map((each) => (
            <tr key={each.id}>
              <td>{documentName(each)}</td>
              <td>{formatDate(countedAt(order, each))}</td>
              <td>
                {SOURCES[each.source]}
                {each.bookedBy && ` by the ${each.bookedBy}`}
              </td>
              <td>{SIGNATURES[each.signature ?? 'none']}</td>
              <td data-numeric>{formatRupees(signOf(each) * documentTotals(each).total)}</td>
              <td>
                <DocumentPdfButton size="sm" orderId={order.id} document={each} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}

function Payments({ order, invoice }: DetailsProps): ReactNode {
  const rows = ledgerRows(order).filter(
    (row) =>
      ['payment', 'tds', 'refund', 'points', 'setOff'].includes(row.kind) &&
      (row.invoice ?? invoice.key) === invoice.key,
  );
  const unconfirmed = order.payments.filter((payment) => payment.unconfirmed);
  if (rows.length === 0) return null;
  return (
    <Panel
      flush
      title="Payments"
      description="Money that names no invoice goes to the order’s oldest first."
    >
      <Table label="Payments">
        <thead>
          <tr>
            <Headings titles={['Date', 'Entry', 'Reference']} />
            <th scope="col" data-numeric>
              Amount
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, at, kind, reference, amount }) => (
            <tr key={id}>
              <td>{formatDate(at)}</td>
              <td>
                {LEDGER_KINDS[kind]}
                {unconfirmed.some((each) => id === `payment~${each.id}`) && ', not confirmed yet'}
              </td>
              <td>{reference}</td>
              <td data-numeric>{formatRupees(-amount)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}

/** An invoice's notes, payments and balance, as both sides see them. */
export function InvoiceDetails(props: DetailsProps): ReactNode {
  const { sellerGstin, buyerGstin, irn } = props.invoice.document;
  return (
    <Columns side={<Balance {...props} />}>
      <Documents {...props} />
      <Payments {...props} />
      <Panel title="On the invoice">
        <Facts
          facts={[
            { label: 'Seller’s GSTIN', value: sellerGstin ?? 'Not given' },
            { label: 'Buyer’s GSTIN', value: buyerGstin ?? 'Not given' },
            { label: 'IRN', value: irn },
          ]}
        />
      </Panel>
    </Columns>
  );
}
