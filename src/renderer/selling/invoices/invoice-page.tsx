import { FileSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { formatLongDate } from '../../../domain/dates.ts';
import { documentName } from '../../../domain/invoices/document.ts';
import { countedAt } from '../../../domain/invoices/invoices.ts';
import { openInvoices, type OpenInvoice } from '../../../domain/invoices/ledger.ts';
import type { Order } from '../../../domain/order.ts';
import { SELLER_INVOICES_ROUTE, sellerOrderRoute } from '../../../domain/routes.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { InvoiceDetails } from '../../payables/invoice-details.tsx';
import { MatchBadge } from '../../payables/marks.tsx';
import { MatchView } from '../../payables/match-view.tsx';
import { ButtonLink, EmptyState, Page, Row } from '../../ui/index.ts';
import { InvoiceActions, WaitingNotice } from './invoice-actions.tsx';

function Invoice(props: { order: Order; invoice: OpenInvoice }): ReactNode {
  const { order, invoice } = props;
  const name = documentName(invoice.document);
  return (
    <Page
      crumbs={[{ label: 'Invoices', to: SELLER_INVOICES_ROUTE }, { label: name }]}
      title={
        <Row gap={3}>
          {name} <MatchBadge state={invoice.state} />
        </Row>
      }
      description={
        <>
          {formatLongDate(countedAt(order, invoice.document))} · {order.billTo.name} ·{' '}
          <Link to={sellerOrderRoute(order.id)}>{order.poNumber}</Link>
        </>
      }
      actions={<InvoiceActions {...props} />}
    >
      <WaitingNotice order={order} />
      <MatchView {...props} />
      <InvoiceDetails {...props} />
    </Page>
  );
}

export function SellerInvoicePage(): ReactNode {
  const { orderId = '', key } = useParams();
  return (
    <Loaded query={useDesk('sellerOrders.get', { id: orderId })} skeleton={null}>
      {(found) => {
        const invoice =
          found && openInvoices(found.order).invoices.find((each) => each.key === key);
        return invoice ? (
          <Invoice key={key} order={found.order} invoice={invoice} />
        ) : (
          <EmptyState
            icon={FileSearch}
            heading="h1"
            title="Invoice not found"
            action={
              found ? (
                <ButtonLink to={sellerOrderRoute(orderId)}>View the order</ButtonLink>
              ) : (
                <ButtonLink to={SELLER_INVOICES_ROUTE}>View invoices</ButtonLink>
              )
            }
          >
            It is not on this computer, or it was issued under another number.
          </EmptyState>
        );
      }}
    </Loaded>
  );
}
