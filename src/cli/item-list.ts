import type { Command } from 'commander';
import { isRefusal } from '../domain/refusal.ts';
import { fetchItemList, NO_ITEMS, type ItemList } from '../main/features/items/item-list.ts';
import { NOBODY, withBuyer } from './buyer.ts';
import { globalOptions } from './options.ts';
import { note } from './output.ts';

/** For a command that also works without one. It says why when a signed-in user goes without. */
export async function itemListIfSignedIn(command: Command): Promise<ItemList> {
  try {
    return await withBuyer(command, ({ marketplace, companyId }) =>
      fetchItemList(marketplace.rest, companyId),
    );
  } catch (error) {
    if (!isRefusal(error) || globalOptions(command).as !== undefined) throw error;
    if (!error.message.startsWith(NOBODY))
      note(`Your company's item list was not used. ${error.message}`);
    return NO_ITEMS;
  }
}
