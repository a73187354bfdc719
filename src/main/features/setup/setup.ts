import type { Handlers } from '../../../domain/api/call.ts';
import type { setupCalls } from '../../../domain/api/setup.ts';
import type { CommandInput } from '../../../domain/commands/index.ts';
import type { setupCommands } from '../../../domain/commands/setup.ts';
import { requireOperator } from '../capacities/capacities.ts';
import type { Feature } from '../feature.ts';
import { bannersOf, followBanners } from './banners.ts';

export const setup: Feature<Handlers<typeof setupCalls>> = {
  open(desk) {
    followBanners(desk);
    // Not through the outbox: a payee must not change hours after it was confirmed.
    const sending =
      <Name extends keyof typeof setupCommands>(name: Name) =>
      async (input: CommandInput<Name>): Promise<void> => {
        requireOperator(desk);
        await (await desk.link.reach()).office.run(name, input);
      };
    return {
      'banners.list': () => bannersOf(desk),
      'setup.saveSettings': sending('operator.saveSettings'),
      'setup.addCategory': sending('operator.addCategory'),
      'setup.removeCategory': sending('operator.removeCategory'),
      'setup.saveBanner': sending('operator.saveBanner'),
      'setup.moveBanner': sending('operator.moveBanner'),
      'setup.removeBanner': sending('operator.removeBanner'),
    };
  },
};
