import { z } from 'zod';
import { AUDIT_LOGS, AUDIT_SUBJECTS, type AuditEntry } from '../audit.ts';
import { keyOf } from '../fields.ts';
import type { Paged } from '../tables.ts';
import { call } from './call.ts';
import { dayRangeSchema, tableQuerySchema } from './tables.ts';

const auditQuerySchema = tableQuerySchema.extend({
  ...dayRangeSchema.shape,
  log: keyOf(AUDIT_LOGS).default('company'),
  subject: keyOf(AUDIT_SUBJECTS).optional(),
  by: z.string().optional(),
});
export type AuditQuery = z.output<typeof auditQuerySchema>;

export const auditCalls = {
  /** `people` are all who stand in the log. */
  'audit.list': call(auditQuerySchema, 'audit').returns<Paged<AuditEntry> & { people: string[] }>(),
};
