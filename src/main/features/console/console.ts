import { hash } from 'node:crypto';
import type { Handlers } from '../../../domain/api/call.ts';
import type { consoleCalls } from '../../../domain/api/console.ts';
import { isDatabaseKey, pushKey } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { ENQUIRIES, enquiryRecord } from '../../../marketplace/enquiry-record.ts';
import { fetchOrder } from '../../../marketplace/find-orders.ts';
import { valueOf } from '../../../marketplace/office-client.ts';
import { userPath } from '../../../marketplace/paths.ts';
import { readProfile, REGISTRATION } from '../../../marketplace/registration-record.ts';
import { sellerIndexPath } from '../../../marketplace/seller-record.ts';
import { requireOperator } from '../capacities/capacities.ts';
import type { Feature } from '../feature.ts';
import { fetchTicket, findRequest } from '../operator/requests.ts';
import { entriesOfOrder, INBOX_TABLES, inboxPiles, listInbox } from './inbox.ts';
import { companyNamed, fetchCompany, find, textAt } from './look-up.ts';

export const operatorConsole: Feature<Handlers<typeof consoleCalls>> = {
  projections: [INBOX_TABLES],
  piles: inboxPiles,
  open(desk) {
    const reach = () => {
      requireOperator(desk);
      return desk.link.reach();
    };
    // An attempt without an answer may have arrived, so the same command goes under the same id.
    const unanswered = new Map<string, string>();
    return {
      'console.inbox': (query) => {
        requireOperator(desk);
        return listInbox(desk, query);
      },
      'console.find': async ({ text }) => find((await reach()).rest, text),
      'console.company': async ({ id }) => fetchCompany((await reach()).rest, id),
      async 'console.order'({ id }) {
        const { rest } = await reach();
        const { order, companyId, faults } = await fetchOrder(rest, id);
        const gstin = order.seller.id;
        const sellerAccountId = isDatabaseKey(gstin)
          ? await textAt(rest, sellerIndexPath(gstin))
          : null;
        const company = await companyNamed(rest, companyId);
        return { order, company, faults, sellerAccountId, waiting: entriesOfOrder(desk, order.id) };
      },
      async 'console.ticket'({ id }) {
        const { rest } = await reach();
        const request = await findRequest(rest, 'ticket', id);
        const user = readProfile(await rest.get(userPath(request.uid, REGISTRATION)));
        const from = user && { name: user.name, email: user.email, phone: user.phone };
        return { ticket: await fetchTicket(rest, request), from };
      },
      async 'console.enquiry'({ id }) {
        const enquiry = enquiryRecord.safeParse(
          await (await reach()).rest.get(`${ENQUIRIES}/${id}`),
        );
        if (!enquiry.data) throw new Refusal('not-found', `There is no enquiry ${id}.`);
        return enquiry.data;
      },
      async 'console.send'(command) {
        const { office } = await reach();
        const key = hash('sha256', JSON.stringify([desk.sync.session.uid, command]));
        const id = unanswered.get(key) ?? pushKey();
        unanswered.set(key, id);
        const outcome = await office.ask({ id, ...command });
        unanswered.delete(key);
        desk.events.changed('console');
        valueOf(outcome);
      },
    };
  },
};
