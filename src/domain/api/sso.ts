import { z } from 'zod';
import { tieSchema } from '../commands/sso.ts';
import { domainField, ssoRulesSchema, type Sso } from '../sso.ts';
import { call, noInput } from './call.ts';

export interface TiedProvider extends Pick<Sso, 'domains' | 'isRequired'> {
  provider: string;
  companyId: string;
  companyName: string;
}

export interface DirectorySignIn {
  email: string;
  endsAt: number;
  endsSoon: boolean;
}

const ofDomain = z.object({ domain: domainField });

/** All but the first two need the marketplace. */
export const ssoCalls = {
  /** Null until an operator has tied a provider to the company. */
  'sso.get': call(noInput, 'company').returns<Sso | null>(),
  /** Null for a user who signed in another way. */
  'sso.signIn': call(noInput, 'session', 'company').returns<DirectorySignIn | null>(),
  'sso.proveDomain': call(ofDomain).returns(),
  'sso.removeDomain': call(ofDomain).returns(),
  'sso.setRules': call(ssoRulesSchema).returns(),
  'sso.providers': call(noInput, 'console').returns<TiedProvider[]>(),
  'sso.tie': call(tieSchema).returns(),
  'sso.untie': call(tieSchema.pick({ companyId: true })).returns(),
};
