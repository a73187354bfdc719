import { z } from 'zod';
import { decisionSchema } from '../commands/gstr2b.ts';
import { keyOf } from '../fields.ts';
import { monthField } from '../gstr2b/chase.ts';
import {
  MATCH_STATUSES,
  type Outcome,
  type StatusCounts,
  type SupplierOutcome,
} from '../gstr2b/outcome.ts';
import type { Register } from '../gstr2b/papers.ts';
import type { Paise } from '../money.ts';
import type { Paged } from '../tables.ts';
import { fileSchema, type BridgeFile } from './app.ts';
import { call, noInput } from './call.ts';
import { tableQuerySchema } from './tables.ts';

const ofRegistration = z.object({ gstin: z.string() });
const ofMonth = ofRegistration.extend({ month: monthField });
export type LoadedMonth = z.output<typeof ofMonth>;

const documentsQuery = tableQuerySchema.extend({
  ...ofMonth.shape,
  status: keyOf(MATCH_STATUSES).optional(),
  supplier: z.string().optional(),
});
export type Gstr2bQuery = z.output<typeof documentsQuery>;

export interface Gstr2bSummary {
  counts: StatusCounts;
  atRisk: Paise;
  /** `chasedAt` is when it was last mailed. */
  suppliers: (SupplierOutcome & { chasedAt: number | null })[];
  notes: string[];
  register: ({ name: string; count: number } & Pick<Register, 'problems' | 'skipped'>) | null;
}

const TOPICS = ['gstr2b', 'orders', 'history', 'company'] as const;

export const gstr2bCalls = {
  /** Newest first. */
  'gstr2b.months': call(noInput, 'gstr2b', 'company').returns<LoadedMonth[]>(),
  /** A file says itself which registration and month it is of. */
  'gstr2b.load': call(z.object({ file: fileSchema })).returns<
    LoadedMonth & { documents: number; isRepeat: boolean }
  >(),
  'gstr2b.remove': call(ofMonth).returns(),
  /** Takes the place of the registration's last one. Null removes that. */
  'gstr2b.setRegister': call(ofRegistration.extend({ file: fileSchema.nullable() })).returns(),
  /** A month has what it reports, and whatever earlier months left open. */
  'gstr2b.summary': call(ofMonth, ...TOPICS).returns<Gstr2bSummary>(),
  'gstr2b.documents': call(documentsQuery, ...TOPICS).returns<Paged<Outcome>>(),
  'gstr2b.decide': call(z.object({ decisions: z.array(decisionSchema).min(1) })).returns(),
  /** `unmailed` says why the user has to send the message. */
  'gstr2b.chase': call(ofMonth.extend({ supplier: z.string() })).returns<{
    message: string;
    unmailed: string | null;
  }>(),
  /** In the sandbox: a GSTR-2B made from the company's invoices, with faults to find. */
  'gstr2b.sample': call(noInput).returns<BridgeFile>(),
};
