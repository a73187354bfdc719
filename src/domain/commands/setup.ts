import { z } from 'zod';
import { keyField } from '../fields.ts';
import { bannerChangeSchema, categoryName, settingsChangeSchema } from '../marketplace-setup.ts';
import { command } from './command.ts';

export const setupCommands = {
  /** Only the settings that change, so that two operators do not undo each other's work. */
  'operator.saveSettings': command(
    'operator',
    z.object({ changes: settingsChangeSchema, confirmsPayee: z.boolean().default(false) }),
  ).returns(),
  'operator.addCategory': command(
    'operator',
    z.object({ levels: z.array(categoryName).min(2).max(4) }),
  ).returns(),
  'operator.removeCategory': command(
    'operator',
    z.object({ levels: z.array(keyField).min(1).max(4) }),
  ).returns(),
  'operator.saveBanner': command('operator', bannerChangeSchema).returns(),
  'operator.moveBanner': command(
    'operator',
    z.object({ id: keyField, position: z.int().min(0) }),
  ).returns(),
  'operator.removeBanner': command('operator', z.object({ id: keyField })).returns(),
};
