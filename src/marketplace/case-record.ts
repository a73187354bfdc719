// `Company/{id}/Orders/{orderId}/cases/{trackingId}`: the buyer's `request`, and the
// `steps` and `raNumber` that follow it.
import { z } from 'zod';
import {
  CASE_NAMES,
  CASE_STATES,
  CLAIM_REASONS,
  RETURN_REASONS,
  SELLER_REASONS,
  type Case,
} from '../domain/cases.ts';
import { evidenceSchema } from '../domain/evidence.ts';
import { keyOf } from '../domain/fields.ts';
import { isRecord } from './loose-values.ts';
import { childFaults, listOf, maybe, readChildren } from './schemas.ts';
import { count, flag, quantity, text, time } from './stored-values.ts';

const requestRecord = z.object({
  kind: keyOf(CASE_NAMES),
  reason: keyOf({ ...RETURN_REASONS, ...CLAIM_REASONS, ...SELLER_REASONS }),
  goods: z.object({ shipmentId: text, line: count, quantity }).nullable().default(null),
  wantsReplacement: flag.catch(false),
  comment: maybe(text),
  evidence: listOf(evidenceSchema).catch([]),
  refundTo: maybe(text),
  bySeller: flag.optional(),
  at: time,
});
const caseRecord = z.object({
  request: requestRecord,
  steps: z.unknown().optional(),
  raNumber: maybe(text),
});
const stepRecord = z.object({
  state: keyOf(CASE_STATES),
  at: time,
  note: maybe(text),
  bySeller: flag.optional(),
});

/** As it is stored, but for who asked and when. `paymentId` names the payment that a claim is about. */
export type CaseRequestRecord = Omit<z.output<typeof requestRecord>, 'at'> & {
  paymentId: string | null;
};

/** Oldest first. */
export function readCases(raw: unknown): Case[] {
  return readChildren(caseRecord, raw)
    .map(({ id, request: { at, ...request }, raNumber, steps: rawSteps }) => {
      const steps = readChildren(stepRecord, rawSteps);
      return {
        ...request,
        id,
        requestedAt: at,
        raNumber,
        steps,
        state: steps.at(-1)?.state ?? 'Requested',
      };
    })
    .sort((a, b) => a.requestedAt - b.requestedAt);
}

export function caseFaults(raw: unknown): string[] {
  const steps = Object.entries(isRecord(raw) ? raw : {}).flatMap(([id, item]) =>
    childFaults(stepRecord, isRecord(item) ? item.steps : null, `cases/${id}/steps`),
  );
  return [...childFaults(caseRecord, raw, 'cases'), ...steps];
}
