// `Company/{id}/Audit/{key}`, which the office writes once.
import { z } from 'zod';
import { AUDIT_SUBJECTS, type AuditEntry } from '../domain/audit.ts';
import { keyOf } from '../domain/fields.ts';
import { maybe } from './schemas.ts';
import { text, time } from './stored-values.ts';

export const auditRecord = z.object({
  at: time,
  uid: maybe(text),
  by: text,
  subject: keyOf(AUDIT_SUBJECTS),
  key: text,
  name: text,
  action: text,
  detail: maybe(text),
}) satisfies z.ZodType<Omit<AuditEntry, 'id'>>;
