import { setupCommands as commands } from '../commands/setup.ts';
import type { StoreBanner } from '../marketplace-setup.ts';
import { call, noInput } from './call.ts';

/** The changes need a connection, and answer once the marketplace has agreed. */
export const setupCalls = {
  'banners.list': call(noInput, 'settings').returns<StoreBanner[]>(),
  'setup.saveSettings': call(commands['operator.saveSettings'].input).returns(),
  'setup.addCategory': call(commands['operator.addCategory'].input).returns(),
  'setup.removeCategory': call(commands['operator.removeCategory'].input).returns(),
  'setup.saveBanner': call(commands['operator.saveBanner'].input).returns(),
  'setup.moveBanner': call(commands['operator.moveBanner'].input).returns(),
  'setup.removeBanner': call(commands['operator.removeBanner'].input).returns(),
};
