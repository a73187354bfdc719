import type { CommandInput } from '../../../domain/commands/index.ts';
import { ITEM_LIMITS, type ItemMeaning } from '../../../domain/items.ts';
import { countOf } from '../../../domain/money.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import type { Sync } from '../../platform/sync/sync.ts';

// Neither has a preview: `itemListOf` reads them from the outbox, which stays quick for a whole import.

export const saveItems: OfficeKind<CommandInput<'items.save'> & { by: string }> = {
  name: 'items.save',
  topics: ['items'],
  describe: ({ items }) => `Save ${countOf(items.length, 'item')} to the item list`,
  intent: ({ companyId, items }) => ({ name: 'items.save', input: { companyId, items } }),
  preview: () => ({}),
};

export const forgetItems: OfficeKind<CommandInput<'items.forget'>> = {
  name: 'items.forget',
  topics: ['items'],
  describe: ({ ids }) => `Take ${countOf(ids.length, 'item')} off the item list`,
  intent: (input) => ({ name: 'items.forget', input }),
  preview: () => ({}),
};

export interface Keeper {
  companyId: string;
  by: string;
}

export function queueItems({ outbox }: Sync, keeper: Keeper, items: readonly ItemMeaning[]): void {
  for (let at = 0; at < items.length; at += ITEM_LIMITS.batch)
    outbox.add(saveItems, { ...keeper, items: items.slice(at, at + ITEM_LIMITS.batch) });
}
