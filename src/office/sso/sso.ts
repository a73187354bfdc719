import type { ssoCommands } from '../../domain/commands/sso.ts';
import { Refusal } from '../../domain/refusal.ts';
import {
  checkNotLockedOut,
  domainProof,
  isAtDomains,
  MOST_DOMAINS,
  USUAL_SSO_RULES,
  type Sso,
} from '../../domain/sso.ts';
import { companyPath } from '../../marketplace/paths.ts';
import type { Updates } from '../../marketplace/rest.ts';
import {
  domainPath,
  linkAllowedPath,
  providerPath,
  ssoPath,
} from '../../marketplace/sso-record.ts';
import { actAsMember, lockCompany } from '../company/members.ts';
import { ssoOf } from '../company/sign-ins.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { enter } from './enter.ts';

async function administered(work: Work, companyId: string): Promise<Sso> {
  await actAsMember(work, companyId, 'manageMembers');
  const sso = await ssoOf(work, companyId);
  if (sso) return sso;
  throw new Refusal('conflict', 'The marketplace has not set up your company’s directory yet.');
}

function pointDomains(domains: readonly string[], provider: string | null): Updates {
  return Object.fromEntries(domains.map((domain) => [domainPath(domain), provider]));
}

export const sso: OfficeHandlers<typeof ssoCommands> = {
  'sso.enter': enter,

  async 'sso.allowLink'(_, work) {
    work.write({ [linkAllowedPath(work.caller.uid)]: work.now });
  },

  async 'sso.proveDomain'({ companyId, domain }, work) {
    const old = await administered(work, companyId);
    if (old.domains.includes(domain)) return;
    const refuse = (message: string): Refusal => new Refusal('conflict', message, 'domain');
    if (old.domains.length >= MOST_DOMAINS)
      throw refuse(`A company has at most ${MOST_DOMAINS} domains.`);
    if ((await work.read(domainPath(domain))) !== null)
      throw refuse('Another company has proved this domain. Ask the marketplace’s help desk.');
    const { name, value } = domainProof(domain, companyId);
    if (!(await work.hasTxtRecord(name, value)))
      throw refuse(`${name} has no TXT record with that value. A new one can take hours to show.`);
    work.relyOn(domainPath(domain), null);
    work.write({
      [ssoPath(companyId)]: { ...old, domains: [...old.domains, domain] },
      ...pointDomains([domain], old.provider),
    });
  },

  async 'sso.removeDomain'({ companyId, domain }, work) {
    const old = await administered(work, companyId);
    if (!old.domains.includes(domain)) return;
    const changed = { ...old, domains: old.domains.filter((each) => each !== domain) };
    if (old.isRequired && !isAtDomains(work.caller.directory?.email ?? null, changed.domains))
      throw new Refusal(
        'conflict',
        `Your own address is at ${domain}, so removing it would lock you out. Stop requiring single sign-on first, or ask an admin at another domain.`,
      );
    work.write({ [ssoPath(companyId)]: changed, ...pointDomains([domain], null) });
  },

  async 'sso.setRules'({ companyId, ...rules }, work) {
    const changed = { ...(await administered(work, companyId)), ...rules };
    checkNotLockedOut(changed, work.caller.directory?.email ?? null);
    work.write({ [ssoPath(companyId)]: changed });
  },

  async 'operator.tieProvider'({ companyId, provider }, work) {
    await lockCompany(work, companyId);
    const companyName = await work.read(companyPath(companyId, 'Profile', 'name'));
    if (companyName === null) throw new Refusal('not-found', 'There is no such company.');
    const holderPath = `${providerPath(provider)}/companyId`;
    const holder = await work.read(holderPath);
    if (holder !== null && holder !== companyId)
      throw new Refusal('conflict', 'This provider is tied to another company.', 'provider');
    work.relyOn(holderPath, holder);
    const old = await ssoOf(work, companyId);
    const tied = { ...USUAL_SSO_RULES, domains: [], ...old, provider, isRequired: false };
    work.write({
      ...(old && { [providerPath(old.provider)]: null }),
      [providerPath(provider)]: { provider, companyId, companyName },
      [ssoPath(companyId)]: tied,
      ...pointDomains(tied.domains, provider),
    });
  },

  async 'operator.untieProvider'({ companyId }, work) {
    await lockCompany(work, companyId);
    const old = await ssoOf(work, companyId);
    if (!old) return;
    work.write({
      [providerPath(old.provider)]: null,
      [ssoPath(companyId)]: null,
      ...pointDomains(old.domains, null),
    });
  },
};
