import { standInFor } from '../../domain/approval-holders.ts';
import { chainFrom } from '../../domain/chains.ts';
import type { chainCommands } from '../../domain/commands/chains.ts';
import { CHAINS, chainsOf, chainUpdates, standInPath } from '../../marketplace/chain-record.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { membersOf } from '../../marketplace/read-team.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';

export const chains: OfficeHandlers<typeof chainCommands> = {
  async 'chains.set'({ companyId, id, chain }, work) {
    await actAsMember(work, companyId, 'setChains');
    const nodes = [CHAINS, 'Sites', 'Invitations'];
    const data = await work.load(...nodes.map((node) => companyPath(companyId, node)));
    const company = {
      members: membersOf(data, companyId),
      chains: chainsOf(data, companyId),
      siteIds: data.keys(companyPath(companyId, 'Sites')),
    };
    work.write(chainUpdates(companyId, id, chain && chainFrom(id, chain, company)));
  },

  async 'chains.setStandIn'({ companyId, uid, standIn }, work) {
    const actor = await actAsMember(work, companyId);
    const team = { members: membersOf(work.data, companyId), now: work.now };
    work.write({ [standInPath(companyId, uid)]: standInFor(uid, standIn, actor, team) });
  },
};
