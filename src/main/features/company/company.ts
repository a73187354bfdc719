import { isDeepStrictEqual } from 'node:util';
import type { Handlers } from '../../../domain/api/call.ts';
import type { companyCalls } from '../../../domain/api/company.ts';
import { checkRemovable, HAS_COMPANY, registrationOf } from '../../../domain/company.ts';
import { pushKey } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { userPath } from '../../../marketplace/paths.ts';
import { REGISTRATION } from '../../../marketplace/registration-record.ts';
import type { Feature } from '../feature.ts';
import { companyIdOf } from '../../platform/sync/listeners.ts';
import {
  createCompany,
  removeRegistration,
  removeSite,
  saveRegistration,
  saveSite,
} from './commands.ts';
import { companyOf, MEMBERSHIP_WATCH, PROFILE_WATCH, requireCompany } from './read-company.ts';

export const company: Feature<Handlers<typeof companyCalls>> = {
  watches: [
    MEMBERSHIP_WATCH,
    PROFILE_WATCH,
    ...['Registrations', 'Sites'].map(
      (node) => ({ owner: 'company', node, topics: ['company'] }) as const,
    ),
  ],
  commands: [createCompany, saveSite, removeSite, saveRegistration, removeRegistration],
  open(desk) {
    const { sync } = desk;
    return {
      'company.get': () => companyOf(desk),
      'company.create': (business) => {
        const uid = sync.session.require();
        if (companyIdOf(sync.data, uid)) throw new Refusal('conflict', HAS_COMPANY);
        const founder = sync.data.text(userPath(uid, REGISTRATION, 'name')) ?? '';
        sync.outbox.add(createCompany, { companyId: pushKey(), founder, business });
      },
      'company.saveSite': (site) => {
        const own = requireCompany(desk, 'seeSpend');
        if (site.gstin !== null) registrationOf(own, site.gstin);
        const unchanged = own.sites.some((saved) => isDeepStrictEqual(saved, site));
        if (!unchanged) sync.outbox.add(saveSite, { companyId: own.id, site });
      },
      'company.removeSite': ({ id }) => {
        const own = requireCompany(desk, 'seeSpend');
        const site = own.sites.find((candidate) => candidate.id === id);
        if (site) sync.outbox.add(removeSite, { companyId: own.id, id, name: site.name });
      },
      'company.saveRegistration': (registration) => {
        sync.outbox.add(saveRegistration, {
          companyId: requireCompany(desk, 'seeSpend').id,
          registration,
        });
      },
      'company.removeRegistration': ({ gstin }) => {
        const own = requireCompany(desk, 'seeSpend');
        checkRemovable(own, gstin);
        sync.outbox.add(removeRegistration, { companyId: own.id, gstin });
      },
    };
  },
};
