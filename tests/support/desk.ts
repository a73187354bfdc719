import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import type { DeskEvent } from '../../src/domain/api/call.ts';
import type { CallName, Input, Output } from '../../src/domain/api/index.ts';
import { pushKey } from '../../src/domain/ids.ts';
import { recordPath, type ProductRecord } from '../../src/domain/product-record.ts';
import { Refusal } from '../../src/domain/refusal.ts';
import { openDesk } from '../../src/main/desk.ts';
import type { Host } from '../../src/main/platform/host.ts';
import { fileVault } from '../../src/main/hosts/file-vault.ts';
import { productFieldUpdates, productUpdates } from '../../src/marketplace/catalogue-feed.ts';
import type { MarketplaceSource } from '../../src/main/platform/firebase/source.ts';
import type { TestSandbox } from './sandbox.ts';

export const GSTIN = { maharashtra: '27AAPFU0939F1ZV', karnataka: '29AABCR1718E1ZL' };

export const SITE = {
  id: 'primary',
  name: 'Primary',
  receiver: 'Stores',
  phone: '9800000000',
  address: {
    street: 'Plot 4, MIDC',
    city: 'Pune',
    state: '27',
    pincode: '411001',
    country: 'India',
  },
  gstin: null,
};

/** Retries `check` until it stops throwing. */
export function eventually<T>(check: () => T | Promise<T>) {
  return vi.waitFor(check, { timeout: 100_000, interval: 15 });
}

let people = 0;

export function newPerson() {
  people += 1;
  return {
    name: `Test Buyer ${people}`,
    email: `buyer${people}@example.com`,
    phone: `+9197${String(people).padStart(8, '0')}`,
  };
}

export type Person = ReturnType<typeof newPerson>;
export type TestDesk = ReturnType<typeof openTestDesk>;

/** A real desk in this process, on real SQLite in a temporary folder. */
export function openTestDesk(
  marketplace: MarketplaceSource,
  {
    dataDir = mkdtempSync(join(tmpdir(), 'wholesale-desk-')),
    timing = { retry: 20, patience: 5_000 },
    managed = {} as Host['managed'],
  } = {},
) {
  const log: string[] = [];
  const notices: Extract<DeskEvent, { type: 'notice' }>[] = [];
  const opened: string[] = [];
  const record = (message: string, error?: unknown) => void log.push(`${message} ${String(error)}`);
  const host = {
    log: { info: record, warn: record, error: record },
    vault: fileVault(dataDir),
    managed,
    openExternal: async (url: string) => void opened.push(url),
  };
  function start(source: MarketplaceSource) {
    const started = openDesk({ dataDir, marketplace: source, host, timing });
    started.subscribe((event) => event.type === 'notice' && notices.push(event));
    return started;
  }
  let desk = start(marketplace);

  async function call<Name extends CallName>(name: Name, input?: Input<Name>) {
    const result = await desk.call(name, input);
    if (!result.ok) throw new Refusal(result.error.code, result.error.message, result.error.field);
    return result.value as Output<Name>;
  }

  async function otpFor(phone: string) {
    return { method: 'otp', otp: (await call('account.sendOtp', { phone })).sandboxCode! } as const;
  }

  const until = (done: () => Promise<boolean>, what: string) =>
    eventually(async () => {
      if (!(await done()))
        throw new Error(`Still waiting for ${what}. Log:\n${log.slice(-5).join('\n')}`);
    });

  return {
    dataDir,
    log,
    notices,
    opened,
    call,
    otpFor,
    /** Registers a new buyer and company, with a primary site in Maharashtra. */
    async register(person = newPerson(), gstin = GSTIN.maharashtra) {
      const business = { companyName: 'Test Works', gstin };
      await call('account.register', { person, business, proof: await otpFor(person.phone) });
      await call('company.saveSite', SITE);
      const { uid } = (await call('account.session'))!;
      return { ...person, uid, companyId: (await call('company.get'))!.id };
    },
    logIn: async ({ phone }: Pick<Person, 'phone'>) => call('account.login', await otpFor(phone)),
    /** Waits until the catalogue has these products. */
    sees: (...products: Pick<ProductRecord, 'productKey'>[]) =>
      until(async () => {
        const pages = await Promise.all(
          products.map(({ productKey: key }) => call('catalogue.product', { key })),
        );
        return pages.every((page) => page !== null);
      }, 'the catalogue'),
    allSent: () => until(async () => (await call('app.status')).waiting === 0, 'the outbox'),
    goes: (state: 'online' | 'offline') =>
      until(async () => (await call('app.status')).connection === state, state),
    add: (
      { productKey }: Pick<ProductRecord, 'productKey'>,
      quantity = 1,
      size: string | null = null,
    ) => call('cart.add', { items: [{ productKey, size, quantity }] }),
    /** What Make Payment would send for the cart as it is, by Cash on Delivery to the primary site. */
    async paymentInput(choices: Partial<Input<'checkout.place'>> = {}) {
      const { checkoutId, payable } = await call('checkout.price', { siteId: SITE.id, ...choices });
      return {
        siteId: SITE.id,
        checkoutId,
        expectedPayable: payable,
        payment: { method: 'cod' } as const,
        ...choices,
      };
    },
    /** Returns the checkout's id once it is saved, which is before it is sent. */
    async checkOut(choices: Partial<Input<'checkout.place'>> = {}) {
      const input = await this.paymentInput(choices);
      const { outcome } = await call('checkout.place', input);
      if (outcome !== 'saved') throw new Error(`The checkout ended with ${outcome}.`);
      return input.checkoutId;
    },
    /** Closes the desk, runs `meanwhile`, and opens it again on the same folder. */
    async restart(source = marketplace, meanwhile: () => unknown = () => {}) {
      await desk.close();
      await meanwhile();
      desk = start(source);
    },
    async close() {
      await desk.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** The same marketplace's data, with the marketplace itself out of reach. */
export function unreachable(source: MarketplaceSource): MarketplaceSource {
  return { ...source, locate: () => Promise.reject(new Error('no network')) };
}

/** Lists an approved product at ₹100 with 18% GST from a seller in Maharashtra, unless told otherwise. */
export async function listProduct(sandbox: TestSandbox, fields: Partial<ProductRecord> = {}) {
  const productKey = pushKey();
  const product: ProductRecord = {
    productKey,
    productId: `SKU${productKey}`,
    productName: 'Test spanner',
    ...{ L1: 'Industrial', L2: 'Power Tools', L3: 'Spanners', L4: 'NA' },
    ...{ kPrice: 100, mrp: 125, inStock: 1000, gstRate: 18, gstNo: GSTIN.maharashtra },
    productAuth: true,
    createdDate: '2026-01-01T00:00:00.000Z',
    ...fields,
  };
  await sandbox.update(productUpdates(recordPath(product), product));
  return product;
}

export function changeProduct(
  sandbox: Pick<TestSandbox, 'update'>,
  product: ProductRecord,
  fields: Partial<ProductRecord>,
) {
  return sandbox.update(productFieldUpdates(recordPath(product), fields));
}
