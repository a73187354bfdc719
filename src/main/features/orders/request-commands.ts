import { CASE_NAMES } from '../../../domain/cases.ts';
import type { CommandInput } from '../../../domain/commands/index.ts';
import {
  cancellationPath,
  cancellationUpdates,
  caseRequestPath,
  caseRequestUpdates,
  type OrderPlace,
} from '../../../marketplace/after-sales-updates.ts';
import type { CaseRequestRecord } from '../../../marketplace/case-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { uploadNext } from './evidence-store.ts';

export interface AboutOrder extends OrderPlace {
  poNumber: string;
}

export const askToCancel: OfficeKind<AboutOrder & { reason: string }> = {
  name: 'orders.cancel',
  about: ({ orderId }) => [orderId],
  topics: ['orders'],
  describe: ({ poNumber }) => `Ask to cancel ${poNumber}`,
  typed: ({ reason }) => ({ form: null, words: reason }),
  intent: ({ companyId, orderId, reason }) => ({
    name: 'orders.cancel',
    input: { companyId, orderId, reason },
  }),
  preview: ({ reason, ...about }, { uid }) => cancellationUpdates(about, reason, uid),
  proof: cancellationPath,
};

export const openCase: OfficeKind<AboutOrder & { id: string; request: CaseRequestRecord }> = {
  name: 'orders.openCase',
  about: ({ orderId }) => [orderId],
  topics: ['orders'],
  describe: ({ id, request, poNumber }) => `${CASE_NAMES[request.kind]} ${id} on ${poNumber}`,
  typed: ({ request }) => ({ form: null, words: request.comment }),
  intent: ({ companyId, orderId, id, request: { paymentId: _worked, ...asked } }) => ({
    name: 'orders.openCase',
    input: { companyId, orderId, id, ...asked } as CommandInput<'orders.openCase'>,
  }),
  preview: ({ id, request, ...about }, { uid }) => caseRequestUpdates(about, id, request, uid),
  files: ({ request }) => request.evidence,
  async upload(payload, context) {
    const evidence = await uploadNext(payload.request.evidence, context);
    return evidence && { ...payload, request: { ...payload.request, evidence } };
  },
  proof: (payload) => caseRequestPath(payload, payload.id),
};
