import type { Command } from 'commander';
import { isRefusal } from '../domain/refusal.ts';
import { fetchContractPrices } from '../main/features/contracts/prices.ts';
import { fetchItemList, NO_ITEMS, type ItemList } from '../main/features/items/item-list.ts';
import {
  fetchCompany,
  type Buyer,
  type BuyersCompany,
} from '../main/features/scripted-orders/buyer.ts';
import type { Catalogue } from '../main/platform/catalogue/catalogue.ts';
import { NOBODY, withBuyer } from './buyer.ts';
import { globalOptions } from './options.ts';
import { note } from './output.ts';

/** For a command that also works signed out. It says why when a signed-in user goes without. */
async function ifSignedIn<T>(
  command: Command,
  read: (buyer: Buyer) => Promise<T>,
): Promise<T | null> {
  try {
    return await withBuyer(command, read);
  } catch (error) {
    if (!isRefusal(error) || globalOptions(command).as !== undefined) throw error;
    if (!error.message.startsWith(NOBODY))
      note(`Your company's item list was not used, nor its contracts. ${error.message}`);
    return null;
  }
}

/** Gives the catalogue the company's prices. */
export async function applyContracts(
  { marketplace, companyId }: Buyer,
  catalogue: Catalogue,
): Promise<void> {
  const prices = await fetchContractPrices(marketplace.rest, companyId);
  catalogue.setContractPrices(() => prices);
}

function itemsOf({ marketplace, companyId }: Buyer): Promise<ItemList> {
  return fetchItemList(marketplace.rest, companyId);
}

/** Applies the contracts. The item list can be large, so it is fetched only when it is asked for. */
export async function contractsIfSignedIn(
  command: Command,
  catalogue: Catalogue,
): Promise<() => Promise<ItemList>> {
  const applied = await ifSignedIn(command, (buyer) => applyContracts(buyer, catalogue));
  return async () => (applied === null ? null : await ifSignedIn(command, itemsOf)) ?? NO_ITEMS;
}

/** Applies the contracts too. */
export async function companyIfSignedIn(
  command: Command,
  catalogue: Catalogue,
): Promise<{ items: ItemList; company: BuyersCompany | null }> {
  const read = await ifSignedIn(command, (buyer) =>
    Promise.all([itemsOf(buyer), fetchCompany(buyer), applyContracts(buyer, catalogue)]),
  );
  return { items: read?.[0] ?? NO_ITEMS, company: read?.[1] ?? null };
}
