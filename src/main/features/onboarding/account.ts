import type { Handlers } from '../../../domain/api/call.ts';
import type { sellerAccountCalls } from '../../../domain/api/onboarding.ts';
import type { Pile } from '../../../domain/api/today.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { SELLER_ACCOUNT_ROUTE } from '../../../domain/routes.ts';
import { dispatchProblem, type SellerFile } from '../../../domain/seller-application.ts';
import { sellerFileIn } from '../../../marketplace/seller-file.ts';
import { requireSeller, sellerOf } from '../capacities/capacities.ts';
import type { DeskContext, Feature } from '../feature.ts';
import { changeContact, proposeBank } from './commands.ts';
import { downloadDocument, uploadDocument } from './documents.ts';

export function ownFile(desk: Pick<DeskContext, 'sync'>): SellerFile | null {
  const seller = sellerOf(desk);
  return seller && sellerFileIn(desk.sync.data, seller.id);
}

function piles(desk: Pick<DeskContext, 'sync'>): Pile[] {
  const file = sellerOf(desk)?.role === 'owner' && ownFile(desk);
  if (!file) return [];
  const { state, reason, bankRefusal } = file;
  const path = SELLER_ACCOUNT_ROUTE;
  const items = [
    state === 'sent-back' && { title: 'Correct your application', detail: reason },
    state === 'suspended' && { title: 'Your account is suspended', detail: reason },
    bankRefusal !== null && { title: 'Your new bank account was refused', detail: bankRefusal },
  ].flatMap((item) => (item ? { ...item, id: item.title, amount: null, path } : []));
  const title = 'Your seller account';
  return [{ id: 'seller-account', title, rank: 0, count: items.length, path, items }];
}

export const sellerAccount: Feature<Handlers<typeof sellerAccountCalls>> = {
  watches: [
    { owner: 'seller', node: 'Application', topics: ['capacities'] },
    { owner: 'seller', node: 'Bank', topics: ['capacities'] },
  ],
  commands: [changeContact, proposeBank],
  piles,
  open(desk) {
    const { sync, link } = desk;
    return {
      'sellerAccount.get': () => ownFile(desk),
      'sellerAccount.apply': async (application) => {
        sync.session.require();
        await (await link.reach()).office.run('seller.apply', application);
        await sync.catchUp();
      },
      'sellerAccount.upload': async (file) =>
        uploadDocument(await link.reach(), sync.session.require(), file),
      'sellerAccount.download': async (document) => {
        sync.session.require();
        return downloadDocument(await link.reach(), document);
      },
      'sellerAccount.changeContact': (contact) => {
        const { id: sellerId, gstin } = requireSeller(desk, 'manage');
        const problem = dispatchProblem(gstin, contact.address);
        if (problem) throw new Refusal('invalid', problem, 'address.state');
        sync.outbox.add(changeContact, { sellerId, ...contact });
      },
      'sellerAccount.proposeBank': (change) => {
        sync.outbox.add(proposeBank, { sellerId: requireSeller(desk, 'manage').id, ...change });
      },
    };
  },
};
