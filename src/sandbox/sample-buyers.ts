// The database records of the sample accounts, written as the office would.
import { DAY, isoDate } from '../domain/dates.ts';
import { gstinCheckCharacter } from '../domain/identifiers.ts';
import { pushKey } from '../domain/ids.ts';
import type { OrderTerms, PricedOrder } from '../domain/order.ts';
import { POINTS } from '../domain/policy.ts';
import { priceItems } from '../domain/pricing.ts';
import { recordPath } from '../domain/product-record.ts';
import type { ProductSummary } from '../domain/product.ts';
import { SANDBOX_ACCOUNTS, type SandboxAccount } from '../domain/sandbox-accounts.ts';
import { checkoutUpdates, orderIdOf } from '../marketplace/checkout-record.ts';
import { foundingUpdates } from '../marketplace/company-record.ts';
import { spendTallyPath } from '../marketplace/office-records.ts';
import { GROUP_ORDERS, groupKey } from '../marketplace/order-lists.ts';
import { companyPath, userPath } from '../marketplace/paths.ts';
import { ledgerUpdates } from '../marketplace/points-record.ts';
import { readProduct } from '../marketplace/read-product.ts';
import { registrationUpdates } from '../marketplace/registration-record.ts';
import type { Updates } from '../marketplace/rest.ts';
import { sampleProducts } from './samples/index.ts';

export const DEMO_COMPANY = 'sample-demo-company';
const DEMO_ORDERS = [
  { daysAgo: 74, points: 400, costCentre: 'Maintenance' },
  { daysAgo: 41, points: 500, costCentre: 'Production' },
  { daysAgo: 12, points: 350, costCentre: 'Administration' },
];

type Buyer = Pick<OrderTerms, 'placedBy' | 'billTo' | 'shipTo'>;

export function sampleGstin(pan: string, state = '27'): string {
  return `${state}${pan}1Z${gstinCheckCharacter(`${state}${pan}1Z`)}`;
}

/** A company in Pune with one site, whose admin is `founder`. */
export function sampleCompany(
  id: string,
  name: string,
  gstin: string,
  founder: SandboxAccount,
  since: number,
): { buyer: Buyer; updates: Updates[] } {
  const address = {
    street: 'Plot 1, Sample Industrial Estate',
    city: 'Pune',
    state: '27',
    pincode: '411026',
    country: 'India',
  };
  const site = { name: 'Main works', receiver: 'Stores desk', phone: founder.phone, address };
  return {
    buyer: {
      placedBy: founder,
      billTo: { name, gstin, address },
      shipTo: { siteId: 'primary', ...site },
    },
    updates: [
      registrationUpdates(founder.uid, founder, 'mobile', since),
      foundingUpdates(id, founder, { companyName: name, gstin, pan: '' }),
      {
        [companyPath(id, 'Registrations', gstin, 'address')]: address,
        [companyPath(id, 'Sites', 'primary')]: { ...site, gstin },
      },
    ],
  };
}

/** An order of one product that earns exactly `points`. Takes the product out of `products`. */
function orderEarning(points: number, products: ProductSummary[]): PricedOrder {
  const perPoint = POINTS.defaultRupeesPerPoint * 100;
  for (const [index, product] of products.entries()) {
    const quantity = Math.ceil((points * perPoint) / product.price);
    if (quantity > 200 || Math.floor((quantity * product.price) / perPoint) !== points) continue;
    products.splice(0, index + 1);
    return priceItems([{ product, size: product.sizes[0] ?? null, quantity }], '27').orders[0]!;
  }
  throw new Error(`No sample product makes an order of ${points} points.`);
}

function delivery(
  orderPath: string,
  order: PricedOrder,
  placedAt: number,
  serial: number,
): Updates {
  const after = (days: number): number => placedAt + days * DAY;
  const steps = {
    Pending: after(1),
    ReadyToShip: after(2),
    Shipped: after(3),
    Delivered: after(9),
  };
  const history = Object.entries(steps).map(
    ([status, at]) => [pushKey(at), { status, at }] as const,
  );
  return {
    [`${orderPath}/status`]: 'Delivered',
    [`${orderPath}/history`]: Object.fromEntries(history),
    [`${orderPath}/payments`]: {
      [pushKey(steps.Delivered)]: { amount: order.payable, at: steps.Delivered },
    },
    [`${orderPath}/shipments`]: {
      [pushKey(steps.Shipped)]: {
        items: order.lines.map(({ quantity }, line) => ({ line, quantity })),
        carrier: 'Sample Carrier',
        trackingNumber: `SAMPLE00${serial}`,
        invoiceNumber: `SAMPLE/${serial}`,
        invoiceDate: isoDate(steps.Shipped),
        shippedAt: steps.Shipped,
        deliveredAt: steps.Delivered,
      },
    },
  };
}

/** The demo buyer, with 1,250 points from three delivered orders. */
export function* demoBuyer(now: number): Iterable<Updates> {
  const { demo } = SANDBOX_ACCOUNTS;
  const gstin = sampleGstin('SAMCD0001A');
  const { buyer, updates } = sampleCompany(
    DEMO_COMPANY,
    'Demo Works (sample)',
    gstin,
    demo,
    now - 90 * DAY,
  );
  yield* updates;

  const products = [...sampleProducts(200)].flatMap((record) => {
    const listing = readProduct(recordPath(record), record);
    return listing?.approved ? listing.product : [];
  });
  let balance = 0;
  for (const [index, { daysAgo, points, costCentre }] of DEMO_ORDERS.entries()) {
    const placedAt = now - daysAgo * DAY;
    const id = `${isoDate(placedAt).slice(2).replaceAll('-', '')}-SAMPLE0${index + 1}`;
    const orderId = orderIdOf(id, 0);
    const order = orderEarning(points, products);
    const payment = { method: 'cod', upiId: null, card: null } as const;
    const terms = { ...buyer, payment, placeOfSupply: '27', reference: null, costCentre };

    yield checkoutUpdates(
      { id, companyId: DEMO_COMPANY, terms, orders: [order] },
      balance,
      [groupKey(placedAt)],
      placedAt,
    );
    yield {
      ...delivery(companyPath(DEMO_COMPANY, 'Orders', orderId), order, placedAt, index + 1),
      ...ledgerUpdates(DEMO_COMPANY, balance, {
        id: `earned-${orderId}`,
        kind: 'earned',
        points,
        reference: orderId,
      }),
      [companyPath(DEMO_COMPANY, 'Orders', orderId, 'pointsEarned')]: points,
      [userPath(demo.uid, GROUP_ORDERS, groupKey(placedAt))]: orderId,
      [spendTallyPath(DEMO_COMPANY, costCentre, placedAt)]: order.totals.total,
    };
    yield {
      [companyPath(DEMO_COMPANY, 'PointsLedger', `earned-${orderId}`, 'at')]: placedAt + 9 * DAY,
    };
    balance += points;
  }
}
