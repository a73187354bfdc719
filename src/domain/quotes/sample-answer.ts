// What a sample seller would answer, for the sandbox, where nobody is at the other end.
import { DAY, isoDate } from '../dates.ts';
import type { Paise } from '../money.ts';
import type { ProductSummary } from '../product.ts';
import { acceptsCounter, type Answer } from './answer.ts';
import { listedTerms } from './bid.ts';
import {
  latestOffer,
  type Invited,
  type QuoteLine,
  type QuoteRequest,
  type RoundLine,
} from './request.ts';

const USUAL_RATE = 18;
const DAYS_HELD = 21;
/** The share of its price that a seller gives up to a counter, at most. */
const CONCESSION = 0.05;
/** What it gives up to a counter that is only a note. */
const GESTURE = 0.02;

/** From 0 up to 1, and the same for the same words. */
function chanceOf(...words: unknown[]): number {
  let hash = 0x811c9dc5;
  for (const letter of words.join('|')) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}

function rounded(price: number): Paise {
  const step = price >= 500_00 ? 100 : price >= 20_00 ? 10 : 1;
  return Math.max(1, Math.round(price / step) * step);
}

function answerTo(own: Paise, countered: Paise | null | undefined): Paise {
  return countered ? Math.min(own, Math.max(countered, rounded(own * (1 - CONCESSION)))) : own;
}

interface Market {
  now: number;
  rates: readonly number[];
  /** A product like the line's, whose price the sellers go by. */
  guide(line: QuoteLine): ProductSummary | undefined;
}

export function sampleAnswer(
  request: QuoteRequest,
  { seller, rounds }: Invited,
  market: Market,
): Answer {
  const earlier = latestOffer(request, seller.id);
  const last = rounds.at(-1);
  const counter = last?.by === 'buyer' ? last : null;
  const rateNear = (rate: number): number =>
    market.rates.toSorted((a, b) => Math.abs(a - rate) - Math.abs(b - rate))[0]!;

  function firstOffer(asked: QuoteLine, line: number): RoundLine {
    const product = market.guide(asked);
    const listed = product && listedTerms(request, asked, product);
    // A budget does not make listed goods cheaper, but says more of words than a look-alike does.
    const known = asked.productKey
      ? (listed?.price ?? asked.budget)
      : (asked.budget ?? listed?.price);
    const usual = known ?? 150_00 + 800_00 * chanceOf(asked.text);
    return {
      line,
      alternative: null,
      regret: false,
      hsn: listed?.hsn ?? null,
      price: rounded(usual * (0.85 + 0.13 * chanceOf(seller.id, asked.text, 'price'))),
      gstRate: rateNear(listed?.gstRate ?? USUAL_RATE),
      leadDays: 2 + Math.floor(9 * chanceOf(asked.text, seller.id)),
    };
  }

  const lines = request.lines.map((asked, at) => {
    const before = earlier?.lines[at];
    const own = before?.price ? before : firstOffer(asked, at);
    const countered =
      counter?.lines.length === 0
        ? rounded(own.price! * (1 - GESTURE))
        : counter?.lines.find(({ line }) => line === at)?.price;
    return { ...own, price: answerTo(own.price!, countered) };
  });
  const note = !counter
    ? 'A sample answer.'
    : acceptsCounter({ lines }, counter)
      ? 'A sample answer: we agree to your prices.'
      : 'A sample answer: this is as far as we can go.';
  const goods = lines.reduce(
    (sum, { line, price }) => sum + price * request.lines[line]!.quantity,
    0,
  );
  const share =
    (seller.state === request.placeOfSupply ? 0.004 : 0.012) * (1 + chanceOf(seller.id));
  const perSite = Math.min(goods * share, 25_000_00) / (1 + request.otherSites.length);
  return {
    lines,
    request: request.id,
    after: last?.id ?? null,
    note,
    holdsUntil: isoDate(market.now + DAYS_HELD * DAY),
    freight: earlier?.freight ?? Math.round(perSite / 50_00) * 50_00,
    freightGstRate: rateNear(USUAL_RATE),
  };
}
