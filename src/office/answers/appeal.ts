import { caseIn } from '../../domain/case-moves.ts';
import { appealProblem } from '../../domain/case-parties.ts';
import type { CommandInput } from '../../domain/commands/index.ts';
import { Refusal } from '../../domain/refusal.ts';
import { queueUpdates } from '../../marketplace/register-record.ts';
import { SERVER_TIME } from '../../marketplace/rest.ts';
import { memberOrder } from '../company/member-order.ts';
import { actAsMember } from '../company/members.ts';
import type { Work } from '../core/work.ts';
import { doToOrder } from '../orders/order-work.ts';

export async function appeal(
  { id, reason, ...place }: CommandInput<'orders.appeal'>,
  office: Work,
): Promise<void> {
  await actAsMember(office, place.companyId);
  const { order } = await memberOrder(office, place);
  const item = caseIn(order, id);
  // As when it was asked for: finance may claim money back, but sends no goods back.
  if (item.kind === 'return') await actAsMember(office, place.companyId, 'order');
  const problem = appealProblem(order, item, office.now);
  if (problem) throw new Refusal('conflict', problem);
  await doToOrder(office, 'office', order.id, (work) => {
    work.append(`cases/${id}/steps`, { state: 'Appealed', note: reason, at: SERVER_TIME });
  });
  office.write(queueUpdates(id, true));
}
