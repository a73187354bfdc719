import { z } from 'zod';
import { emailField, keyField, requiredText } from '../fields.ts';
import { MAIL_LIMITS, mailChoiceSchema } from '../mail.ts';
import { command } from './command.ts';

export const mailIdsSchema = z.object({ ids: z.array(keyField).min(1).max(MAIL_LIMITS.listed) });
export const mailAddressSchema = z.object({ address: emailField });
export const mailCodeSchema = z.object({ code: requiredText().toUpperCase() });

const ofCompany = { companyId: keyField };

export const mailCommands = {
  'mail.choose': command('user', mailChoiceSchema).returns(),
  /** An address that the sign-in has verified is taken at once. Any other is sent a code. */
  'mail.setAddress': command('user', mailAddressSchema.extend(ofCompany)).returns<{
    needsCode: boolean;
  }>(),
  'mail.confirmAddress': command('user', mailCodeSchema).returns(),
  /** Gives how many are on their way again. */
  'mail.retry': command('user', mailIdsSchema.extend(ofCompany)).returns<number>(),
  /** Gives up on mail that failed. */
  'mail.dismiss': command('user', mailIdsSchema.extend(ofCompany)).returns(),
  /** Tries the failed mail of every company again, a page at a time. */
  'operator.retryMail': command('operator', z.object({ after: keyField.optional() })).returns<{
    queued: number;
    last: string | null;
  }>(),
};
