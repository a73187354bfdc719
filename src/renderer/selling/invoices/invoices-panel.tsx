import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate } from '../../../domain/dates.ts';
import { documentName, documentTotals, signOf } from '../../../domain/invoices/document.ts';
import { needsFreshInvoice } from '../../../domain/invoices/drafts.ts';
import { countedAt } from '../../../domain/invoices/invoices.ts';
import { openInvoices } from '../../../domain/invoices/ledger.ts';
import type { MatchedInvoice } from '../../../domain/invoices/match.ts';
import { formatRupees } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { sellerInvoiceRoute } from '../../../domain/routes.ts';
import { LoadInvoiceButton } from '../../invoices/load-invoice-button.tsx';
import sections from '../../orders/sections.module.css';
import { MatchBadge } from '../../payables/marks.tsx';
import { Muted, Notice, Panel, Row } from '../../ui/index.ts';
import { BuyersCopy } from './buyers-copy.tsx';
import { InvoiceActions, useWaiting, WaitingNotice } from './invoice-actions.tsx';
import styles from './invoices.module.css';

function Dispute({ invoice }: { invoice: MatchedInvoice }): ReactNode {
  return (
    <Notice tone="warning" title={`The buyer holds ${formatRupees(invoice.disputed)}`}>
      <ul className={styles.differences}>
        {invoice.differences.map(({ text }, at) => (
          <li key={at}>{text}</li>
        ))}
      </ul>
      {needsFreshInvoice(invoice) && invoice.document.bookedBy === 'seller' && (
        <p>Issue a fresh invoice, and then a credit note for all of this one.</p>
      )}
    </Notice>
  );
}

function Invoice({ order, invoice }: { order: Order; invoice: MatchedInvoice }): ReactNode {
  const { key, document, notes, state, shipments } = invoice;
  const name = documentName(document);
  const facts = [
    formatDate(countedAt(order, document)),
    formatRupees(documentTotals(document).total),
    document.source === 'order' && 'Taken from the order, at its prices',
    document.bookedBy === 'buyer' && 'The buyer’s copy',
    shipments.length === 0 && 'Another invoice has taken its place',
  ];
  return (
    <article aria-label={name}>
      <Row gap={3}>
        <h3>
          <Link to={sellerInvoiceRoute(order.id, key)}>{name}</Link>
        </h3>
        <MatchBadge state={state} />
        <Muted>{facts.filter(Boolean).join(' · ')}</Muted>
      </Row>
      {notes.map((note) => (
        <Row key={note.id} gap={3}>
          {documentName(note)}
          <Muted>
            {formatDate(countedAt(order, note))} ·{' '}
            {formatRupees(signOf(note) * documentTotals(note).total)}
          </Muted>
        </Row>
      ))}
      {state === 'disputed' && <Dispute invoice={invoice} />}
      <InvoiceActions order={order} invoice={invoice} size="sm" />
    </article>
  );
}

export function InvoicesPanel({ order }: { order: Order }): ReactNode {
  const busy = useWaiting(order).length > 0;
  const invoices = openInvoices(order).invoices;
  if (invoices.length === 0) return null;
  return (
    <>
      <WaitingNotice order={order} />
      <Panel
        flush
        title="Invoices and notes"
        actions={<LoadInvoiceButton as="seller" size="sm" orderId={order.id} />}
      >
        <div className={sections.sections}>
          {order.taxDocuments.map(
            (copy) =>
              copy.unconfirmed && (
                <BuyersCopy key={copy.id} order={order} copy={copy} busy={busy} />
              ),
          )}
          {invoices.map((invoice) => (
            <Invoice key={invoice.key} order={order} invoice={invoice} />
          ))}
        </div>
      </Panel>
    </>
  );
}
