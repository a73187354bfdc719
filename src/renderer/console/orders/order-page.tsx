import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { Answer } from '../../../domain/answers.ts';
import type { Output } from '../../../domain/api/index.ts';
import { describeCredit } from '../../../domain/credit.ts';
import { formatDateTime } from '../../../domain/dates.ts';
import { dueDay, formatDay } from '../../../domain/delivery-dates.ts';
import { formatMobile } from '../../../domain/identifiers.ts';
import { amountPaidBack, gatewayRefunded, refundsToPay } from '../../../domain/gateway-money.ts';
import { INBOX_KINDS, type InboxEntry } from '../../../domain/inbox.ts';
import { formatRupees, type Paise } from '../../../domain/money.ts';
import { PAYMENT_LABELS, type Order } from '../../../domain/order.ts';
import { amountDue, amountSent, buyersReference, paymentStatus } from '../../../domain/payment.ts';
import { sellerName } from '../../../domain/product.ts';
import { CONSOLE_ROUTE, consoleCompanyRoute, sellerReviewRoute } from '../../../domain/routes.ts';
import {
  amountReceived,
  balanceDue,
  unconfirmedCash,
  unconfirmedMoney,
  unconfirmedTransfers,
} from '../../../domain/settlement.ts';
import { AnswerPanels } from '../../answers/answer-panels.tsx';
import { callDesk, useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Amounts, totalRows } from '../../checkout/amounts.tsx';
import { Columns } from '../../checkout/columns.tsx';
import { DetailsPanel } from '../../orders/details-panel.tsx';
import { ItemsPanel } from '../../orders/items-panel.tsx';
import { ShipmentsPanel } from '../../orders/shipments-panel.tsx';
import { StatusBadge } from '../../orders/status-badge.tsx';
import { TimelinePanel } from '../../orders/timeline.tsx';
import { Facts, Notice, Page, Panel, Row } from '../../ui/index.ts';
import { closingStep, StepButton, type Step } from '../inbox/step.tsx';
import { moneySteps, sellersSteps } from './order-steps.ts';

function Steps({ steps }: { steps: Step[] }): ReactNode {
  return (
    <Row>
      {steps.map((step) => (
        <StepButton key={step.label} step={step} />
      ))}
    </Row>
  );
}

function Waiting({ entry }: { entry: InboxEntry }): ReactNode {
  const { id, kind, title, detail, amount, due, byHand, request, path } = entry;
  const closing = closingStep(kind === 'refund' ? 'Mark as paid' : 'It never arrived', [id]);
  return (
    <Notice
      tone="warning"
      title={`${INBOX_KINDS[kind]}, by ${formatDateTime(due)}`}
      action={
        request?.kind === 'ticket' ? (
          <Link to={path}>Answer</Link>
        ) : (
          byHand && <StepButton step={closing} />
        )
      }
    >
      {[request && title, amount !== null && formatRupees(amount), detail]
        .filter(Boolean)
        .join(' · ')}
    </Notice>
  );
}

function MoneyPanel({ order }: { order: Order }): ReactNode {
  const unpaid = refundsToPay(order);
  const some = (amount: Paise | null) => (amount && amount > 0 ? formatRupees(amount) : null);
  const facts = [
    { label: 'Method', value: order.payment && PAYMENT_LABELS[order.payment.method] },
    { label: 'Terms', value: order.credit ? describeCredit(order.credit) : null },
    { label: 'UPI ID', value: order.payment?.upiId },
    { label: 'Buyer’s reference', value: buyersReference(order) },
    { label: 'Sent, unconfirmed', value: some(amountSent(order)) },
    { label: 'Payment run, unconfirmed', value: some(unconfirmedTransfers(order)) },
    { label: 'Cash to confirm', value: some(unconfirmedCash(order)) },
    { label: 'Received', value: some(amountReceived(order) - unconfirmedMoney(order)) },
    { label: 'Refunded', value: some(amountPaidBack(order)) },
    { label: 'Pending at the gateway', value: some(gatewayRefunded(order, 'pending')) },
    { label: 'Failed at the gateway', value: some(gatewayRefunded(order, 'failed')) },
    { label: 'Still due', value: some(amountDue(order)) },
    { label: 'To refund', value: some(Math.max(0, -balanceDue(order)) + unpaid) },
  ];
  return (
    <Panel
      title="Payment"
      description={unpaid > 0 ? INBOX_KINDS.refund : paymentStatus(order)}
      actions={<Steps steps={moneySteps(order)} />}
    >
      <Facts facts={facts} />
    </Panel>
  );
}

function OrderView(found: Output<'console.order'>): ReactNode {
  const { order, company, sellerAccountId, waiting, faults } = found;
  const [steps, due, seller] = [sellersSteps(order), dueDay(order), sellerName(order.seller)];
  const send = ({ name, details }: Answer): Promise<void> =>
    callDesk('console.send', { name, input: { ...details, order: order.id } });
  const parties = [
    { label: 'Company', value: <Link to={consoleCompanyRoute(company.id)}>{company.name}</Link> },
    { label: 'Buyer', value: order.placedBy.name },
    { label: 'Email', value: order.placedBy.email },
    { label: 'Mobile', value: order.placedBy.phone && formatMobile(order.placedBy.phone) },
    {
      label: 'Seller',
      value: sellerAccountId ? (
        <Link to={sellerReviewRoute(sellerAccountId)}>{seller}</Link>
      ) : (
        seller
      ),
    },
    { label: 'Delivery due', value: due && formatDay(due) },
  ];
  return (
    <Page
      crumbs={[{ label: 'Inbox', to: CONSOLE_ROUTE }, { label: order.poNumber }]}
      title={
        <Row gap={3}>
          {order.poNumber} <StatusBadge order={order} />
        </Row>
      }
      description={`${formatDateTime(order.placedAt)} · ${order.id}`}
    >
      {faults.length > 0 && (
        <Notice tone="danger" title="Part of this order cannot be read">
          {faults.join('; ')}
        </Notice>
      )}
      {waiting.map((entry) => (
        <Waiting key={entry.id} entry={entry} />
      ))}
      <Columns
        side={
          <>
            <Panel title="Parties">
              <Facts facts={parties} />
            </Panel>
            <Panel title="Price Summary">
              <Amounts label="Price Summary" rows={totalRows(order, 'After points')} />
            </Panel>
          </>
        }
      >
        <AnswerPanels order={order} by="operator" send={send} />
        <MoneyPanel order={order} />
        {steps.length > 0 && (
          <Panel
            title="Next steps"
            description={
              sellerAccountId
                ? 'This seller has an account in the app. Step in only where it cannot act.'
                : 'This seller has no account in the app, so you record its steps.'
            }
          >
            <Steps steps={steps} />
          </Panel>
        )}
        <ShipmentsPanel order={order} />
        <ItemsPanel order={order} />
        <DetailsPanel order={order} referenceLabel="Order reference" />
        <TimelinePanel order={order} />
      </Columns>
    </Page>
  );
}

export function OrderPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('console.order', { id })}>{(found) => <OrderView {...found} />}</Loaded>
  );
}
