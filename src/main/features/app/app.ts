import { isDeepStrictEqual } from 'node:util';
import { preferencesSchema, type appCalls, type Preferences } from '../../../domain/api/app.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import {
  marketplaceSettingsSchema,
  type MarketplaceSettings,
} from '../../../domain/marketplace.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { SETTINGS } from '../../../marketplace/paths.ts';
import { recordFaults } from '../../../marketplace/record-faults.ts';
import { companyIdOf } from '../../platform/sync/listeners.ts';

const SETTINGS_NOTE = 'marketplace.settings';
const PREFERENCES_NOTE = 'preferences';

export function settingsOf({ notes }: Pick<DeskContext, 'notes'>): MarketplaceSettings {
  const saved = notes.read(SETTINGS_NOTE);
  return marketplaceSettingsSchema.parse(isRecord(saved) ? saved : {});
}

function preferencesOf({ notes }: Pick<DeskContext, 'notes'>): Preferences {
  return preferencesSchema.parse(notes.read(PREFERENCES_NOTE) ?? {});
}

function followSettings({
  link,
  notes,
  events,
  host,
}: Pick<DeskContext, 'link' | 'notes' | 'events' | 'host'>): void {
  void link.marketplace.then(({ live }) =>
    live.watchValue(SETTINGS, (settings) => {
      try {
        if (isDeepStrictEqual(settings, notes.read(SETTINGS_NOTE))) return;
        notes.write(SETTINGS_NOTE, settings);
        events.changed('settings');
      } catch (error) {
        host.log.warn("The marketplace's settings could not be saved", error);
      }
    }),
  );
}

function linksIn({ sellerSite, social, email, phone }: MarketplaceSettings): (string | null)[] {
  return [
    sellerSite,
    ...Object.values(social),
    email && `mailto:${email}`,
    phone && `tel:${phone}`,
  ];
}

export const app: Feature<Handlers<typeof appCalls>> = {
  open(desk) {
    followSettings(desk);
    return {
      'app.status': () => {
        const { commands } = desk.sync.outbox;
        const waiting = commands.filter((command) => command.state === 'waiting').length;
        const { sandbox, sync } = desk;
        const warnings = [...desk.warnings, ...(waiting > 0 && sync.delay ? [sync.delay] : [])];
        return {
          connection: desk.link.state,
          waiting,
          attention: commands.length - waiting,
          sandbox,
          workingOffline: desk.link.isWorkingOffline,
          warnings,
        };
      },
      'app.checkConnection': () => desk.link.check(),
      'app.workOffline': ({ on }) => desk.link.workOffline(on),
      'app.unreadableRecords': () => {
        const { confirmed, session } = desk.sync;
        if (session.uid === null) return [];
        const companyId = companyIdOf(confirmed, session.uid);
        return [
          ...desk.history.faults,
          ...recordFaults((path) => confirmed.get(path), session.uid, companyId),
        ];
      },
      'app.historyIsWhole': () => desk.sync.history.isWhole,
      'app.settings': () => settingsOf(desk),
      'app.openLink': ({ url }) => {
        if (linksIn(settingsOf(desk)).includes(url)) return desk.host.openExternal(url);
        throw new Refusal('forbidden', 'Only links that the marketplace has listed can be opened.');
      },
      'preferences.get': () => preferencesOf(desk),
      'preferences.set': (changes) => {
        desk.notes.write(PREFERENCES_NOTE, { ...preferencesOf(desk), ...changes });
        desk.events.changed('preferences');
      },
    };
  },
};
