import { caseIn, caseStateAfter } from '../../domain/case-moves.ts';
import { refuses, stepsOf } from '../../domain/case-parties.ts';
import { CASE_STATES, nextCaseStates, type Case, type CaseState } from '../../domain/cases.ts';
import type { OrderDetails } from '../../domain/commands/operator-orders.ts';
import { Refusal } from '../../domain/refusal.ts';
import { pointsEarnedBy } from '../../domain/settlement.ts';
import { queueUpdates } from '../../marketplace/register-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { closeShort } from './fulfilment.ts';
import { refundExcess, refundGoods } from './money.ts';
import type { OrderDuty, OrderWork } from './order-work.ts';
import { refundReason } from '../../domain/case-refund.ts';

async function refund(work: OrderWork, item: Case): Promise<void> {
  const reason = refundReason(item);
  if (item.reason === 'duplicate-charge') return refundExcess({ reason })(work);
  if (!item.goods) return closeShort({ reason })(work);
  const items = [{ line: item.goods.line, quantity: item.goods.quantity }];
  const stillEarned = work.order.pointsEarned - pointsEarnedBy(work.order, items);
  await refundGoods(work, { items, reason, undelivered: false }, stillEarned);
}

function checkSellersStep(item: Case, state: CaseState, note: string | undefined): void {
  if (!stepsOf('seller', item).includes(state))
    throw new Refusal(
      'forbidden',
      `Only an operator can take ${item.id} to “${CASE_STATES[state]}” now.`,
    );
  if (refuses(item, state) && !note)
    throw new Refusal('invalid', 'Tell the buyer the reason.', 'note');
}

/** Takes a return or a claim to its next state. */
export function decideCase({
  id,
  state: wanted,
  note,
}: OrderDetails<'operator.decideCase'>): OrderDuty {
  return async (work) => {
    const item = caseIn(work.order, id);
    const state = caseStateAfter(work.order, item, wanted);
    const bySeller = work.by === 'seller';
    if (bySeller) checkSellersStep(item, state, note);
    if (state === 'Approved') work.set(`cases/${id}/raNumber`, id.replace(/^\w+/, 'RA'));
    if (state === 'Refunded') await refund(work, item);
    if (state === 'Replaced') await work.changeStock('take', [item.goods!]);

    work.append(`cases/${id}/steps`, {
      state,
      note: note ?? null,
      at: SERVER_TIME,
      ...(bySeller && { bySeller }),
    });
    if (nextCaseStates({ ...item, state }).length === 0) work.office.write(queueUpdates(id, false));
  };
}
