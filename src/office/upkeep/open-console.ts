// Format 5 fills the operators' inbox, their directory, sellers' copies of orders and the names of
// cost centres.
import { isDatabaseKey } from '../../domain/ids.ts';
import { ENQUIRIES, enquiryRecord } from '../../marketplace/enquiry-record.ts';
import { ORDERS } from '../../marketplace/history.ts';
import { readOrder } from '../../marketplace/order-record.ts';
import { companyPath, ORDER_INDEX } from '../../marketplace/paths.ts';
import { readEach } from '../../marketplace/read-each.ts';
import { OPERATOR_QUEUE, REGISTER, registerRecord } from '../../marketplace/register-record.ts';
import { listIfAwaited } from '../bank/awaited.ts';
import { enterInDirectory } from '../console/directory.ts';
import { followOrder, followTicket } from '../console/follow.ts';
import type { Work } from '../core/work.ts';
import { enterEnquiry } from '../enquiries/enquiries.ts';
import { copyOrder } from '../seller-orders/copies.ts';
import { listCostCentres } from '../team/company.ts';

const PER_STEP = 100;

async function enterOrder(work: Work, id: string): Promise<void> {
  const companyId = await work.read(`${ORDER_INDEX}/${id}/companyId`);
  if (typeof companyId !== 'string' || !isDatabaseKey(companyId)) return;
  const raw = await work.read(companyPath(companyId, ORDERS, id));
  const order = readOrder(id, raw)?.order;
  if (!order) return;
  await copyOrder(work, companyId, id, raw);
  listIfAwaited(work, companyId, order);
  await followOrder(
    work,
    companyId,
    [undefined, order],
    order.payments.at(-1)?.at ?? order.placedAt,
  );
}

async function enterTicket(work: Work, id: string): Promise<void> {
  const request = registerRecord.safeParse(await work.read(`${REGISTER}/${id}`)).data;
  if (request?.kind === 'ticket') await followTicket(work, request.uid, id);
}

async function enterOldEnquiry(work: Work, id: string): Promise<void> {
  const enquiry = enquiryRecord.safeParse(await work.read(`${ENQUIRIES}/${id}`)).data;
  if (enquiry && !enquiry.closed) await enterEnquiry(work, id, enquiry, enquiry.at);
}

async function enterCompany(work: Work, id: string): Promise<void> {
  await enterInDirectory(work, 'Company', id);
  await listCostCentres(work, id);
}

/** By node, what is done with each of its keys. */
const STAGES: Record<string, (work: Work, key: string) => Promise<void>> = {
  [ORDER_INDEX]: enterOrder,
  [OPERATOR_QUEUE]: enterTicket,
  [ENQUIRIES]: enterOldEnquiry,
  Company: enterCompany,
  Seller: (work, id) => enterInDirectory(work, 'Seller', id),
};

async function keysAfter(work: Work, node: string, last: string): Promise<string[]> {
  // A page of these would hold all of their records.
  const isHeavy = node === 'Company' || node === 'Seller';
  const page = { orderBy: '$key', startAt: last || ' ', limitToFirst: PER_STEP + 1 };
  const keys = isHeavy
    ? await work.database.keys(node)
    : Object.keys((await work.database.get(node, page)) ?? {});
  return keys
    .filter((key) => key > last)
    .sort()
    .slice(0, PER_STEP);
}

/** Does the next few from `cursor` on, which is a node and a key in it. Gives the next, or null at the end. */
export async function openConsole(work: Work, cursor: string | null): Promise<string | null> {
  const nodes = Object.keys(STAGES);
  const [resumed = nodes[0]!, last = ''] = cursor?.split('/') ?? [];
  for (const node of nodes.slice(nodes.indexOf(resumed))) {
    const keys = await keysAfter(work, node, node === resumed ? last : '');
    await readEach(keys, (key) => STAGES[node]!(work, key));
    if (keys.length === PER_STEP) return `${node}/${keys.at(-1)}`;
  }
  return null;
}
