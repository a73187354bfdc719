import { splitGst, sumTax, type TaxSplit } from './gst.ts';
import { sumOf, type Paise } from './money.ts';
import { needOf, type Need, type OrderLine, type PricedOrder } from './order.ts';
import { mostPointsFor } from './points.ts';
import { POINTS } from './policy.ts';
import { quantitiesByProduct } from './price-ladder.ts';
import { priceFor } from './prices.ts';
import { productPath, type ProductSummary } from './product.ts';

export interface Item extends Need {
  product: ProductSummary;
  size: string | null;
  quantity: number;
}

export interface Pricing {
  placeOfSupply: string | null;
  /** One for each seller, in the order of their first lines. */
  orders: PricedOrder[];
  totals: TaxSplit;
  pointsUsed: number;
  payable: Paise;
}

/** `inAll` is the quantity of all the product's sizes that are bought together. */
export function priceLine(
  { product, size, quantity, ...need }: Item,
  placeOfSupply: string | null,
  sez = false,
  inAll = quantity,
): OrderLine {
  const { unitPrice, source } = priceFor(product, inAll);
  const { breaks = [], contracts = [] } = product;
  const supply = { rate: product.gstRate, sellerState: product.seller.state, placeOfSupply, sez };
  return {
    productKey: product.key,
    path: productPath(product),
    productId: product.productId,
    name: product.name,
    brand: product.brand,
    size,
    unit: product.unit,
    hsn: product.hsn,
    gstRate: product.gstRate,
    quantity,
    kPrice: product.kPrice,
    unitPrice,
    ...(source && { priceSource: source }),
    ...(breaks.length + contracts.length > 0 && { ladder: { breaks, contracts } }),
    mrp: product.mrp,
    returnable: product.returnable,
    ...(product.leadDays !== null && { leadDays: product.leadDays }),
    ...needOf(need),
    ...splitGst(unitPrice * quantity, supply),
  };
}

/** Prices items seller by seller. Up to `points` whole points pay for the orders, first to last. */
export function priceItems(
  items: readonly Item[],
  placeOfSupply: string | null,
  points = 0,
  sez = false,
): Pricing {
  const inAll = quantitiesByProduct(items);
  const bySeller = new Map<string, PricedOrder>();
  for (const item of items) {
    const { seller } = item.product;
    const order = bySeller.get(seller.id) ?? {
      seller,
      lines: [],
      totals: sumTax([]),
      pointsUsed: 0,
      payable: 0,
    };
    order.lines.push(priceLine(item, placeOfSupply, sez, inAll.get(item.product.key)));
    bySeller.set(seller.id, order);
  }

  const orders = [...bySeller.values()];
  let pointsLeft = Math.max(0, points);
  for (const order of orders) {
    order.totals = sumTax(order.lines);
    order.pointsUsed = Math.min(pointsLeft, mostPointsFor(order.totals.total));
    order.payable = order.totals.total - order.pointsUsed * POINTS.paisePerPoint;
    pointsLeft -= order.pointsUsed;
  }
  return {
    placeOfSupply,
    orders,
    totals: sumTax(orders.map((order) => order.totals)),
    pointsUsed: sumOf(orders, (order) => order.pointsUsed),
    payable: sumOf(orders, (order) => order.payable),
  };
}
