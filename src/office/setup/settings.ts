import { isDeepStrictEqual } from 'node:util';
import type { setupCommands } from '../../domain/commands/setup.ts';
import { PAYEES } from '../../domain/marketplace-setup.ts';
import { Refusal } from '../../domain/refusal.ts';
import { SETTINGS } from '../../marketplace/paths.ts';
import { portalKeys } from '../../marketplace/signed-invoice.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { banners } from './banners.ts';
import { categories } from './categories.ts';

export const setup: OfficeHandlers<typeof setupCommands> = {
  ...banners,
  ...categories,
  async 'operator.saveSettings'({ changes, confirmsPayee }, work) {
    const stored = await work.settings();
    const changesPayee = PAYEES.some(
      (key) => changes[key] !== undefined && !isDeepStrictEqual(changes[key], stored[key]),
    );
    if (changesPayee && !confirmsPayee)
      throw new Refusal('invalid', 'This changes where buyers send their money. Confirm it first.');
    const keys = portalKeys(changes.portalCertificates ?? null);
    if (changes.portalCertificates && (keys.length === 0 || keys.includes(null))) {
      const message = `Certificate ${keys.indexOf(null) + 1 || 1} is damaged, or has no RSA key.`;
      throw new Refusal('invalid', message);
    }
    for (const [key, value] of Object.entries<unknown>(changes))
      if (value !== undefined) work.write({ [`${SETTINGS}/${key}`]: value });
  },
};
