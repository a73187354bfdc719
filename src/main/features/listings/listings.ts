import type { Handlers } from '../../../domain/api/call.ts';
import type { listingCalls } from '../../../domain/api/listings.ts';
import { PRODUCTS_PER_COMMAND } from '../../../domain/commands/operator-catalogue.ts';
import { formatRupees } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { waitingSellers, waitingSubmissions } from '../../../marketplace/submission-record.ts';
import { isOperator, requireOperator, requireSeller } from '../capacities/capacities.ts';
import type { Feature } from '../feature.ts';
import { dropChanges, setOffer, setOnSale, submitListing } from './commands.ts';
import { openListing, saveListing } from './form.ts';
import { addPicture, pictureAsData } from './pictures.ts';
import { reviewOf } from './review.ts';
import { rejectedPiles, SUBMISSION_TABLES } from './submission-rows.ts';
import { ListingTable } from './table.ts';
import { TAXONOMY_L2 } from '../../../marketplace/paths.ts';

function* batches<Item>(items: Item[]): Iterable<Item[]> {
  for (let at = 0; at < items.length; at += PRODUCTS_PER_COMMAND)
    yield items.slice(at, at + PRODUCTS_PER_COMMAND);
}

export const listings: Feature<Handlers<typeof listingCalls>> = {
  projections: [SUBMISSION_TABLES],
  commands: [submitListing, setOffer, setOnSale, dropChanges],
  piles: rejectedPiles,
  open(desk) {
    const table = new ListingTable(desk);
    const asOperator = () => {
      requireOperator(desk);
      return desk.link.reach();
    };
    return {
      'listings.list': (query) => table.page(query),
      'listings.open': ({ key }) => openListing(desk, table, key),
      'listings.save': (input) => saveListing(desk, table, input),
      'listings.setOffer': (edit) => {
        requireSeller(desk, 'sell');
        const row = table.find(edit.key);
        if (!row) throw new Refusal('not-found', 'You list no such product.');
        const { price = row.price, mrp = row.mrp } = edit;
        if (price > mrp)
          throw new Refusal(
            'invalid',
            `A price of ${formatRupees(price)} would be above the MRP of ${formatRupees(mrp)}.`,
          );
        table.queueOffer({ ...edit, name: row.name });
      },
      'listings.setOnSale': ({ products: all, onSale }) => {
        requireSeller(desk, 'sell');
        for (const products of batches(all)) desk.sync.outbox.add(setOnSale, { products, onSale });
      },
      'listings.dropChanges': ({ products: all }) => {
        requireSeller(desk, 'sell');
        for (const products of batches(all)) desk.sync.outbox.add(dropChanges, { products });
      },
      'listings.addPicture': ({ name, base64 }) => {
        requireSeller(desk, 'sell');
        return addPicture(desk, name, Buffer.from(base64, 'base64'));
      },
      'listings.picture': ({ link }) => {
        if (!isOperator(desk)) requireSeller(desk);
        return pictureAsData(desk, link);
      },

      'productReviews.sellers': async () => waitingSellers((await asOperator()).rest),
      'productReviews.list': async ({ sellerId }) => {
        const { rest } = await asOperator();
        const departments = await rest.keys(TAXONOMY_L2);
        const waiting = await waitingSubmissions(rest, sellerId, PRODUCTS_PER_COMMAND);
        return waiting.map((each) => reviewOf(each, departments));
      },
      'productReviews.decide': async (decision) => {
        const { office } = await asOperator();
        const { left = [] } = await office.run('operator.decideProducts', decision);
        desk.events.changed('console');
        return { left: left.length };
      },
    };
  },
};
