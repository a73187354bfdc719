// A webhook, the job and a buyer's check all do the same: ask the gateway how things stand. So it
// does not matter how often, how late or in what order they come.
import { z } from 'zod';
import { keyField } from '../../domain/fields.ts';
import { SETTINGS } from '../../marketplace/paths.ts';
import { lockCompany } from '../company/members.ts';
import type { Job, Transact } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { followLinks } from './links.ts';
import { LINKS, linksOf, WAITING, type CheckoutPlace } from './records.ts';
import { followRefunds } from './refunds.ts';

/** Lock the company first. Tells whether a payment was found. */
export async function reconcile(
  work: Work,
  place: CheckoutPlace,
  named?: string,
): Promise<boolean> {
  const { companyId, checkoutId } = place;
  const found = await followLinks(work, place, named);
  const waits =
    (await followRefunds(work, place, named)) ||
    (await linksOf(work, checkoutId)).some(({ isOpen }) => isOpen);
  work.write({ [`${WAITING}/${checkoutId}`]: waits ? companyId : null });
  return found;
}

async function settle(transact: Transact, place: CheckoutPlace, named?: string): Promise<void> {
  const found = await transact(async (work) => {
    await lockCompany(work, place.companyId);
    return reconcile(work, place, named);
  });
  // What was not due is refunded at once.
  if (found) await settle(transact, place);
}

/** Tells desks whether there is a gateway, which only the host knows. */
export async function announceGateway(work: Work): Promise<void> {
  const mode = work.gateway && (work.gateway.isTest ? 'test' : 'live');
  if ((await work.settings()).gateway !== mode) work.write({ [`${SETTINGS}/gateway`]: mode });
}

export const askGateway: Job = async (transact) => {
  await transact(announceGateway);
  const waiting = await transact(async (work) => (work.gateway ? work.read(WAITING) : null));
  const faults: unknown[] = [];
  const checkouts = z.record(z.string(), z.string()).parse(waiting ?? {});
  // The jobs that follow must have their turn too.
  const time = AbortSignal.timeout(120_000);
  for (const [checkoutId, companyId] of Object.entries(checkouts)) {
    if (time.aborted) break;
    await settle(transact, { companyId, checkoutId }).catch((error: unknown) => faults.push(error));
  }
  if (faults.length > 0) throw new AggregateError(faults, 'The gateway could not be asked.');
};

const ours = z.object({
  entity: z.object({
    notes: z.object({ companyId: keyField, checkoutId: keyField }),
    reference_id: z.string().nullish(),
    receipt: z.string().nullish(),
  }),
});
const eventSchema = z.object({
  payload: z.object({ payment_link: ours.optional(), refund: ours.optional() }),
});

/** Gives the HTTP status. Where it throws, the host answers 500, and the gateway sends it again. */
export async function hearWebhook(
  transact: Transact,
  body: Buffer,
  signature: string | undefined,
): Promise<number> {
  if (!(await transact(async ({ gateway }) => gateway?.hasSigned(body, signature)))) return 401;
  const { payload } = eventSchema.safeParse(JSON.parse(body.toString())).data ?? {};
  const entity = (payload?.payment_link ?? payload?.refund)?.entity;
  // The account may have other business, and other events switched on.
  if (entity && (await transact((work) => work.read(`${LINKS}/${entity.notes.checkoutId}`))))
    await settle(transact, entity.notes, entity.reference_id ?? entity.receipt ?? undefined);
  return 200;
}
