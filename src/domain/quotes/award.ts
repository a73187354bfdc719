// An award, and the orders that it makes. The statement, the desk and the office reckon them here.
import { z } from 'zod';
import { groupBy } from '../group-by.ts';
import { sumTax, type Supply } from '../gst.ts';
import { LIMITS } from '../limits.ts';
import { proportion, type Paise } from '../money.ts';
import { needOf, type OrderLine, type PricedOrder } from '../order.ts';
import { sellerName, type ProductSummary } from '../product.ts';
import { Refusal } from '../refusal.ts';
import { quotedLine } from './quoted-line.ts';
import {
  deliveryOf,
  invitedOf,
  QUOTE_LIMITS,
  quoteLineName,
  type QuoteDelivery,
  type QuoteRequest,
} from './request.ts';

const awardedLine = z.object({
  /** An index into the request's lines. */
  line: z.int().min(0),
  sellerId: z.string().min(1).max(LIMITS.longText),
  roundId: z.string().min(1).max(LIMITS.shortText),
  /** Why it is not the lowest. */
  reason: z.string().trim().max(LIMITS.longText).nullable().default(null),
});

/** A line that it leaves out is not bought. */
export const awardSchema = z.object({
  lines: z
    .array(awardedLine)
    .min(1, 'Award at least one line.')
    .max(QUOTE_LIMITS.lines)
    .refine(
      (lines) => new Set(lines.map(({ line }) => line)).size === lines.length,
      'A line goes to one seller.',
    ),
});
export type Award = z.output<typeof awardSchema>;

/** One seller's goods for one site, and last its freight. */
export type AwardOrder = PricedOrder & QuoteDelivery;

/** The SAC of goods carried by road. */
const FREIGHT_SAC = '9965';

function offerOf(request: QuoteRequest, { line, sellerId, roundId }: Award['lines'][number]) {
  const asked = request.lines[line];
  if (!asked) throw new Refusal('invalid', `The request has no line ${line + 1}.`);
  const invited = invitedOf(request, sellerId);
  const round = invited?.rounds.find(({ id, by }) => id === roundId && by === 'seller');
  if (!invited || !round) throw new Refusal('invalid', `Line ${line + 1} names no seller's offer.`);
  const { seller } = invited;
  const bid = round.lines.find((each) => each.line === line);
  if (!bid || bid.regret || bid.price === null)
    throw new Refusal('invalid', `${sellerName(seller)} has no price for ${quoteLineName(asked)}.`);
  return { asked, seller, round, ...bid, price: bid.price, delivery: deliveryOf(request, asked) };
}

type Offer = ReturnType<typeof offerOf>;

function amountsOf({ id }: QuoteRequest, beforeGst: Paise, quantity: number, supply: Supply) {
  const split = quotedLine(beforeGst, quantity, supply);
  const unitPrice = proportion(split.total, 1, quantity);
  const priceSource = { kind: 'quote', id } as const;
  return {
    ...split,
    quantity,
    beforeGst,
    unitPrice,
    priceSource,
    gstRate: supply.rate,
    kPrice: unitPrice / 100,
  };
}

/** Its key is no product's, so nothing of the catalogue is ever found for it. */
function outsideCatalogue(request: QuoteRequest, category: string, name: string) {
  const productKey = `quote-${request.id}-${name}`;
  return {
    productKey,
    path: `${category}/${productKey}`,
    brand: null,
    mrp: 0,
    offStock: true as const,
  };
}

function goodsLine(
  request: QuoteRequest,
  { asked, seller, line, price, gstRate, hsn, leadDays, alternative }: Offer,
  supply: Omit<Supply, 'rate'>,
  product: ProductSummary | undefined,
): OrderLine {
  const { path, size, unit, quantity } = asked;
  const terms = {
    name: alternative ?? asked.text,
    size,
    unit,
    hsn,
    ...(leadDays !== null && { leadDays }),
    ...needOf({ requiredBy: asked.requiredBy ?? request.requiredBy, indents: asked.indents }),
    ...amountsOf(request, price, quantity, { ...supply, rate: gstRate }),
  };
  if (path !== null && alternative === null && product?.seller.id === seller.id) {
    const { key: productKey, productId, brand, mrp, returnable, kPrice } = product;
    const listed = { productKey, path, productId, brand, mrp, returnable, kPrice };
    return { ...terms, ...listed, hsn: hsn ?? product.hsn };
  }
  // Chains and Spend still know it by the category of what was asked for.
  const category = path?.slice(0, path.lastIndexOf('/')) ?? 'Other goods';
  return {
    ...terms,
    ...outsideCatalogue(request, category, String(line + 1)),
    productId: `${request.number ?? 'Quote'} line ${line + 1}`,
    kind: 'unlisted',
    returnable: product?.returnable ?? true,
  };
}

/**
 * `products` has the catalogue's by path. It changes no amount: it tells which lines are the
 * seller's own listings.
 */
export function awardOrders(
  request: QuoteRequest,
  award: Award,
  products: (path: string) => ProductSummary | undefined = () => undefined,
): AwardOrder[] {
  const offers = award.lines.map((each) => offerOf(request, each)).sort((a, b) => a.line - b.line);
  const groups = groupBy(offers, ({ seller, delivery }) =>
    JSON.stringify([seller.id, delivery.shipTo.siteId]),
  );
  return [...groups.values()].map((group) => {
    const { seller, round, delivery } = group[0]!;
    const { placeOfSupply, billTo } = delivery;
    const supply = { sellerState: seller.state, placeOfSupply, sez: billTo.sez };
    const lines = group.map((offer) => {
      const { path } = offer.asked;
      return goodsLine(request, offer, supply, path === null ? undefined : products(path));
    });
    if (round.freight > 0) {
      lines.push({
        ...outsideCatalogue(request, 'Freight', 'freight'),
        kind: 'freight',
        name: 'Freight',
        productId: 'FREIGHT',
        returnable: false,
        size: null,
        unit: 'lot',
        hsn: FREIGHT_SAC,
        leadDays: Math.min(...lines.map(({ leadDays = 0 }) => leadDays)),
        ...amountsOf(request, round.freight, 1, { ...supply, rate: round.freightGstRate }),
      });
    }
    const totals = sumTax(lines);
    return { seller, lines, totals, pointsUsed: 0, payable: totals.total, ...delivery };
  });
}
