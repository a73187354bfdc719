import type { CommandInput } from '../../../domain/commands/index.ts';
import { countOf } from '../../../domain/money.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';

// None has a preview: the catalogue is not in the replica, so the table reads them from the outbox.

export type OfferChange = CommandInput<'listings.setOffer'> & { name: string };

export const submitListing: OfficeKind<{
  product: CommandInput<'listings.submit'>['products'][number];
  name: string;
}> = {
  name: 'listings.submit',
  topics: ['selling'],
  describe: ({ product, name }) => `${product.isNew ? 'Add' : 'Change'} the product ${name}`,
  intent: ({ product }) => ({
    name: 'listings.submit',
    input: { products: [product], categories: [] },
  }),
  preview: () => ({}),
};

export const setOffer: OfficeKind<OfferChange> = {
  name: 'listings.setOffer',
  topics: ['selling'],
  describe: ({ name, stock }) => `Set the ${stock ? 'stock' : 'price'} of ${name}`,
  intent: ({ name: _name, ...input }) => ({ name: 'listings.setOffer', input }),
  preview: () => ({}),
};

export const setOnSale: OfficeKind<CommandInput<'listings.setOnSale'>> = {
  name: 'listings.setOnSale',
  topics: ['selling'],
  describe: ({ products, onSale }) =>
    `${onSale ? 'Put' : 'Take'} ${countOf(products.length, 'product')} ${onSale ? 'on' : 'off'} sale`,
  intent: (input) => ({ name: 'listings.setOnSale', input }),
  preview: () => ({}),
};

export const dropChanges: OfficeKind<CommandInput<'listings.dropChanges'>> = {
  name: 'listings.dropChanges',
  topics: ['selling'],
  describe: ({ products }) => `Drop the changes to ${countOf(products.length, 'product')}`,
  intent: (input) => ({ name: 'listings.dropChanges', input }),
  preview: () => ({}),
};
