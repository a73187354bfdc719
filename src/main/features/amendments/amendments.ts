import { checkAmendmentMove, withdrawalId } from '../../../domain/amendments/amendment.ts';
import { revise } from '../../../domain/amendments/revise.ts';
import {
  checkedChanges,
  checkGoods,
  checkPayable,
  quantityChanges,
  shipToOf,
} from '../../../domain/amendments/terms.ts';
import type { amendmentCalls } from '../../../domain/api/amendments.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import type { Order } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { newTrackingId } from '../../../marketplace/register-record.ts';
import { settingsOf } from '../app/app.ts';
import { finderIn } from '../checkout/price-cart.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { requireSentOrder } from '../orders/read-orders.ts';
import type { AboutOrder } from '../orders/request-commands.ts';
import { askToAmend, withdrawAmendment } from './commands.ts';

function about(desk: Pick<DeskContext, 'sync'>, { id, poNumber }: Order): AboutOrder {
  const company = requireCompany(desk);
  if (!may(company.role, 'order'))
    throw new Refusal('forbidden', 'Your role cannot amend orders. Ask a buyer in your company.');
  return { companyId: company.id, orderId: id, poNumber };
}

export const amendments: Feature<Handlers<typeof amendmentCalls>> = {
  commands: [askToAmend, withdrawAmendment],
  open: (desk) => ({
    'orders.amend'({ orderId, basedOn, lines, siteId, reason }) {
      const order = requireSentOrder(desk, orderId);
      const place = about(desk, order);
      if (order.revision !== basedOn)
        throw new Refusal(
          'conflict',
          `The order is at revision ${order.revision} now. Look at it again.`,
        );
      const site = requireCompany(desk).sites.find(({ id }) => id === siteId);
      if (siteId !== null && !site)
        throw new Refusal('not-found', 'This is no longer one of the company’s sites.', 'siteId');
      const shipTo = site ? shipToOf(site) : null;
      const changes = checkedChanges(order, { lines, shipTo }, desk.link.now());
      const after = revise(order, changes);
      checkGoods(quantityChanges(order, after), finderIn(desk.catalogue));
      checkPayable(order, after, settingsOf(desk));

      const id = newTrackingId('amendment');
      const revision = (order.amendments.at(-1)?.revision ?? 0) + 1;
      const seen = { basedOn, total: after.totals.total, reason: reason || null };
      desk.sync.outbox.add(askToAmend, { ...place, ...changes, ...seen, id, revision }, id);
      return { id };
    },
    'orders.withdrawAmendment'({ orderId, id }) {
      const order = requireSentOrder(desk, orderId);
      const place = about(desk, order);
      const amendment = order.amendments.find((each) => each.id === id);
      if (!amendment) throw new Refusal('not-found', `${order.poNumber} has no such amendment.`);
      checkAmendmentMove(amendment, 'withdraw');
      const { revision } = amendment;
      desk.sync.outbox.add(withdrawAmendment, { ...place, id, revision }, withdrawalId(id));
    },
  }),
};
