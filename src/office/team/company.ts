import type { companyCommands } from '../../domain/commands/company.ts';
import { checkRemovable, HAS_COMPANY, registrationOf } from '../../domain/company.ts';
import { Refusal } from '../../domain/refusal.ts';
import { addressBookOf, foundingUpdates } from '../../marketplace/company-record.ts';
import {
  gstRegistrationUpdates,
  siteRemovalUpdates,
  siteUpdates,
} from '../../marketplace/company-updates.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { readChildren } from '../../marketplace/schemas.ts';
import { budgetPath, budgetRecord, costCentreUpdates } from '../../marketplace/team-record.ts';
import type { Tree } from '../../marketplace/tree.ts';
import { actAsMember, lockCompany } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';
import { callerAsMember, readMembership } from './membership.ts';

function loadAddressBook(work: Work, companyId: string): Promise<Tree> {
  return work.load(companyPath(companyId, 'Registrations'), companyPath(companyId, 'Sites'));
}

export async function listCostCentres(work: Work, companyId: string): Promise<void> {
  const budgets = await work.readWritten(companyPath(companyId, 'Budgets'));
  work.write(costCentreUpdates(companyId, readChildren(budgetRecord, budgets)));
}

export const company: OfficeHandlers<typeof companyCommands> = {
  async 'company.create'({ companyId, business }, work) {
    const { uid } = work.caller;
    await lockCompany(work, companyId);
    if ((await work.read(companyPath(companyId, 'Members', uid))) !== null) return;
    if ((await readMembership(work, uid)).companyId !== null)
      throw new Refusal('conflict', HAS_COMPANY);
    if ((await work.database.keys(companyPath(companyId))).length > 0)
      throw new Refusal('forbidden', 'Another company has this id.');
    work.write(foundingUpdates(companyId, await callerAsMember(work), business));
  },

  async 'company.saveSite'({ companyId, site }, work) {
    const { uid } = await actAsMember(work, companyId);
    if (site.gstin !== null) {
      const data = await work.load(companyPath(companyId, 'Registrations'));
      registrationOf(addressBookOf(data, companyId), site.gstin);
    }
    work.write(siteUpdates(companyId, uid, site));
  },

  async 'company.removeSite'({ companyId, id }, work) {
    const { uid } = await actAsMember(work, companyId);
    work.write(siteRemovalUpdates(companyId, uid, id));
  },

  async 'company.saveRegistration'({ companyId, registration }, work) {
    await actAsMember(work, companyId);
    const data = await loadAddressBook(work, companyId);
    work.write(gstRegistrationUpdates(data, companyId, registration));
  },

  async 'company.removeRegistration'({ companyId, gstin }, work) {
    await actAsMember(work, companyId);
    const data = await loadAddressBook(work, companyId);
    const path = companyPath(companyId, 'Registrations', gstin);
    if (!data.has(path)) return;
    checkRemovable(addressBookOf(data, companyId), gstin);
    work.write({ [path]: null });
  },

  async 'budgets.save'({ companyId, budget }, work) {
    await actAsMember(work, companyId, 'setBudgets');
    work.write({ [budgetPath(companyId, budget.costCentre)]: budget });
    await listCostCentres(work, companyId);
  },

  async 'budgets.remove'({ companyId, costCentre }, work) {
    await actAsMember(work, companyId, 'setBudgets');
    work.write({ [budgetPath(companyId, costCentre)]: null });
    await listCostCentres(work, companyId);
  },
};
