import type { Handlers } from '../../../domain/api/call.ts';
import type { paymentCalls } from '../../../domain/api/payments.ts';
import { sumOf, type Paise } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import {
  amountDue,
  paidByTransfer,
  paidWithTransfer,
  TRANSFER_REFERENCES,
  type TransferMethod,
} from '../../../domain/payment.ts';
import { transferMethodFor } from '../../../domain/payment-limits.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { settingsOf } from '../app/app.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { referenceUpdates } from '../../../marketplace/after-sales-updates.ts';
import { findOrder } from './read-orders.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';

interface Transfer {
  companyId: string;
  orderIds: string[];
  reference: string;
  /** Each order's `declaredPaid`. An entry that an older version saved has none. */
  paid?: Record<string, Paise | null>;
}

const giveReference: OfficeKind<Transfer> = {
  name: 'payments.giveReference',
  topics: ['orders'],
  describe: ({ reference }) => `Give the payment reference ${reference}`,
  subject: ({ orderIds }) => orderIds.join(),
  intent: ({ companyId, orderIds, reference, paid: byOrder = {} }) => {
    const seen = Object.entries(byOrder).flatMap(([orderId, paid]) =>
      paid === null ? [] : { orderId, paid },
    );
    return { name: 'payments.giveReference', input: { companyId, orderIds, reference, seen } };
  },
  preview: ({ companyId, orderIds, reference, paid }) =>
    Object.fromEntries(
      orderIds.flatMap((orderId) =>
        Object.entries(
          referenceUpdates({ companyId, orderId }, reference, paid?.[orderId] ?? null),
        ),
      ),
    ),
};

function sent(order: Order | null): Order {
  if (!order || order.unsent)
    throw new Refusal('not-found', 'The marketplace does not have this order yet.');
  return order;
}

function checkedReference(
  desk: Pick<DeskContext, 'notes'>,
  orders: Order[],
  typed: string,
): string {
  const chosen = orders[0]!.payment!.method as TransferMethod;
  const method = transferMethodFor(chosen, sumOf(orders, amountDue), settingsOf(desk));
  const { data, error } = TRANSFER_REFERENCES[method].safeParse(typed);
  if (error) throw new Refusal('invalid', error.issues[0]!.message, 'reference');
  return data;
}

export const paymentReference: Feature<
  Handlers<Pick<typeof paymentCalls, 'payments.giveReference'>>
> = {
  commands: [giveReference],
  open: (desk) => ({
    'payments.giveReference': ({ orderIds, reference: typed }) => {
      const companyId = requireCompany(desk).id;
      const orders = orderIds.map((id) => paidByTransfer(sent(findOrder(desk, id))));
      const reference = checkedReference(desk, orders, typed);
      const paid = Object.fromEntries(orders.map((order) => [order.id, paidWithTransfer(order)]));
      desk.sync.outbox.add(giveReference, { companyId, orderIds, reference, paid });
    },
  }),
};
