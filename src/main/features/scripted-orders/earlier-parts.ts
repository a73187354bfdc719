// A list makes a checkout, or part, for each site and cost centre. Their ids follow from `--id`:
// the last part takes the key's own id, which so says that the list was finished, and those
// before it are numbered from 1.
import { createHash } from 'node:crypto';
import {
  approvalState,
  type ApprovalRequest,
  type ApprovalState,
} from '../../../domain/approval.ts';
import { newCheckoutId, readableCode } from '../../../domain/ids.ts';
import { linesOf, type Order, type OrderLine, type OrderTerms } from '../../../domain/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { approvalPath } from '../../../marketplace/approval-record.ts';
import { checkoutPath, orderIdOf } from '../../../marketplace/checkout-record.ts';
import { looseInteger } from '../../../marketplace/loose-values.ts';
import { readOrder } from '../../../marketplace/order-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import { approvalIn } from '../../../marketplace/read-approvals.ts';
import { readEach } from '../../../marketplace/read-each.ts';
import { readNodes, type Buyer } from './buyer.ts';

export interface Part {
  checkoutId: string;
  state: ApprovalState;
  terms: Pick<OrderTerms, 'shipTo' | 'billTo' | 'costCentre'>;
  lines: OrderLine[];
  orders: (Pick<Order, 'id' | 'poNumber' | 'status'> & { total: number })[];
  /** Null for what needed no approval. */
  request: ApprovalRequest | null;
}

/** One key of one company always gives the same checkouts, on any day and any computer. */
export function checkoutIdFor(
  companyId: string,
  key: string | undefined,
  part: number | 'last',
): string {
  if (key === undefined) return newCheckoutId(Date.now());
  // Before the company, where no key can spell it.
  const name = `${part === 'last' ? '' : `${part}\n`}${companyId}\n${key}`;
  const hash = createHash('sha256').update(name).digest();
  const digits = String(hash.readUInt32BE(8) % 1_000_000).padStart(6, '0');
  return `${digits}-${readableCode(8, hash)}`;
}

/** What the marketplace holds of this checkout, if anything. */
export async function readPart(buyer: Buyer, checkoutId: string): Promise<Part | null> {
  const { companyId, marketplace } = buyer;
  const placed = checkoutPath(companyId, checkoutId);
  const data = await readNodes(buyer, [placed, approvalPath(companyId, checkoutId)]);
  const count = looseInteger(data.get(`${placed}/orderCount`));
  const request = approvalIn(data, companyId, checkoutId);
  if (count === null) {
    if (!request) return null;
    const [state, lines] = [approvalState(request, false), linesOf(request)];
    return { checkoutId, state, terms: request.terms, lines, orders: [], request };
  }
  const ids = Array.from({ length: count }, (_, index) => orderIdOf(checkoutId, index));
  const orders = await readEach(ids, async (id) => {
    const stored = readOrder(id, await marketplace.rest.get(companyPath(companyId, 'Orders', id)));
    if (!stored) throw new Refusal('conflict', `This was ordered as ${id}, which cannot be read.`);
    return stored.order;
  });
  return {
    checkoutId,
    request,
    state: 'ordered',
    terms: orders[0]!,
    lines: orders.flatMap(({ lines }) => lines),
    orders: orders.map(({ id, poNumber, totals, status }) => ({
      id,
      poNumber,
      total: totals.total,
      status,
    })),
  };
}

/** What earlier runs with this key have sent. */
export async function earlierParts(
  buyer: Buyer,
  key: string | undefined,
): Promise<{ parts: Part[]; finished: boolean }> {
  if (key === undefined) return { parts: [], finished: false };
  const read = (part: number | 'last'): Promise<Part | null> =>
    readPart(buyer, checkoutIdFor(buyer.companyId, key, part));
  // First, so that a run beside this one cannot finish with parts that were not yet seen.
  const last = await read('last');
  const parts: Part[] = [];
  for (let part = await read(1); part; part = await read(parts.length + 1)) parts.push(part);
  return { parts: last ? [...parts, last] : parts, finished: last !== null };
}
