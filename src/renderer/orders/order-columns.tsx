import { Eye, LifeBuoy, Star, Truck, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { OrderRow } from '../../domain/api/orders.ts';
import { formatDate, parseIsoDate } from '../../domain/dates.ts';
import { formatCount, formatRupees } from '../../domain/money.ts';
import type { OrderStatus } from '../../domain/order.ts';
import { orderRoute, sellerTicketRoute } from '../../domain/routes.ts';
import { ReorderButton } from '../lists/reorder.tsx';
import { useWaitingChanges } from '../outbox/use-changes-to.ts';
import { actionsColumn, type Column } from '../tables/index.ts';
import { Badge, ButtonLink, Muted } from '../ui/index.ts';
import { DELIVERED_ANCHOR, STATUS_LABELS, UNSENT_LABELS } from './labels.ts';
import { StatusBadge, UnsentBadge } from './status-badge.tsx';

const REPRICED = "Priced from today's catalogue";

const NEXT_STEPS: Partial<Record<OrderStatus, string>> = {
  OnHold: 'Seller to accept',
  Pending: 'Seller to pack',
  ReadyToShip: 'Seller to ship',
  Shipped: 'On its way',
};

function nextStep({ status, unsent, remark, payment, toPay, refunded }: OrderRow): string {
  if (status === 'Unsent') return unsent === 'waiting' ? 'To be sent' : 'You to decide';
  if (remark === 'cancelling') return 'Asked to cancel';
  if (toPay > 0) return `Pay ${formatRupees(toPay)}`;
  if (remark === 'partly') return 'Partly delivered';
  if (remark === 'received') return 'Goods received';
  if (remark === 'part-received') return 'Part received';
  if (status === 'Delivered' && payment === 'On credit') return payment;
  return NEXT_STEPS[status] ?? (refunded > 0 ? 'Refund made' : '');
}

function Status({ status, unsent, late, dueDay }: OrderRow): ReactNode {
  if (status === 'Unsent') return <UnsentBadge state={unsent!} />;
  return (
    <>
      <StatusBadge order={{ status, unsent: null }} />{' '}
      {late && (
        <Badge tone="danger" title={`Promised for ${formatDate(parseIsoDate(dueDay!)!)}`}>
          Late
        </Badge>
      )}
    </>
  );
}

function Remark(row: OrderRow): ReactNode {
  const isWaiting = useWaitingChanges(row.id).length > 0;
  if (isWaiting) return <Muted>Change not sent yet</Muted>;
  // Their badges say it all.
  if (row.late || row.status === 'Unsent') return null;
  return <Muted>{nextStep(row)}</Muted>;
}

function Action({ id, status }: OrderRow): ReactNode {
  const page = orderRoute(id);
  const link = (label: string, icon: LucideIcon, to: string): ReactNode => (
    <ButtonLink size="sm" variant="ghost" aria-label={label} title={label} icon={icon} to={to} />
  );
  if (status === 'Unsent') return link('View order', Eye, page);
  if (status === 'Delivered') return link('Rate & Review', Star, page + DELIVERED_ANCHOR);
  if (status === 'Cancelled') return link('Help', LifeBuoy, sellerTicketRoute(id));
  return link('Track', Truck, page);
}

const EXPORTED: Column<OrderRow>[] = [
  { id: 'reference', title: 'Reference', value: ({ reference }) => reference },
  { id: 'costCentre', title: 'Cost centre', value: ({ costCentre }) => costCentre },
  { id: 'buyer', title: 'Buyer', value: ({ buyer }) => buyer },
  { id: 'lines', title: 'Lines', type: 'number', value: ({ lineCount }) => lineCount },
  { id: 'due', title: 'Promised', type: 'date', value: (row) => parseIsoDate(row.dueDay ?? '') },
  { id: 'late', title: 'Late', value: ({ late }) => (late ? 'Late' : null) },
  { id: 'invoices', title: 'Invoices', value: ({ invoices }) => invoices },
  { id: 'payment', title: 'Payment', value: ({ payment }) => payment },
  { id: 'toPay', title: 'To pay now', type: 'amount', value: ({ toPay }) => toPay },
  { id: 'refunded', title: 'Refunded', type: 'amount', value: ({ refunded }) => refunded },
  { id: 'note', title: 'Note', value: ({ remark }) => (remark === 'repriced' ? REPRICED : null) },
];

export const ORDER_COLUMNS: Column<OrderRow>[] = [
  {
    id: 'poNumber',
    title: 'PO',
    value: ({ poNumber }) => poNumber,
    cell: ({ id, poNumber, reference }) => (
      <Link to={orderRoute(id)} title={reference ? `Reference ${reference}` : undefined}>
        {poNumber}
      </Link>
    ),
  },
  { id: 'placedAt', title: 'Date', type: 'date', value: ({ placedAt }) => placedAt },
  { id: 'seller', title: 'Seller', share: 40, value: ({ seller }) => seller },
  {
    id: 'goods',
    title: 'Goods',
    share: 60,
    value: ({ firstProduct, lineCount }) =>
      lineCount > 1 ? `${firstProduct} and ${formatCount(lineCount - 1)} more` : firstProduct,
  },
  { id: 'site', title: 'Site', value: ({ site }) => site },
  {
    id: 'status',
    title: 'Status',
    value: ({ status, unsent }) =>
      status === 'Unsent' ? UNSENT_LABELS[unsent!] : STATUS_LABELS[status],
    cell: (row) => (
      <>
        <Status {...row} /> <Remark {...row} />
      </>
    ),
  },
  { id: 'next', title: 'Next', hidden: true, value: nextStep },
  { id: 'beforeGst', title: 'Before GST', type: 'amount', value: ({ beforeGst }) => beforeGst },
  {
    id: 'total',
    title: 'Total',
    type: 'amount',
    value: ({ total }) => total,
    cell: ({ total, remark }) =>
      remark === 'repriced' ? (
        <span title={REPRICED}>about {formatRupees(total)}</span>
      ) : (
        formatRupees(total)
      ),
  },
  ...EXPORTED.map((column) => ({ ...column, hidden: true })),
  actionsColumn((row) => (
    <>
      <Action {...row} />
      <ReorderButton iconOnly source="order" id={row.id} name={row.poNumber} />
    </>
  )),
];
