// A webhook, the job and a buyer's check all do the same: ask the gateway how things stand. So it
// does not matter how often, how late or in what order they come.
import { z } from 'zod';
import { DAY } from '../../domain/dates.ts';
import { keyField } from '../../domain/fields.ts';
import { SETTINGS } from '../../marketplace/paths.ts';
import { lockCompany } from '../company/members.ts';
import type { Job, Transact } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { followLinks } from './links.ts';
import { LINKS, linksOf, PAYMENTS, WAITING, type CheckoutPlace } from './records.ts';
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

const placeSchema = z.object({ companyId: keyField, checkoutId: keyField });
const paymentRecord = placeSchema.extend({ seen: z.record(z.string(), z.string()).default({}) });

/** Null for a payment of the account's other business. */
async function recorded(
  transact: Transact,
  payment: string,
): Promise<z.output<typeof paymentRecord> | null> {
  const stored = await transact((work) => work.read(`${PAYMENTS}/${payment}`));
  return paymentRecord.safeParse(stored).data ?? null;
}

const LOOK_BACK = 3 * DAY;

/** Finds the dashboard's refunds and the chargebacks whose webhooks were lost. */
export const askForReversals: Job = async (transact) => {
  const { gateway, now } = await transact(async ({ gateway, now }) => ({ gateway, now }));
  if (!gateway) return;
  const all = [...(await gateway.refundsSince(now - LOOK_BACK)), ...(await gateway.disputes())];
  const faults: unknown[] = [];
  const time = AbortSignal.timeout(60_000);
  for (const { id, payment_id: payment, status } of all) {
    if (time.aborted) break;
    const known = await recorded(transact, payment);
    if (known && known.seen[id] !== status)
      await settle(transact, known, payment).catch((error: unknown) => faults.push(error));
  }
  if (faults.length > 0) throw new AggregateError(faults, 'The gateway could not be asked.');
};

const carried = z
  .object({
    entity: z.object({
      notes: placeSchema.optional().catch(undefined),
      reference_id: z.string().nullish(),
      payment_id: keyField.nullish(),
    }),
  })
  .optional();
const eventSchema = z.object({
  payload: z.object({ payment_link: carried, refund: carried, dispute: carried }),
});

/** Gives the HTTP status. Where it throws, the host answers 500, and the gateway sends it again. */
export async function hearWebhook(
  transact: Transact,
  body: Buffer,
  signature: string | undefined,
): Promise<number> {
  if (!(await transact(async ({ gateway }) => gateway?.hasSigned(body, signature)))) return 401;
  const { payload } = eventSchema.safeParse(JSON.parse(body.toString())).data ?? {};
  const entity = (payload?.payment_link ?? payload?.refund ?? payload?.dispute)?.entity;
  const payment = entity?.payment_id ?? undefined;
  const place = (payment && (await recorded(transact, payment))) || entity?.notes;
  // The account may have other business, and other events switched on.
  if (place && (await transact((work) => work.read(`${LINKS}/${place.checkoutId}`))))
    await settle(transact, place, entity?.reference_id ?? payment);
  return 200;
}
