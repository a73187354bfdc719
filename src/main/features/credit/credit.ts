import type { Handlers } from '../../../domain/api/call.ts';
import type { creditCalls } from '../../../domain/api/credit.ts';
import type { Intent } from '../../../domain/commands/index.ts';
import {
  CREDIT_LINES,
  MARKETPLACE_LINES,
  readCreditLines,
} from '../../../marketplace/credit-record.ts';
import { sellerPath } from '../../../marketplace/paths.ts';
import { requireOperator, requireSeller } from '../capacities/capacities.ts';
import type { Feature } from '../feature.ts';
import { companyCredit } from './company-credit.ts';

export const credit: Feature<Handlers<typeof creditCalls>> = {
  watches: [
    { owner: 'company', node: CREDIT_LINES, topics: ['credit'] },
    { owner: 'seller', node: CREDIT_LINES, topics: ['credit'] },
  ],
  open(desk) {
    const { link, sync, events } = desk;
    async function send({ name, input }: Intent): Promise<void> {
      await (await link.reach()).office.run(name, input);
      events.changed('credit');
    }
    return {
      'credit.ofCompany': () => ({ lines: companyCredit(desk), now: link.now() }),
      'credit.ofSeller'() {
        const stored = sync.data.get(sellerPath(requireSeller(desk).id, CREDIT_LINES));
        return { lines: readCreditLines(stored), now: link.now() };
      },
      async 'credit.ofMarketplace'() {
        requireOperator(desk);
        const stored = await (await link.reach()).rest.get(MARKETPLACE_LINES);
        return { lines: readCreditLines(stored), now: link.now() };
      },
      'credit.grant': (input) => send({ name: 'credit.grant', input }),
      'credit.end': (input) => send({ name: 'credit.end', input }),
      'credit.grantAsMarketplace': (input) => send({ name: 'operator.grantCredit', input }),
      'credit.endAsMarketplace': (input) => send({ name: 'operator.endCredit', input }),
    };
  },
};
