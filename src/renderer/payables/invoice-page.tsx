import { ClipboardCheck, FileSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { formatLongDate } from '../../domain/dates.ts';
import { documentName } from '../../domain/invoices/document.ts';
import { countedAt } from '../../domain/invoices/invoices.ts';
import { openInvoices, type OpenInvoice } from '../../domain/invoices/ledger.ts';
import type { Order } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { receiptOf } from '../../domain/receipt.ts';
import { accountRoute, INVOICES_ROUTE, orderRoute } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useMay } from '../app/pages.ts';
import { ReceiptDialog } from '../receipts/receipt-dialog.tsx';
import { Button, ButtonLink, EmptyState, Notice, Page, Row } from '../ui/index.ts';
import { AcceptInvoiceButton } from './accept-invoice.tsx';
import { InvoiceDetails } from './invoice-details.tsx';
import { MatchBadge } from './marks.tsx';
import { MatchView } from './match-view.tsx';
import { PendingDocuments } from './pending-documents.tsx';

interface InvoiceProps {
  order: Order;
  invoice: OpenInvoice;
}

function RecordReceiptButton({ order, invoice }: InvoiceProps): ReactNode {
  const [counting, setCounting] = useState(false);
  const receives = useMay('receiveGoods');
  const shipment = invoice.shipments.find(({ id }) => !receiptOf(order, id));
  if (!receives || !shipment) return null;
  return (
    <>
      <Button icon={ClipboardCheck} onClick={() => setCounting(true)}>
        Record receipt
      </Button>
      {counting && (
        <ReceiptDialog order={order} shipment={shipment} onClose={() => setCounting(false)} />
      )}
    </>
  );
}

function Invoice(props: InvoiceProps): ReactNode {
  const { order, invoice } = props;
  const name = documentName(invoice.document);
  const receives = useMay('receiveGoods');
  return (
    <Page
      crumbs={[{ label: 'Invoices', to: INVOICES_ROUTE }, { label: name }]}
      title={
        <Row gap={3}>
          {name} <MatchBadge state={invoice.state} />
        </Row>
      }
      description={
        <>
          {formatLongDate(countedAt(order, invoice.document))} ·{' '}
          <Link to={accountRoute('buyer', order.seller.id)}>{sellerName(order.seller)}</Link> ·{' '}
          <Link to={orderRoute(order.id)}>{order.poNumber}</Link>
        </>
      }
      actions={
        <>
          <RecordReceiptButton {...props} />
          <AcceptInvoiceButton orderId={order.id} invoice={invoice} />
        </>
      }
    >
      <PendingDocuments order={order} />
      {invoice.state === 'uncounted' && !receives && (
        <Notice title="The goods are not counted yet">
          A buyer, an approver or an admin records the receipt, here or on the order. What matches
          is then payable.
        </Notice>
      )}
      <MatchView {...props} />
      <InvoiceDetails {...props} />
    </Page>
  );
}

export function InvoicePage(): ReactNode {
  const { orderId = '', key } = useParams();
  return (
    <Loaded query={useDesk('orders.get', { id: orderId })} skeleton={null}>
      {(order) => {
        const invoice = order && openInvoices(order).invoices.find((each) => each.key === key);
        return invoice ? (
          <Invoice key={key} order={order} invoice={invoice} />
        ) : (
          <EmptyState
            icon={FileSearch}
            heading="h1"
            title="Invoice not found"
            action={<ButtonLink to={INVOICES_ROUTE}>View invoices</ButtonLink>}
          >
            It is not on this computer, or it was booked under another number.
          </EmptyState>
        );
      }}
    </Loaded>
  );
}
