// Some months of the sample team's work. It goes through the office, on a clock that is turned
// back, so that numbers, budgets, stock and the audit log agree as they do for real work.
import { chooseBillTo, placeOfSupplyOf, priceOnTerms } from '../domain/billing.ts';
import { PROTOCOL } from '../domain/commands/command.ts';
import type { CommandInput, CommandName, CommandOutput } from '../domain/commands/index.ts';
import { DAY, HOUR, isoDate } from '../domain/dates.ts';
import { newCheckoutId, pushKey } from '../domain/ids.ts';
import type { Item } from '../domain/pricing.ts';
import { recordPath } from '../domain/product-record.ts';
import type { ProductSummary } from '../domain/product.ts';
import { SANDBOX_ACCOUNTS, type SandboxAccount } from '../domain/sandbox-accounts.ts';
import { seenOf } from '../marketplace/checkout-record.ts';
import { addressBookOf } from '../marketplace/company-record.ts';
import { valueOf } from '../marketplace/office-client.ts';
import { companyPath } from '../marketplace/paths.ts';
import { readProduct } from '../marketplace/read-product.ts';
import { SERVER_TIME, type Database, type Updates } from '../marketplace/rest.ts';
import type { Work } from '../office/core/work.ts';
import { Office } from '../office/office.ts';
import { offerSampleContract, underSampleContract } from './sample-contracts.ts';
import { playSampleQuotes } from './sample-quotes.ts';
import { TEAM_COMPANY as companyId } from './sample-team.ts';
import { sampleProducts } from './samples/index.ts';
import { SAMPLE_SELLERS } from './samples/sellers.ts';

/** The history buys from these first products, so a smaller sandbox has none. */
export const HISTORY_PRODUCTS = 1_000;

const STAGES = ['placed', 'accepted', 'shipped', 'delivered', 'counted'] as const;
const COST_CENTRES = ['Production', 'Maintenance', 'Administration'];
const NEARLY_SPENT = 'Housekeeping';
const LINE_VALUE = 3_500_00;

type Account = keyof typeof SANDBOX_ACCOUNTS;
interface PastOrder {
  daysAgo: number;
  stage: (typeof STAGES)[number];
  costCentre: string;
  method: 'cod' | 'bank' | 'credit';
  /** From the seller whose account the sample `seller` owns. */
  isSampleSellers?: true;
  isByContract?: true;
  /** Two pieces of its first line did not arrive. */
  isShort?: true;
}

// Any date must do. So orders are whole days apart or more, each is within the buyer's daily limit,
// and a cost centre's are within its budget wherever a period starts.
// prettier-ignore
const ORDERS: PastOrder[] = [
  ...Array.from({ length: 18 }, (_, index) => ({
    daysAgo: 150 - 6.5 * index,
    stage: 'counted' as const,
    costCentre: COST_CENTRES[index % 3]!,
    method: 'cod' as const,
  })),
  { daysAgo: 33, stage: 'accepted', costCentre: 'Production', method: 'cod' },
  { daysAgo: 27, stage: 'counted', costCentre: 'Maintenance', method: 'credit' },
  { daysAgo: 22, stage: 'counted', costCentre: 'Production', method: 'credit', isSampleSellers: true },
  { daysAgo: 18, stage: 'counted', costCentre: 'Administration', method: 'credit', isSampleSellers: true, isShort: true },
  { daysAgo: 14, stage: 'delivered', costCentre: 'Production', method: 'cod' },
  { daysAgo: 9, stage: 'shipped', costCentre: 'Administration', method: 'cod', isSampleSellers: true },
  { daysAgo: 6, stage: 'accepted', costCentre: 'Production', method: 'cod', isSampleSellers: true },
  { daysAgo: 3, stage: 'placed', costCentre: 'Production', method: 'cod', isSampleSellers: true },
  { daysAgo: 2, stage: 'placed', costCentre: 'Production', method: 'cod', isSampleSellers: true, isByContract: true },
  { daysAgo: 1, stage: 'placed', costCentre: NEARLY_SPENT, method: 'bank' },
];

class PastDesk {
  now = 0;
  /** The last order from the sample seller. */
  sellersOrder = '';
  readonly #office: Office;
  readonly #products: ProductSummary[];

  constructor(database: Database) {
    const stamp = JSON.stringify(SERVER_TIME);
    const backDated = (updates: Updates): Updates =>
      JSON.parse(JSON.stringify(updates).replaceAll(stamp, String(this.now))) as Updates;
    this.#office = new Office(
      { ...database, update: (updates) => database.update(backDated(updates)) },
      // The sandbox's process has no console to write to.
      (fault) => {
        throw fault;
      },
      () => this.now,
    );
    this.#products = [...sampleProducts(HISTORY_PRODUCTS)]
      .flatMap((record) => {
        const listing = readProduct(recordPath(record), record);
        return listing?.approved ? listing.product : [];
      })
      .filter(({ price, minOrderQty, stock }) => price * minOrderQty < LINE_VALUE && stock > 200)
      .reverse();
  }

  async run<Name extends CommandName>(
    account: Account | SandboxAccount,
    name: Name,
    input: CommandInput<Name>,
  ): Promise<CommandOutput<Name>> {
    const request = { protocol: PROTOCOL, id: pushKey(), name, input };
    const sender = typeof account === 'string' ? SANDBOX_ACCOUNTS[account] : account;
    const outcome = await this.#office.serve(request, sender, '');
    return valueOf(outcome) as CommandOutput<Name>;
  }

  look<Found>(read: (work: Work) => Promise<Found>): Promise<Found> {
    return this.#office.transact(read);
  }

  /** Goods of one seller that have not been bought yet. */
  items(count: number, sellerId = this.#products[0]!.seller.id): Item[] {
    const chosen = this.#products.filter((each) => each.seller.id === sellerId).slice(0, count);
    return chosen.map((product) => {
      this.#products.splice(this.#products.indexOf(product), 1);
      const quantity = Math.min(100, Math.floor(LINE_VALUE / product.price));
      const size = product.sizes[0] ?? null;
      return { product, size, quantity: Math.max(quantity, product.minOrderQty) };
    });
  }

  async checkout(items: Item[], serial: number, costCentre: string) {
    const nodes = ['Sites', 'Registrations'].map((node) => companyPath(companyId, node));
    const book = addressBookOf(await this.look((work) => work.load(...nodes)), companyId);
    const { id: siteId, gstin, ...site } = book.sites[serial % 2]!;
    const billTo = chooseBillTo({ name: '', ...book }, { siteId, gstin })!;
    const terms = {
      billTo,
      costCentre,
      shipTo: { siteId, ...site },
      reference: `Sample ${serial}`,
      placeOfSupply: placeOfSupplyOf(billTo, site.address),
    };
    const { orders, payable } = priceOnTerms(items, terms);
    return { ...seenOf({ id: newCheckoutId(this.now), companyId, terms, orders }, []), payable };
  }
}

async function playOrder(desk: PastDesk, past: PastOrder, serial: number): Promise<void> {
  const { stage, costCentre, method } = past;
  const sellerId = past.isSampleSellers && SAMPLE_SELLERS[0]!.gstin;
  const goods = desk.items(2 + (serial % 3), sellerId);
  const items = past.isByContract
    ? await underSampleContract(desk, desk.sellersOrder, goods)
    : goods;
  const seen = await desk.checkout(items, serial, costCentre);
  if (costCentre === NEARLY_SPENT) {
    const amount = Math.ceil((seen.payable * 1.1) / 100_00) * 100_00;
    const budget = { costCentre, period: 'year', amount } as const;
    await desk.run('finance', 'budgets.save', { companyId, budget });
  }
  const payment = { method, upiId: null, card: null };
  const placed = await desk.run('buyer', 'checkout.place', { ...seen, payment, points: 0 });
  const order = placed.orders[0]!.id;
  if (past.isSampleSellers) desk.sellersOrder = order;
  const reaches = (step: PastOrder['stage'], days: number): boolean => {
    desk.now += days * DAY;
    return STAGES.indexOf(stage) >= STAGES.indexOf(step);
  };
  if (reaches('accepted', 1)) await desk.run('operator', 'operator.accept', { order });
  if (!reaches('shipped', 2)) return;
  await desk.run('operator', 'operator.ship', {
    order,
    carrier: 'Sample Carrier',
    trackingNumber: `SAMPLE1${serial}`,
    invoiceNumber: `SAMPLE/1${serial}`,
    invoiceDate: isoDate(desk.now),
  });
  if (reaches('delivered', 3)) await desk.run('operator', 'operator.deliver', { order });
  if (!reaches('counted', 0.25)) return;
  const faults = past.isShort ? [{ line: 0, short: 2, damaged: 0 }] : [];
  const receipt = { id: pushKey(), shipmentId: 'N0001', note: null, faults };
  await desk.run('buyer', 'receipts.record', { companyId, orderId: order, ...receipt });
}

async function grantCredit(desk: PastDesk): Promise<void> {
  const registrations = companyPath(companyId, 'Registrations');
  const book = addressBookOf(await desk.look((work) => work.load(registrations)), companyId);
  const to = { kind: 'gstin', id: book.registrations[0]!.gstin } as const;
  // Neither stops, so that a sandbox that is opened months later still takes orders on credit.
  await desk.run('seller', 'credit.grant', { to, limit: 5_00_000_00, days: 30, stopAfter: null });
  const terms = { companyId, limit: 2_00_000_00, days: 15, stopAfter: null };
  await desk.run('operator', 'operator.grantCredit', terms);
}

async function raiseIndent(desk: PastDesk, siteId: string, lines: string[][]): Promise<void> {
  await desk.run('requester', 'indents.raise', {
    companyId,
    siteId,
    id: pushKey(),
    costCentre: 'Maintenance',
    cartLines: [],
    requiredBy: isoDate(desk.now + 21 * DAY),
    note: 'A sample indent',
    lines: lines.map(([item = '', quantity = '']) => ({
      asked: { item, quantity, description: '', size: '', note: '', doubt: null },
      goods: null,
    })),
  });
}

export async function playSampleHistory(database: Database): Promise<void> {
  const [desk, today] = [new PastDesk(database), Date.now()];
  desk.now = today - 160 * DAY;
  await grantCredit(desk);
  for (const [index, past] of ORDERS.entries()) {
    desk.now = today - past.daysAgo * DAY;
    await playOrder(desk, past, index + 1);
  }

  desk.now = today - 3 * HOUR;
  const { payable: total, ...seen } = await desk.checkout(
    desk.items(10),
    ORDERS.length + 1,
    'Production',
  );
  const payment = { method: 'bank', upiId: null, card: null } as const;
  const request = { ...seen, total, payment, note: 'A sample request', follows: null };
  await desk.run('buyer', 'approvals.request', request);
  const agreed = desk.items(4, SAMPLE_SELLERS[0]!.gstin).map(({ product }) => product);
  await offerSampleContract(desk, desk.sellersOrder, agreed);
  await playSampleQuotes(desk, desk.items(3, SAMPLE_SELLERS[1]!.gstin));
  await raiseIndent(desk, 'primary', [
    ['safety helmet yellow', '20'],
    ['A4 copier paper 75 gsm', '30'],
  ]);
  await raiseIndent(desk, 'sample-chennai', [['cotton hand gloves', '50']]);
}
