import type { Command } from 'commander';
import { isRefusal } from '../domain/refusal.ts';
import { fetchItemList, NO_ITEMS, type ItemList } from '../main/features/items/item-list.ts';
import {
  fetchCompany,
  type Buyer,
  type BuyersCompany,
} from '../main/features/scripted-orders/buyer.ts';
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
      note(`Your company's item list was not used. ${error.message}`);
    return null;
  }
}

function itemsOf({ marketplace, companyId }: Buyer): Promise<ItemList> {
  return fetchItemList(marketplace.rest, companyId);
}

export async function itemListIfSignedIn(command: Command): Promise<ItemList> {
  return (await ifSignedIn(command, itemsOf)) ?? NO_ITEMS;
}

export async function companyIfSignedIn(
  command: Command,
): Promise<{ items: ItemList; company: BuyersCompany | null }> {
  const read = await ifSignedIn(command, (buyer) =>
    Promise.all([itemsOf(buyer), fetchCompany(buyer)]),
  );
  return { items: read?.[0] ?? NO_ITEMS, company: read?.[1] ?? null };
}
