import type { Handlers } from '../../../domain/api/call.ts';
import type { receiptCalls } from '../../../domain/api/receipts.ts';
import { pushKey } from '../../../domain/ids.ts';
import { claimsToWithdraw } from '../../../domain/receipt-claims.ts';
import { countsOf, type Receipt } from '../../../domain/receipt.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { requireCompany } from '../company/read-company.ts';
import type { Feature } from '../feature.ts';
import { receiptPath, receiptUpdates } from '../../../marketplace/after-sales-updates.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import { findOrder } from '../orders/read-orders.ts';
import type { AboutOrder } from '../orders/request-commands.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { goodsToReceive, listReceived, RECEIVED_TABLES } from './received-orders.ts';

type Recorded = AboutOrder & { receipt: Omit<Receipt, 'at'>; withdraws?: string[] };

const recordReceipt: OfficeKind<Recorded> = {
  name: 'receipts.record',
  about: ({ orderId, receipt }) => [orderId, receipt.id],
  topics: ['orders'],
  describe: ({ poNumber }) => `Goods receipt for ${poNumber}`,
  intent: ({ companyId, orderId, receipt, withdraws }) => {
    const { id, shipmentId, note, countedAt, items } = receipt;
    const faults = items.filter(({ short, damaged }) => short + damaged > 0);
    return {
      name: 'receipts.record',
      input: { companyId, orderId, id, shipmentId, note, faults, withdraws, countedAt },
    };
  },
  preview: ({ receipt, ...about }, { uid }) => receiptUpdates(about, receipt, uid),
  proof: ({ receipt, ...about }) => receiptPath(about, receipt.id),
};

export const receipts: Feature<Handlers<typeof receiptCalls>> = {
  projections: [RECEIVED_TABLES],
  piles: goodsToReceive,
  commands: [recordReceipt],
  open: (desk) => ({
    'receipts.record': ({ orderId, shipmentId, note, faults, withdraws }) => {
      const company = requireCompany(desk);
      if (!may(company.role, 'receiveGoods'))
        throw new Refusal('forbidden', 'Finance checks goods receipts, and records none.');
      const order = findOrder(desk, orderId);
      if (!order) throw new Refusal('not-found', 'There is no such shipment.');
      const { data, session } = desk.sync;
      const receipt = {
        id: pushKey(),
        shipmentId,
        name: membersOf(data, company.id).find(({ uid }) => uid === session.uid)!.name,
        note: note || null,
        countedAt: desk.link.now(),
        items: countsOf(order, shipmentId, faults),
      };
      desk.sync.outbox.add(recordReceipt, {
        companyId: company.id,
        orderId,
        poNumber: order.poNumber,
        receipt,
        withdraws: claimsToWithdraw(order, receipt, withdraws).map(({ id }) => id),
      });
    },
    'receipts.list': (query) => listReceived(desk, query),
  }),
};
