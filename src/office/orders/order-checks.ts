// What is checked before an order is accepted.
import { isDeepStrictEqual } from 'node:util';
import { placeOfSupplyOf } from '../../domain/billing.ts';
import { splitGst, sumTax } from '../../domain/gst.ts';
import { formatCount, formatRupees, parseRupees, sumOf, type Paise } from '../../domain/money.ts';
import type { Order, OrderLine } from '../../domain/order.ts';
import { priceFor, type Priced } from '../../domain/prices.ts';
import type { ProductReading } from '../../marketplace/read-product.ts';

/** Ways in which the order contradicts itself. Only one from before the office can. */
export function arithmeticFaults(order: Order, storedTotals: unknown): string[] {
  const { billTo, shipTo, seller, placeOfSupply } = order;
  const faults = order.lines.flatMap((line) => {
    if (!line.priceSource && parseRupees(line.kPrice) !== line.unitPrice)
      return `${line.name} is priced at ${formatRupees(line.unitPrice)}, not at its listed ${line.kPrice}.`;
    const tax = splitGst(line.unitPrice * line.quantity, {
      rate: line.gstRate,
      sellerState: seller.state,
      placeOfSupply,
      sez: billTo.sez,
    });
    return isDeepStrictEqual(tax, sumTax([line])) ? [] : `The GST of ${line.name} is wrong.`;
  });
  const expectedPlace = placeOfSupplyOf(billTo, shipTo?.address);
  if (placeOfSupply !== expectedPlace) faults.push('The place of supply is wrong.');
  if (!isDeepStrictEqual(storedTotals, order.totals))
    faults.push('The totals are not the sums of the lines.');
  return faults;
}

/** Ways in which the order differs from today's catalogue, which may have changed since. */
export function catalogueDifferences(
  order: Order,
  products: ReadonlyMap<string, ProductReading | null>,
): string[] {
  return order.lines.flatMap((line) => {
    const difference = line.quantity > 0 && differenceOf(order, line, products.get(line.path));
    return difference ? `${line.name} ${difference}.` : [];
  });
}

/** A break is held against its own step, as the seller may have declined some. What was agreed stands. */
function listedPrice({ priceSource, unitPrice }: OrderLine, { price, breaks }: Priced): Paise {
  if (!priceSource) return price;
  if (priceSource.kind !== 'break') return unitPrice;
  return priceFor({ price, breaks }, priceSource.quantity).unitPrice;
}

function differenceOf(
  { seller, lines }: Order,
  line: OrderLine,
  listing?: ProductReading | null,
): string | null {
  if (!listing?.approved) return 'is no longer approved';
  const { product } = listing;
  const rate = (percent: number | null) => (percent === null ? 'unknown' : `${percent}%`);
  const price = listedPrice(line, product);
  if (price !== line.unitPrice)
    return `costs ${formatRupees(price)}, not ${formatRupees(line.unitPrice)}`;
  if (product.gstRate !== line.gstRate)
    return `has a GST rate of ${rate(product.gstRate)}, not ${rate(line.gstRate)}`;
  if (!isDeepStrictEqual({ ...product.seller, name: null }, { ...seller, name: null }))
    return 'has another seller';
  if (product.name !== line.name || product.productId !== line.productId)
    return `is listed as ${product.name} (${product.productId})`;
  if (line.size !== null && product.sizes.length > 0 && !product.sizes.includes(line.size))
    return `has no size ${line.size}`;
  if (line.returnable && !product.returnable) return 'is not returnable';
  if (line.quantity >= product.minOrderQty) return null;
  const ordered = sumOf(lines, ({ path, quantity }) => (path === line.path ? quantity : 0));
  return ordered < product.minOrderQty
    ? `has a minimum order of ${formatCount(product.minOrderQty)}`
    : null;
}
