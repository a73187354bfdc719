// The part of Razorpay's API that the office uses. Not through its SDK, which has a fixed host, no
// timeout, and no way to send a refund's idempotency key.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { Paise } from '../../domain/money.ts';
import { Refusal } from '../../domain/refusal.ts';

const PATIENCE = 15_000;
const PAGE_SIZE = 100;

export interface RazorpayAccount {
  origin: string;
  keyId: string;
  keySecret: string;
  webhookSecret: string;
}

const linkSchema = z.object({
  id: z.string(),
  status: z.enum(['created', 'partially_paid', 'paid', 'expired', 'cancelled']),
  short_url: z.url(),
  payments: z
    .array(z.object({ payment_id: z.string(), amount: z.coerce.number(), status: z.string() }))
    .nullish(),
});
export type PaymentLink = z.output<typeof linkSchema>;

const refundSchema = z.object({
  id: z.string(),
  payment_id: z.string(),
  amount: z.int(),
  receipt: z.string().nullish(),
  status: z.enum(['pending', 'processed', 'failed']),
});
export type RazorpayRefund = z.output<typeof refundSchema>;

const disputeSchema = z.object({
  id: z.string(),
  payment_id: z.string(),
  amount: z.int(),
  /** 0 until it is lost. */
  amount_deducted: z.int(),
  /** In seconds. */
  respond_by: z.int().nullish(),
  status: z.string(),
});
export type Dispute = z.output<typeof disputeSchema>;

const errorSchema = z.object({ error: z.object({ description: z.string() }) });

interface Wanted {
  /** Unique, of at most 40 characters. Asking again under it makes nothing new. */
  reference: string;
  amount: Paise;
  /** They come back in webhooks. */
  notes: Record<string, string>;
}

/** The gateway understood the request and will not do it. After any other failure, ask again. */
export class GatewayRefusal extends Refusal {
  readonly reason: string;

  constructor(reason: string) {
    super('conflict', `The payment gateway refused: ${reason}`);
    this.reason = reason;
  }
}

export function signatureOf(body: Uint8Array | string, secret: string): string {
  return createHmac('sha256', secret).update(body).digest('hex');
}

export class Razorpay {
  readonly #account: () => RazorpayAccount;

  /** The account is read at each use, as a host learns its secrets only once it runs. */
  constructor(account: () => RazorpayAccount) {
    this.#account = account;
  }

  /** It moves no money. */
  get isTest(): boolean {
    return this.#account().keyId.startsWith('rzp_test_');
  }

  /** `body` must be the bytes as they arrived. */
  hasSigned(body: Uint8Array, signature = ''): boolean {
    const { webhookSecret } = this.#account();
    const [right, given] = [Buffer.from(signatureOf(body, webhookSecret)), Buffer.from(signature)];
    return webhookSecret !== '' && right.length === given.length && timingSafeEqual(right, given);
  }

  /** The link with this reference, which is made if there is none. It may have ended since. */
  async linkFor(wanted: Wanted & { description: string; expiresAt: number }): Promise<PaymentLink> {
    const { reference, amount, notes, description, expiresAt } = wanted;
    try {
      return await this.#ask(linkSchema, 'payment_links', {
        amount,
        currency: 'INR',
        accept_partial: false,
        description,
        notes,
        reference_id: reference,
        expire_by: Math.floor(expiresAt / 1000),
        notify: { sms: false, email: false },
      });
    } catch (error) {
      if (!(error instanceof GatewayRefusal)) throw error;
      const { payment_links: same } = await this.#ask(
        z.object({ payment_links: z.array(linkSchema) }),
        `payment_links?reference_id=${encodeURIComponent(reference)}`,
      );
      if (!same[0]) throw error;
      return same[0];
    }
  }

  link(id: string): Promise<PaymentLink> {
    return this.#ask(linkSchema, `payment_links/${id}`);
  }

  /** Gives the link as it is afterwards: the buyer may have been quicker. */
  async cancelLink(id: string): Promise<PaymentLink> {
    try {
      return await this.#ask(linkSchema, `payment_links/${id}/cancel`, {});
    } catch (error) {
      if (!(error instanceof GatewayRefusal)) throw error;
      return this.link(id);
    }
  }

  refundsOf(payment: string): Promise<RazorpayRefund[]> {
    return this.#all(refundSchema, `payments/${payment}/refunds?`);
  }

  /** Of any of the account's payments. */
  refundsSince(time: number): Promise<RazorpayRefund[]> {
    return this.#all(refundSchema, `refunds?from=${Math.floor(time / 1000)}&`);
  }

  /** The API cannot list those of one payment. */
  disputes(): Promise<Dispute[]> {
    return this.#all(disputeSchema, 'disputes?');
  }

  refund(payment: string, { reference, amount, notes }: Wanted): Promise<RazorpayRefund> {
    const once = { 'x-refund-idempotency': reference };
    const body = { amount, notes, receipt: reference };
    return this.#ask(refundSchema, `payments/${payment}/refund`, body, once);
  }

  async #all<T>(item: z.ZodType<T>, query: string): Promise<T[]> {
    const page = z.object({ items: z.array(item) });
    const all: T[] = [];
    for (;;) {
      const { items } = await this.#ask(page, `${query}count=${PAGE_SIZE}&skip=${all.length}`);
      all.push(...items);
      if (items.length < PAGE_SIZE) return all;
    }
  }

  async #ask<T>(schema: z.ZodType<T>, path: string, body?: object, headers = {}): Promise<T> {
    const { origin, keyId, keySecret } = this.#account();
    const response = await fetch(`${origin}/v1/${path}`, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      headers: {
        authorization: `Basic ${btoa(`${keyId}:${keySecret}`)}`,
        'content-type': 'application/json',
        ...headers,
      },
      signal: AbortSignal.timeout(PATIENCE),
    }).catch(() => null);
    const answer: unknown = await response?.json().catch(() => undefined);
    if (response?.ok && answer !== undefined) return schema.parse(answer);
    const reason = errorSchema.safeParse(answer).data?.error.description;
    if (response?.status === 400 && reason) throw new GatewayRefusal(reason);
    const fault = reason ? `cannot be used now (${reason})` : 'did not answer';
    throw new Refusal('unavailable', `The payment gateway ${fault}. Try again shortly.`);
  }
}
