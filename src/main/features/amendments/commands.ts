import type { Changes } from '../../../domain/amendments/amendment.ts';
import type { Paise } from '../../../domain/money.ts';
import {
  amendmentPath,
  amendmentUpdates,
  stepUpdates,
} from '../../../marketplace/amendment-record.ts';
import { companyPath } from '../../../marketplace/paths.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import type { AboutOrder } from '../orders/request-commands.ts';

interface AboutAmendment extends AboutOrder {
  id: string;
  revision: number;
}

interface Asked extends AboutAmendment, Changes {
  basedOn: number;
  total: Paise;
  reason: string | null;
}

export const askToAmend: OfficeKind<Asked> = {
  name: 'orders.amend',
  about: ({ orderId }) => [orderId],
  topics: ['orders'],
  describe: ({ poNumber }) => `Ask to amend ${poNumber}`,
  typed: ({ reason }) => ({ form: null, words: reason }),
  intent: ({ poNumber: _number, revision: _expected, ...input }) => ({
    name: 'orders.amend',
    input,
  }),
  preview({ revision, lines, shipTo, reason, ...place }, { uid, data }) {
    const name = data.text(companyPath(place.companyId, 'Members', uid, 'name')) ?? 'you';
    return amendmentUpdates(place, {
      revision,
      lines,
      shipTo,
      reason,
      approvalId: null,
      uid,
      name,
    });
  },
  proof: (place) => amendmentPath(place, 'request'),
};

export const withdrawAmendment: OfficeKind<AboutAmendment> = {
  name: 'orders.withdrawAmendment',
  about: ({ orderId }) => [orderId],
  topics: ['orders'],
  describe: ({ revision, poNumber }) => `Withdraw revision ${revision} of ${poNumber}`,
  intent: ({ companyId, orderId, id }) => ({
    name: 'orders.withdrawAmendment',
    input: { companyId, orderId, id },
  }),
  preview: (place) => stepUpdates(place, 'withdraw', null),
  proof: (place) => amendmentPath(place, 'steps/withdraw'),
};
