// Which line of an order each item of an e-invoice is. It only suggests: the user confirms.
import { groupBy } from '../group-by.ts';
import { sumTax } from '../gst.ts';
import { sumOf } from '../money.ts';
import { ROUNDING } from './document.ts';
import type { EInvoiceItem } from './e-invoice.ts';
import type { Target, TargetLine } from './targets.ts';

export interface Place {
  orderId: string;
  poNumber: string;
  line: number;
  quantity: number;
}

/** An order's line, summed over the chosen shipments, or the same goods on several orders. */
export interface LineChoice extends Omit<TargetLine, 'line'> {
  id: string;
  places: Place[];
}

/** In place of a choice's id: the item is booked as a line that the order lacks. */
export const NOT_ORDERED = 'not-ordered';

/** What speaks for a pairing, and how much. */
const WEIGHTS = { SKU: 12, name: 4, amount: 3, HSN: 2, quantity: 1 };
export type Agreement = keyof typeof WEIGHTS;
const LEAST_SCORE = 3;

function merged(
  id: string,
  lines: readonly Omit<TargetLine, 'line'>[],
  places: Place[],
): LineChoice {
  const { name, sku, hsn, gstRate } = lines[0]!;
  const quantity = sumOf(lines, (each) => each.quantity);
  return { id, places, name, sku, hsn, gstRate, quantity, ...sumTax(lines) };
}

export function lineChoices(targets: readonly Target[]): LineChoice[] {
  const all = targets.flatMap(({ orderId, poNumber, lines }) =>
    lines.map((line) => ({ ...line, orderId, poNumber })),
  );
  const single = [...groupBy(all, ({ orderId, line }) => `${orderId} ${line}`)].map(
    ([id, lines]) => {
      const { orderId, poNumber, line } = lines[0]!;
      const quantity = sumOf(lines, (each) => each.quantity);
      return merged(id, lines, [{ orderId, poNumber, line, quantity }]);
    },
  );
  const supplied = single.filter(({ quantity }) => quantity > 0);
  const shared = [...groupBy(supplied, ({ sku, name }) => `all ${sku} ${name}`)]
    .filter(([, choices]) => choices.length > 1)
    .map(([id, choices]) =>
      merged(
        id,
        choices,
        choices.flatMap(({ places }) => places),
      ),
    );
  return [...single, ...shared];
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
const phraseOf = (text: string): string => ` ${wordsOf(text).join(' ')} `;

const readItem = (item: EInvoiceItem) => ({
  item,
  words: new Set(wordsOf(item.name)),
  phrase: phraseOf(item.name),
  codes: item.codes.map(phraseOf),
});
const readChoice = (choice: LineChoice) => ({
  choice,
  words: [...new Set(wordsOf(choice.name))],
  sku: phraseOf(choice.sku),
});

/** Each from 0 to 1. */
function likeness(
  { item, words, phrase, codes }: ReturnType<typeof readItem>,
  { choice, sku, words: ordered }: ReturnType<typeof readChoice>,
): Record<Agreement, number> {
  const common = sumOf(ordered, (word) => Number(words.has(word)));
  const isNamed = common > 0 && common * 2 >= Math.min(words.size, ordered.length);
  // A short SKU, such as 10, may be in a name by chance.
  const hasSku = codes.includes(sku) || (choice.sku.length > 3 && phrase.includes(sku));
  return {
    SKU: Number(sku.trim() !== '' && hasSku),
    name: isNamed ? 0.5 + common / (words.size + ordered.length) : 0,
    amount: Number(choice.total > 0 && Math.abs(item.total - choice.total) <= ROUNDING),
    HSN: Number(item.hsn !== null && item.hsn.slice(0, 4) === choice.hsn?.slice(0, 4)),
    quantity: Number(item.quantity > 0 && item.quantity === choice.quantity),
  };
}

const AGREEMENTS = Object.keys(WEIGHTS) as Agreement[];

export function agreementsOf(item: EInvoiceItem, choice: LineChoice): Agreement[] {
  const found = likeness(readItem(item), readChoice(choice));
  return AGREEMENTS.filter((each) => found[each] > 0);
}

/** A choice's id for each item. Null where no line is likely, or several are as likely. */
export function suggestPairs(
  items: readonly EInvoiceItem[],
  choices: readonly LineChoice[],
): (string | null)[] {
  const read = choices.map(readChoice);
  const ranked = items.map(readItem).map((item) =>
    read
      .flatMap((choice) => {
        const found = likeness(item, choice);
        const score = sumOf(AGREEMENTS, (each) => found[each] * WEIGHTS[each]);
        return score >= LEAST_SCORE ? { id: choice.choice.id, found, score } : [];
      })
      .sort((a, b) => b.score - a.score),
  );
  const picks = items.map(({ isCharge }): string | null => (isCharge ? NOT_ORDERED : null));
  const taken = new Set<string>();
  const best = (at: number): number => ranked[at]![0]?.score ?? 0;
  for (const at of [...items.keys()].sort((a, b) => best(b) - best(a))) {
    const all = ranked[at]!;
    // Batches of one product are items of their own, so a line may be taken again.
    const open = all.filter(
      ({ id, found }) => !taken.has(id) || (!found.amount && (found.SKU || found.name > 0.9)),
    );
    const [first, second] = open;
    if (!first || items[at]!.total < 0) continue;
    const isAlike = first.found.amount && (first.found.SKU || first.found.name);
    if (first.score === second?.score && !isAlike) continue;
    picks[at] = first.id;
    taken.add(first.id);
  }
  return picks;
}
