// A stand-in for Razorpay, written from its documentation and SDK. It moves no money.
import { z } from 'zod';
import { readableCode } from '../../domain/ids.ts';
import { sumOf } from '../../domain/money.ts';
import { signatureOf, type RazorpayAccount } from '../../office/core/razorpay.ts';
import { HttpError } from '../http.ts';
import type { Records } from '../records.ts';

export const WEBHOOK_PATH = '/razorpay';
export const PAGE_PATH = '/test-gateway/';
const SHORTEST_LIFE_SECONDS = 15 * 60;
const ANSWER_SECONDS = 3 * 24 * 60 * 60;

/** How a payment on the test page can end. */
export const ENDINGS = {
  succeed: 'Succeed',
  fail: 'Fail',
  silent: 'Succeed, but send no webhook',
  unrefundable: 'Succeed, but fail its refunds',
} as const;
export type Ending = keyof typeof ENDINGS;

const amount = z.int().min(100, 'The amount must be at least INR 1.00');
const notes = z.record(z.string(), z.string()).default({});
const linkRequest = z.object({
  amount,
  currency: z.literal('INR').default('INR'),
  description: z.string().max(2048).default(''),
  reference_id: z.string().max(40).default(''),
  expire_by: z.int().default(0),
  notes,
});
const refundRequest = z.object({ amount, notes, receipt: z.string().nullable().default(null) });

export interface Link extends z.output<typeof linkRequest> {
  id: string;
  status: 'created' | 'paid' | 'expired' | 'cancelled';
  short_url: string;
  amount_paid: number;
  payments: { payment_id: string; plink_id: string; amount: number; status: 'captured' }[] | null;
}

interface Payment {
  id: string;
  amount: number;
  ending: Ending;
}

interface Refund extends z.output<typeof refundRequest> {
  id: string;
  entity: 'refund';
  payment_id: string;
  status: 'pending' | 'processed' | 'failed';
  created_at?: number;
}

interface Dispute {
  id: string;
  entity: 'dispute';
  payment_id: string;
  amount: number;
  amount_deducted: number;
  respond_by: number;
  status: 'open' | 'won' | 'lost';
}

const seconds = (): number => Math.floor(Date.now() / 1000);
const newId = (prefix: string): string => `${prefix}_${readableCode(14)}`;

function checked<T>(schema: z.ZodType<T>, request: unknown): T {
  const { data, error } = schema.safeParse(request);
  if (error) throw new HttpError(400, error.issues[0]!.message);
  return data;
}

export class TestGateway {
  readonly account: RazorpayAccount = {
    // The sandbox fills it in once it listens.
    origin: '',
    keyId: 'rzp_test_sandbox',
    keySecret: 'sandbox-key-secret',
    webhookSecret: 'sandbox-webhook-secret',
  };
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  createLink(request: unknown): Link {
    const wanted = checked(linkRequest, request);
    if (wanted.expire_by !== 0 && wanted.expire_by < seconds() + SHORTEST_LIFE_SECONDS)
      throw new HttpError(400, 'expire_by must be at least 15 minutes in the future');
    if (wanted.reference_id && this.links(wanted.reference_id).length > 0)
      throw new HttpError(400, 'A payment link with this reference_id already exists');
    const id = newId('plink');
    this.#save({ ...wanted, id, status: 'created', amount_paid: 0, payments: null });
    return this.link(id);
  }

  link(id: string): Link {
    const link = this.#get<Link>('plink', id);
    const hasExpired =
      link.status === 'created' && link.expire_by > 0 && link.expire_by < seconds();
    const status = hasExpired ? 'expired' : link.status;
    return { ...link, status, short_url: this.account.origin + PAGE_PATH + id };
  }

  links(reference: string | null): Link[] {
    return this.#all<Link>('plink')
      .filter((each) => reference === null || each.reference_id === reference)
      .map(({ id }) => this.link(id));
  }

  cancelLink(id: string): Link {
    const link = this.link(id);
    if (link.status !== 'created') throw new HttpError(400, `This link is ${link.status}`);
    return this.#save({ ...link, status: 'cancelled' });
  }

  /** The bank's answer. It is taken whatever has become of the link, as one can come late. */
  async pay(id: string, ending: Ending): Promise<void> {
    const link = this.link(id);
    const { amount } = link;
    const status = ending === 'fail' ? 'failed' : 'captured';
    const payment = { id: newId('pay'), entity: 'payment', amount, currency: 'INR', status };
    if (status === 'failed') return this.#tell('payment.failed', { payment });
    this.#save({ id: payment.id, amount, ending });
    const paid: Link = {
      ...link,
      status: 'paid',
      amount_paid: link.amount_paid + amount,
      payments: [
        ...(link.payments ?? []),
        { payment_id: payment.id, plink_id: id, amount, status },
      ],
    };
    this.#save(paid);
    if (ending !== 'silent') await this.#tell('payment_link.paid', { payment_link: paid, payment });
  }

  refundsOf(paymentId: string): Refund[] {
    const { id } = this.#get<Payment>('pay', paymentId);
    return this.#all<Refund>('rfnd').filter((each) => each.payment_id === id);
  }

  refund(paymentId: string, request: unknown, idempotencyKey: string | undefined): Refund {
    const wanted = checked(refundRequest, request);
    const asked = JSON.stringify([paymentId, wanted]);
    const key = `key_${idempotencyKey ?? readableCode(14)}`;
    const earlier = this.#find<{ asked: string; refund: string }>(key);
    if (earlier?.asked === asked) return this.#get('rfnd', earlier.refund);
    if (earlier) throw new HttpError(400, 'This idempotency key was used for another request');

    const gone = sumOf(this.refundsOf(paymentId), (it) => (it.status === 'failed' ? 0 : it.amount));
    if (gone + wanted.amount > this.#get<Payment>('pay', paymentId).amount)
      throw new HttpError(400, 'The refund amount is greater than the amount captured');
    const id = newId('rfnd');
    this.#save({ id: key, asked, refund: id });
    return this.#save({
      ...wanted,
      id,
      entity: 'refund',
      payment_id: paymentId,
      status: 'pending',
      created_at: seconds(),
    });
  }

  refundsSince(from: number): Refund[] {
    return this.#all<Refund>('rfnd').filter(({ created_at: at = 0 }) => at >= from);
  }

  disputes(): Dispute[] {
    return this.#all<Dispute>('disp');
  }

  /** The payer's bank disputes the whole of a payment, or decides that dispute. */
  async dispute(paymentId: string, status: Dispute['status']): Promise<void> {
    const { amount } = this.#get<Payment>('pay', paymentId);
    const dispute = this.#save<Dispute>({
      id: paymentId.replace('pay', 'disp'),
      entity: 'dispute',
      payment_id: paymentId,
      amount,
      amount_deducted: status === 'lost' ? amount : 0,
      respond_by: seconds() + ANSWER_SECONDS,
      status,
    });
    await this.#tell(`payment.dispute.${status === 'open' ? 'created' : status}`, { dispute });
  }

  /** The banks' answers to the refunds that are pending. */
  async finishRefunds(): Promise<void> {
    const finished = this.#all<Refund>('rfnd')
      .filter(({ status }) => status === 'pending')
      .map((refund) => {
        const { ending } = this.#get<Payment>('pay', refund.payment_id);
        return this.#save({
          ...refund,
          status: ending === 'unrefundable' ? 'failed' : 'processed',
        });
      });
    for (const refund of finished) await this.#tell(`refund.${refund.status}`, { refund });
  }

  /** Once only. The office's job makes up for one that is lost. */
  async #tell(event: string, entities: Record<string, object>): Promise<void> {
    const payload = Object.entries(entities).map(([name, entity]) => [name, { entity }] as const);
    const body = JSON.stringify({
      entity: 'event',
      event,
      contains: Object.keys(entities),
      created_at: seconds(),
      payload: Object.fromEntries(payload),
    });
    const headers = {
      'content-type': 'application/json',
      'x-razorpay-event-id': readableCode(14),
      'x-razorpay-signature': signatureOf(body, this.account.webhookSecret),
    };
    const url = this.account.origin + WEBHOOK_PATH;
    await fetch(url, { method: 'POST', headers, body }).catch(() => null);
  }

  #all<T>(prefix: string): T[] {
    const rows = this.#records.query.selectFrom('gateway').select('json');
    return this.#records
      .all(rows.where('id', 'like', `${prefix}%`))
      .map(({ json }) => JSON.parse(json) as T);
  }

  #find<T>(id: string): T | null {
    const rows = this.#records.query.selectFrom('gateway').select('json');
    const row = this.#records.first(rows.where('id', '=', id));
    return row ? (JSON.parse(row.json) as T) : null;
  }

  #get<T>(prefix: string, id: string): T {
    const found = id.startsWith(`${prefix}_`) ? this.#find<T>(id) : null;
    if (!found) throw new HttpError(400, 'The id provided does not exist');
    return found;
  }

  #save<const T extends { id: string }>(entity: T): T {
    const row = { id: entity.id, json: JSON.stringify(entity) };
    this.#records.run(this.#records.query.replaceInto('gateway').values(row));
    return entity;
  }
}
