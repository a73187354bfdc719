import type { Handlers } from '../../../domain/api/call.ts';
import type { documentCalls } from '../../../domain/api/finance.ts';
import { isoDate } from '../../../domain/dates.ts';
import { readableCode } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { receiptPath } from '../../../marketplace/after-sales-updates.ts';
import { profileOf } from '../account/profile.ts';
import { settingsOf } from '../app/app.ts';
import { earlierRevision } from '../amendments/earlier-revision.ts';
import { readCart } from '../cart/read-cart.ts';
import { requireOrderable } from '../checkout/prepare.ts';
import { priceCart } from '../checkout/price-cart.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { withItemCodes } from '../items/read-items.ts';
import { findOrder } from '../orders/read-orders.ts';
import { requireStationery } from '../series/series.ts';
import { makeFile } from './make-file.ts';
import type { Letterhead } from './page.ts';
import type { PurchaseOrderJob } from './purchase-order.ts';

export function letterheadOf(desk: Pick<DeskContext, 'notes' | 'sandbox'>): Letterhead {
  return { marketplace: settingsOf(desk).name, sandbox: desk.sandbox };
}

function purchaseOrderOf(
  desk: DeskContext,
  id: string,
  revision?: number,
): { title: string; job: PurchaseOrderJob } {
  desk.sync.session.require();
  const order = findOrder(desk, id);
  if (!order) throw new Refusal('not-found', 'Order not found.');
  const earlier = earlierRevision(desk, order, revision);
  return {
    title: earlier?.title ?? order.poNumber,
    job: {
      order: withItemCodes(desk, [earlier?.order ?? order])[0]!,
      supersededBy: earlier ? order.revision : undefined,
      stationery: order.unsent || order.edition ? requireStationery(desk, order.edition) : null,
      ...letterheadOf(desk),
    },
  };
}

export const documents: Feature<Handlers<typeof documentCalls>> = {
  open: (desk) => ({
    'documents.purchaseOrder': ({ id, revision }) => {
      const { title, job } = purchaseOrderOf(desk, id, revision);
      return makeFile('purchase-order', title, job);
    },
    'documents.purchaseOrders': ({ ids }) => {
      const jobs = [...new Set(ids)].map((id) => purchaseOrderOf(desk, id).job);
      return makeFile('purchase-orders', `Purchase orders ${isoDate(desk.link.now())}`, jobs);
    },
    'documents.goodsReceipt': ({ orderId, id }) => {
      const companyId = requireCompany(desk).id;
      const order = findOrder(desk, orderId);
      const receipt = order?.receipts.find((each) => each.id === id);
      if (!order || !receipt) throw new Refusal('not-found', 'There is no such goods receipt.');
      const isSent = desk.sync.confirmed.has(receiptPath({ companyId, orderId }, id));
      return makeFile('goods-receipt', receipt.number ?? `Receipt for ${order.poNumber}`, {
        order: withItemCodes(desk, [order])[0]!,
        receipt,
        isSent,
        logo: !isSent || receipt.edition ? requireStationery(desk, receipt.edition).logo : null,
        ...letterheadOf(desk),
      });
    },
    'documents.quotation': ({ siteId, gstin, reference, costCentre }) => {
      const company = requireCompany(desk);
      const cart = readCart(desk);
      requireOrderable(cart);
      const choices = { siteId: siteId ?? company.sites[0]?.id ?? null, gstin, usePoints: false };
      const { pricing, site, billTo } = priceCart(desk, cart, company, choices);
      if (!billTo) {
        throw new Refusal(
          'invalid',
          'The GST depends on the registration that is billed. Choose it in the Shipping step first.',
        );
      }
      const at = desk.link.now();
      const number = `QT-${isoDate(at).replaceAll('-', '')}-${readableCode(5)}`;
      return makeFile('quotation', number, {
        ...letterheadOf(desk),
        number,
        at,
        pricing,
        billTo,
        shipTo: site && { ...site, siteId: site.id },
        preparedBy: profileOf(desk)?.name ?? null,
        reference,
        costCentre,
      });
    },
  }),
};
