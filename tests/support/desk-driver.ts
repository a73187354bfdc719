import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '../../src/domain/api/call.ts';
import type { CallName, Input, Output } from '../../src/domain/api/index.ts';
import { Refusal } from '../../src/domain/refusal.ts';
import { SANDBOX_ACCOUNTS } from '../../src/domain/sandbox-accounts.ts';

export const SITE = {
  id: 'primary',
  name: 'Pune plant',
  receiver: 'Stores',
  phone: '9800000000',
  address: {
    street: 'Plot 4, MIDC',
    city: 'Pune',
    state: '27',
    pincode: '411026',
    country: 'India',
  },
  gstin: null,
};

/** Details that no other test of the run has used, as they all share one sandbox. */
export function newBuyer() {
  const digits = String(randomInt(1e9)).padStart(9, '0');
  return {
    person: { name: 'Sample Buyer', email: `buyer${digits}@example.com`, phone: `8${digits}` },
    business: { companyName: 'Sample Works', gstin: '27AAPFU0939F1ZV' },
  };
}

/** Arranges what a journey or a screen's test is not about, by calling the desk as its window does. */
export abstract class DeskDriver {
  protected abstract send(name: string, input: unknown): Promise<Result>;
  /** Milliseconds between two looks at something that is awaited. */
  protected abstract readonly interval: number;

  async call<Name extends CallName>(name: Name, input?: Input<Name>): Promise<Output<Name>> {
    const result = await this.send(name, input);
    if (!result.ok) throw new Refusal(result.error.code, `${name}: ${result.error.message}`);
    return result.value as Output<Name>;
  }

  async until(what: string, done: () => Promise<unknown>) {
    const deadline = Date.now() + 90_000;
    while (!(await done())) {
      if (Date.now() > deadline) throw new Error(`Still waiting for ${what}.`);
      await sleep(this.interval);
    }
  }

  catalogueSynced() {
    const isCurrent = async () => (await this.call('catalogue.progress')).phase === 'current';
    return this.until('the catalogue', isCurrent);
  }

  /** Waits until the marketplace has every change. */
  allSent() {
    return this.until('the outbox', async () => (await this.call('app.status')).waiting === 0);
  }

  /** Registers and signs in a buyer with a company of their own. */
  async registerBuyer(buyer = newBuyer()) {
    const otp = await this.#otp(buyer.person.phone);
    await this.call('account.register', { ...buyer, proof: { method: 'otp', otp } });
    return buyer;
  }

  async logIn(phone: string) {
    await this.call('account.login', { method: 'otp', otp: await this.#otp(phone) });
  }

  /** A sample account is shared by all tests: one that changes its cart or orders should register. */
  async logInAsSample(uid = SANDBOX_ACCOUNTS.demo.uid) {
    await this.call('account.login', { method: 'sample', uid });
  }

  /** Adds newly listed products, as soon as the desk has them all. */
  async addToCart(products: { productKey: string }[], quantity = 1, size: string | null = null) {
    const key = products.at(-1)!.productKey;
    await this.until('the products', () => this.call('catalogue.product', { key }));
    const items = products.map(({ productKey }) => ({ productKey, size, quantity }));
    const { skipped } = await this.call('cart.add', { items });
    if (skipped.length > 0) throw new Error(`Not added: ${JSON.stringify(skipped)}`);
  }

  /** Orders the cart to `SITE`, by Cash on Delivery unless told otherwise. */
  async checkOut(choices: Partial<Input<'checkout.place'>> = {}) {
    const { checkoutId, payable } = await this.call('checkout.price', { siteId: SITE.id });
    const terms = { siteId: SITE.id, payment: { method: 'cod' } as const, ...choices };
    await this.call('checkout.place', { ...terms, checkoutId, expectedPayable: payable });
    return { orderId: `${checkoutId}-1`, payable };
  }

  async #otp(phone: string) {
    return (await this.call('account.sendOtp', { phone })).sandboxCode!;
  }
}
