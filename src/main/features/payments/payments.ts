import type { Handlers } from '../../../domain/api/call.ts';
import type { paymentCalls } from '../../../domain/api/payments.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import type { OfficeClient } from '../../../marketplace/office-client.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { paymentOptions } from './options.ts';

/** Where earlier versions noted test charges, with a card's last digits. */
const CHARGES_NOTE = 'payments.charges';
const OFFLINE = 'The marketplace cannot be reached. Paying needs a connection; the order stands.';

/** Not through the outbox: a page that opens hours later would help nobody. */
async function askNow<T>(
  { link }: Pick<DeskContext, 'link'>,
  ask: (office: OfficeClient) => Promise<T>,
): Promise<T> {
  if (link.state === 'offline') throw new Refusal('offline', OFFLINE);
  try {
    return await ask((await link.reach()).office);
  } catch (error) {
    throw isRefusal(error, 'offline') ? new Refusal('offline', OFFLINE) : error;
  }
}

export const payments: Feature<Handlers<Omit<typeof paymentCalls, 'payments.giveReference'>>> = {
  open(desk) {
    if (desk.notes.read(CHARGES_NOTE) !== null) desk.notes.write(CHARGES_NOTE, null);
    return {
      'payments.options': () => paymentOptions(desk),
      'payments.payNow': async (orders) => {
        const input = { ...orders, companyId: requireCompany(desk).id };
        const { url } = await askNow(desk, (office) => office.run('payments.start', input));
        if (url) await desk.host.openExternal(url);
        return { opened: url !== null };
      },
      'payments.check': ({ checkoutId }) => {
        const input = { checkoutId, companyId: requireCompany(desk).id };
        return askNow(desk, (office) => office.run('payments.check', input));
      },
    };
  },
};
