import type { Handlers } from '../../../domain/api/call.ts';
import type { chainCalls } from '../../../domain/api/chains.ts';
import { standInFor } from '../../../domain/approval-holders.ts';
import { chainFrom, type Chain } from '../../../domain/chains.ts';
import type { Company } from '../../../domain/company.ts';
import { pushKey } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import type { StandIn } from '../../../domain/team.ts';
import { CHAINS, chainsOf, chainUpdates, standInPath } from '../../../marketplace/chain-record.ts';
import { membersOf } from '../../../marketplace/read-team.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';

const setChain: OfficeKind<{ companyId: string; id: string; chain: Chain | null }> = {
  name: 'chains.set',
  topics: ['company'],
  describe: ({ chain }) =>
    chain ? `Save the approval chain “${chain.name}”` : 'Remove an approval chain',
  subject: ({ id }) => id,
  intent: ({ companyId, id, chain }) => {
    const steps = chain?.steps.map(({ people }) => people.map(({ uid }) => uid)) ?? [];
    return { name: 'chains.set', input: { companyId, id, chain: chain && { ...chain, steps } } };
  },
  preview: ({ companyId, id, chain }) => chainUpdates(companyId, id, chain),
};

const setStandIn: OfficeKind<{ companyId: string; uid: string; standIn: StandIn | null }> = {
  name: 'chains.setStandIn',
  topics: ['company'],
  describe: ({ standIn }) => (standIn ? `Name ${standIn.name} as a stand-in` : 'End a stand-in'),
  subject: ({ uid }) => uid,
  intent: (input) => ({ name: 'chains.setStandIn', input }),
  preview: ({ companyId, uid, standIn }) => ({ [standInPath(companyId, uid)]: standIn }),
};

function asAdmin(desk: Pick<DeskContext, 'sync'>): Company {
  const company = requireCompany(desk);
  if (may(company.role, 'setChains')) return company;
  throw new Refusal('forbidden', 'Only an admin can change approval chains.');
}

export const chains: Feature<Handlers<typeof chainCalls>> = {
  watches: [{ owner: 'company', node: CHAINS, topics: ['company'] }],
  commands: [setChain, setStandIn],
  open(desk) {
    const { sync, link } = desk;
    return {
      'chains.list': () => {
        const company = companyOf(desk);
        return company ? chainsOf(sync.data, company.id) : [];
      },
      'chains.save': ({ id = pushKey(), ...input }) => {
        const { id: companyId, sites } = asAdmin(desk);
        const chain = chainFrom(id, input, {
          members: membersOf(sync.data, companyId),
          chains: chainsOf(sync.data, companyId),
          siteIds: sites.map((site) => site.id),
        });
        sync.outbox.add(setChain, { companyId, id, chain });
      },
      'chains.remove': ({ id }) => {
        sync.outbox.add(setChain, { companyId: asAdmin(desk).id, id, chain: null });
      },
      'chains.setStandIn': ({ uid, standIn: input }) => {
        const { id: companyId, role } = requireCompany(desk);
        const team = { members: membersOf(sync.data, companyId), now: link.now() };
        const standIn = standInFor(uid, input, { uid: sync.session.require(), role }, team);
        sync.outbox.add(setStandIn, { companyId, uid, standIn });
      },
    };
  },
};
