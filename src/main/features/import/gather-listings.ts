// Finds the rows of a file that repeat one another, and gives a SKU to those that have none.

import { createHash } from 'node:crypto';
import { CellFault } from '../../platform/sheets/numbers.ts';
import { folded, fullLevels } from './categories.ts';
import type { CodedListing, Listing, RowProblem } from './listing.ts';
import { sellerKey } from './sellers.ts';

/** The rows of one SKU or, without SKUs, of one description. */
interface Group {
  first: Listing;
  derivedCode?: string;
  /** By fingerprint, once there is a second row. */
  all?: Map<string, Listing>;
}

export class Gathering {
  readonly #groups = new Map<string, Group>();

  /** Throws a `CellFault` for a row that contradicts an earlier one. */
  add(listing: Listing, description: () => string): void {
    const { productId, gstNo = '' } = listing.fields;
    const derivedCode = productId ? undefined : codeOf(description());
    const identity = productId
      ? `${sellerKey(listing.fields)}\n${folded(productId)}`
      : `${gstNo}\n\n${derivedCode}`;
    const group = this.#groups.get(identity);
    if (!group) return void this.#groups.set(identity, { first: listing, derivedCode });

    group.all ??= new Map([[fingerprint(group.first), group.first]]);
    const same = group.all.get(fingerprint(listing));
    if (same) return void (same.repeats ??= []).push(listing.row);
    if (!productId) return void group.all.set(fingerprint(listing), listing);

    const [earlier, later] = [contentOf(group.first), contentOf(listing)];
    const differing = Object.keys({ ...earlier, ...later }).filter(
      (field) => JSON.stringify(earlier[field]) !== JSON.stringify(later[field]),
    );
    throw new CellFault(
      'The SKU',
      productId,
      `is already in row ${group.first.row}, with another ${differing.join(', ')}`,
    );
  }

  /** Rows that are described alike are numbered from the cheapest, so each needs a price. */
  finish(problems: RowProblem[]): CodedListing[] {
    return [...this.#groups.values()].flatMap(({ first, derivedCode, all }) => {
      if (!derivedCode) return [first as CodedListing];
      const alike = [...(all ?? [['', first] as const])];
      const priced = alike.filter(([, listing]) => {
        if (alike.length === 1 || priceOf(listing)) return true;
        for (const row of [listing.row, ...(listing.repeats ?? [])]) {
          problems.push({ row, reason: 'The price is missing.' });
        }
        return false;
      });
      return priced
        .sort(([a, one], [b, other]) => priceOf(one)! - priceOf(other)! || (a < b ? -1 : 1))
        .map(([, listing], index) => {
          listing.fields.productId = index === 0 ? derivedCode : `${derivedCode}-${index + 1}`;
          return listing as CodedListing;
        });
    });
  }
}

function codeOf(description: string): string {
  return `W${createHash('sha256').update(description).digest('hex').slice(0, 12).toUpperCase()}`;
}

function priceOf({ fields }: Listing): number | undefined {
  return fields.kPrice ?? fields.mrp;
}

function contentOf(listing: Listing): Record<string, unknown> {
  const { fields, levels, beforeGst, breaks } = listing;
  return {
    ...fields,
    kPrice: priceOf(listing),
    mrp: fields.mrp ?? fields.kPrice,
    productId: folded(fields.productId ?? ''),
    category: folded(fullLevels(levels).join('/')),
    ...(beforeGst && { beforeGst }),
    ...(breaks && { priceBreaks: breaks }),
  };
}

function fingerprint(listing: Listing): string {
  return JSON.stringify(Object.entries(contentOf(listing)).sort(([a], [b]) => (a < b ? -1 : 1)));
}
