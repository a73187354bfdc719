import { z } from 'zod';
import type { MarketplaceSettings } from '../marketplace.ts';
import { call, noInput } from './call.ts';

export interface DeskStatus {
  /** `connecting` lasts only until the first attempt has had its time. */
  connection: 'connecting' | 'online' | 'offline';
  /** Changes waiting to be sent. */
  waiting: number;
  /** Changes that were refused, or need a decision. */
  attention: number;
  sandbox: boolean;
  /** The user has cut this desk off from the sandbox. */
  workingOffline: boolean;
  /** Lasting trouble that the user should know of, such as a damaged file that was set aside. */
  warnings: string[];
}

/** Choices that belong to this computer. */
export const preferencesSchema = z.object({
  stayAfterAddToCart: z.boolean().catch(false),
  gridView: z.enum(['cards', 'table']).catch('cards'),
  pageSize: z.number().int().catch(12),
});
export type Preferences = z.infer<typeof preferencesSchema>;

/** A file that crosses the bridge, in either direction. */
export const fileSchema = z.object({ name: z.string(), mediaType: z.string(), base64: z.string() });
export type BridgeFile = z.infer<typeof fileSchema>;

export const appCalls = {
  'app.status': call(noInput, 'status', 'outbox').returns<DeskStatus>(),
  /** Says that the network may have changed. What the desk finds shows in the status. */
  'app.checkConnection': call(noInput).returns(),
  /** In the sandbox only. It lasts until the desk closes. */
  'app.workOffline': call(z.object({ on: z.boolean() })).returns(),
  /** A line for each record of the user's or their company's that cannot be read in full. */
  'app.unreadableRecords': call(
    noInput,
    'session',
    'orders',
    'company',
    'approvals',
    'lists',
    'points',
    'support',
  ).returns<string[]>(),
  /** False while some of the company's orders are still to be downloaded. */
  'app.historyIsWhole': call(noInput, 'history').returns<boolean>(),
  'app.settings': call(noInput, 'settings').returns<MarketplaceSettings>(),
  /** Opens a link outside the app, if the marketplace's settings name it. */
  'app.openLink': call(z.object({ url: z.string() })).returns(),
  'preferences.get': call(noInput, 'preferences').returns<Preferences>(),
  'preferences.set': call(preferencesSchema.partial()).returns(),
};
