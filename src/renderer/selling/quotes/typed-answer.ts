// An answer as its form holds it.
import type { Bid } from '../../../domain/api/bids.ts';
import { DAY, isoDate } from '../../../domain/dates.ts';
import { decimalRupees, parseRupees } from '../../../domain/money.ts';
import { regretOf, type Answer } from '../../../domain/quotes/answer.ts';
import type { RoundLine } from '../../../domain/quotes/request.ts';
import { Refusal } from '../../../domain/refusal.ts';

const USUAL_DAYS_HELD = 15;

type TypedLine = Record<'price' | 'gstRate' | 'hsn' | 'leadDays' | 'alternative', string> & {
  regret: boolean;
};

export interface TypedAnswer extends Record<
  'note' | 'holdsUntil' | 'freight' | 'freightGstRate',
  string
> {
  after: string | null;
  lines: TypedLine[];
}

function typedLine(line: Partial<RoundLine> | null | undefined, regret: boolean): TypedLine {
  return {
    regret,
    price: line?.price ? decimalRupees(line.price) : '',
    gstRate: String(line?.gstRate ?? ''),
    hsn: line?.hsn ?? '',
    leadDays: String(line?.leadDays ?? ''),
    alternative: line?.alternative ?? '',
  };
}

/** From an answer that was refused, else the last offer, else the seller's listings. */
export function startingAnswer({ request, listed, unsent }: Bid): TypedAnswer {
  const { rounds } = request.invited[0]!;
  const from = unsent?.answer ?? rounds.findLast(({ by }) => by === 'seller');
  const held = from?.holdsUntil ?? '';
  return {
    after: rounds.at(-1)?.id ?? null,
    note: unsent?.answer.note ?? '',
    holdsUntil: held >= isoDate(Date.now()) ? held : isoDate(Date.now() + USUAL_DAYS_HELD * DAY),
    freight: from?.freight ? decimalRupees(from.freight) : '',
    freightGstRate: from?.freight ? String(from.freightGstRate ?? '') : '',
    lines: request.lines.map((_, at) => {
      const given = from?.lines[at];
      return typedLine(given && !given.regret ? given : listed[at], given?.regret ?? false);
    }),
  };
}

const numberIn = (text: string): number | null => (text.trim() === '' ? null : Number(text));

/** As far as it can be read, for the totals. */
export function answerSoFar(request: string, typed: TypedAnswer): Answer {
  const lines = typed.lines.map((each, line) =>
    each.regret
      ? regretOf(line)
      : {
          line,
          regret: false,
          price: parseRupees(each.price),
          gstRate: numberIn(each.gstRate),
          hsn: each.hsn.trim() || null,
          leadDays: /^\d+$/.test(each.leadDays.trim()) ? Number(each.leadDays) : null,
          alternative: each.alternative.trim() || null,
        },
  );
  return {
    request,
    lines,
    after: typed.after,
    note: typed.note,
    holdsUntil: typed.holdsUntil || null,
    freight: parseRupees(typed.freight) ?? 0,
    freightGstRate: numberIn(typed.freightGstRate),
  };
}

/** Refuses an amount that would be dropped or rounded. The desk checks the rest. */
export function readAnswer(request: string, typed: TypedAnswer): Answer {
  const amounts = typed.lines.flatMap(({ price, regret }, at) =>
    regret ? [] : [[`lines.${at}.price`, price]],
  );
  for (const [field, text = ''] of [...amounts, ['freight', typed.freight]]) {
    if (text.trim() !== '' && (parseRupees(text) === null || /\.\d\d0*[1-9]/.test(text)))
      throw new Refusal('invalid', 'Enter rupees, to the paisa.', field);
  }
  return answerSoFar(request, typed);
}
