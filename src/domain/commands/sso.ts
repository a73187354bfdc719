import { z } from 'zod';
import { keyField } from '../fields.ts';
import { domainField, providerField, ssoRulesSchema } from '../sso.ts';
import { command } from './command.ts';

const ofCompany = z.object({ companyId: keyField });
const ofDomain = ofCompany.extend({ domain: domainField });
export const tieSchema = ofCompany.extend({ provider: providerField });

/** The sender is a member now, or the address is that of an older account, to be linked first. */
export type Admission = { hours: number } | { olderAccount: string };

export const ssoCommands = {
  /** For some minutes, a directory may sign in as the sender's account. */
  'sso.allowLink': command('user', z.object({})).returns(),
  /** Follows each sign-in through a directory, which counts for nothing until then. */
  'sso.enter': command('user', z.object({})).returns<Admission>(),
  'sso.proveDomain': command('user', ofDomain).returns(),
  'sso.removeDomain': command('user', ofDomain).returns(),
  'sso.setRules': command('user', ofCompany.extend(ssoRulesSchema.shape)).returns(),
  /** It also stops single sign-on being required, which lets a locked-out company back in. */
  'operator.tieProvider': command('operator', tieSchema).returns(),
  /** Frees the company's domains too. */
  'operator.untieProvider': command('operator', ofCompany).returns(),
};
