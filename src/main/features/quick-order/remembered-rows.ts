import { formatDate } from '../../../domain/dates.ts';
import type { Entry, Remembered } from '../../../domain/quick-order.ts';
import { quoted } from '../../platform/sheets/sheet.ts';
import type { Match } from './match-product.ts';
import { reviewEntries } from './review.ts';
import { roundingsOf } from './row-quantity.ts';
import { sizeOf } from './sizes.ts';

function applied(entry: Entry, match: Match): { entry: Entry; remembered: Remembered | null } {
  if (!('product' in match) || !match.remembered) return { entry, remembered: null };
  const { product } = match;
  const { item, rival } = match.remembered;
  // A code may be written beside any size, and one that the product lacks is still a question.
  const isOpen = item.kind === 'code' ? entry.size === '' : sizeOf(product, entry.size) === null;
  const size = isOpen && item.size !== null ? sizeOf(product, item.size) : null;
  const counts = item.rounding && roundingsOf(product, entry.quantity);
  const count = counts ? counts[item.rounding!] : 0;
  const other = item.rounding === 'up' ? 'down' : 'up';
  const notes = [
    item.kind === 'code' ? `Your code ${item.text}.` : `By ${item.by} on ${formatDate(item.at)}.`,
    rival && `Not ${quoted(rival.name)}, which a seller lists under the same code.`,
    size && `Size ${size}, as before.`,
    count > 0 && `${entry.quantity} is rounded ${item.rounding} to ${count}, as before.`,
  ];
  return {
    entry: {
      ...entry,
      size: size ?? entry.size,
      quantity: count > 0 ? String(count) : entry.quantity,
    },
    remembered: {
      note: notes.filter(Boolean).join(' '),
      otherRounding: count > 0 && counts![other] > 0 ? counts![other] : null,
    },
  };
}

/** `reviewEntries`, with the size and the rounding that were chosen for a remembered row before. */
export const reviewRemembering: typeof reviewEntries = (entries, matches, context) => {
  const settled = entries.map((entry, at) => applied(entry, matches[at]!));
  const review = reviewEntries(
    settled.map(({ entry }) => entry),
    matches,
    context,
  );
  review.rows.forEach((row, at) => {
    const { remembered } = settled[at]!;
    if (remembered) row.remembered = remembered;
  });
  return review;
};
