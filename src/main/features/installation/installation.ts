import type { Handlers } from '../../../domain/api/call.ts';
import type { installationCalls } from '../../../domain/api/installation.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { DeskContext, Feature } from '../feature.ts';
import type { Installation } from '../../platform/host.ts';

/** Counts and kinds only: what a buyer ordered is not a help desk's business. */
async function stateOf({
  link,
  sync,
  catalogue,
  sandbox,
  warnings,
}: Pick<DeskContext, 'link' | 'sync' | 'catalogue' | 'sandbox' | 'warnings'>): Promise<object> {
  return {
    sandbox,
    connection: link.state,
    warnings,
    outbox: sync.outbox.commands.map(({ kind, state }) => ({ kind, state })),
    catalogue: await catalogue.handlers['catalogue.progress'](undefined),
  };
}

export const installation: Feature<Handlers<typeof installationCalls>> = {
  open(desk) {
    const { host, events } = desk;
    host.installation?.desktop?.onChange(() => events.changed('installation'));

    function installed(): Installation {
      if (host.installation) return host.installation;
      throw new Refusal('unavailable', 'Only the app has settings.');
    }

    function desktop(): NonNullable<Installation['desktop']> {
      const { desktop } = installed();
      if (desktop) return desktop;
      throw new Refusal('unavailable', 'Only the desktop app can do this.');
    }

    return {
      'installation.get': async () => ({
        ...installed().facts,
        managed: host.managed ?? {},
        desktop: (await installed().desktop?.facts()) ?? null,
      }),
      'installation.choose': (choices) => desktop().choose(choices),
      'installation.checkForUpdate': () => desktop().checkForUpdate(),
      'installation.restart': () => desktop().restart(),
      'installation.diagnostics': async () => installed().diagnostics(await stateOf(desk)),
    };
  },
};
