import { z } from 'zod';
import { remittanceCommands, runCommands } from '../commands/payment-runs.ts';
import { keyOf } from '../fields.ts';
import type { Order } from '../order.ts';
import type { Finding } from '../payment-runs/bank-files.ts';
import type { Claim } from '../payment-runs/claims.ts';
import { RUN_STATES, TRANSFER_STATES, type Remittance, type Run } from '../payment-runs/run.ts';
import { tdsSettingsSchema, type TdsSettings } from '../payment-runs/tds.ts';
import { REMITTANCES_ROUTE } from '../routes.ts';
import type { Paged } from '../tables.ts';
import { fileSchema, type BridgeFile } from './app.ts';
import { call, noInput } from './call.ts';
import { tableQuerySchema } from './tables.ts';

/** Something that a new run can take, and how much of it. */
export interface Candidate extends Claim {
  sellerName: string;
  isToSeller: boolean;
  udyam: Order['udyam'] | null;
  /** Only an invoice has one. */
  dueAt: number | null;
}

export interface RunView extends Run {
  /** What no longer holds of its unpaid lines. */
  changes: string[];
}

const runQuerySchema = tableQuerySchema.extend({ state: keyOf(RUN_STATES).optional() });
export type RunQuery = z.output<typeof runQuerySchema>;

const remittanceQuerySchema = tableQuerySchema.extend({
  as: keyOf(REMITTANCES_ROUTE),
  state: keyOf(TRANSFER_STATES).optional(),
});
export type RemittanceQuery = z.output<typeof remittanceQuerySchema>;

const OWN = { companyId: true } as const;
const ofRun = runCommands['runs.export'].input.omit(OWN);

export const runCalls = {
  'runs.list': call(runQuerySchema, 'runs', 'history').returns<Paged<Run>>(),
  'runs.get': call(z.object({ id: z.string() }), 'runs', 'orders').returns<RunView | null>(),
  /** What is due first comes first. */
  'runs.candidates': call(noInput, 'runs', 'orders', 'history').returns<Candidate[]>(),
  'runs.tds': call(noInput, 'runs').returns<TdsSettings>(),
  /** Records nothing. */
  'runs.readStatement': call(ofRun.extend({ file: fileSchema })).returns<Finding[]>(),
  'remittances.list': call(remittanceQuerySchema, 'runs', 'history').returns<Paged<Remittance>>(),

  // These need the marketplace, and wait in no outbox.
  'runs.make': call(runCommands['runs.make'].input.omit(OWN)).returns(),
  'runs.approve': call(ofRun).returns(),
  'runs.reject': call(runCommands['runs.reject'].input.omit(OWN)).returns(),
  'runs.cancel': call(runCommands['runs.cancel'].input.omit(OWN)).returns(),
  'runs.export': call(ofRun.extend({ format: z.enum(['xlsx', 'csv']) })).returns<BridgeFile>(),
  'runs.pay': call(runCommands['runs.pay'].input.omit(OWN)).returns(),
  'runs.fail': call(runCommands['runs.fail'].input.omit(OWN)).returns(),
  'runs.setTds': call(tdsSettingsSchema).returns(),
  'remittances.confirm': call(remittanceCommands['remittances.confirm'].input).returns(),
  'remittances.deny': call(remittanceCommands['remittances.deny'].input).returns(),
};
