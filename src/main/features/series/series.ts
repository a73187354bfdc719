import type { Handlers } from '../../../domain/api/call.ts';
import type { DocumentSettings, seriesCalls } from '../../../domain/api/series.ts';
import { financialYearOf } from '../../../domain/dates.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { may } from '../../../domain/roles.ts';
import { SERIES_KINDS, type SeriesChange } from '../../../domain/series.ts';
import type { Stationery, Wording } from '../../../domain/stationery.ts';
import {
  checkSeries,
  LAST_NUMBERS,
  lastNumbersOf,
  SERIES,
  seriesInUse,
  seriesUpdates,
} from '../../../marketplace/series-record.ts';
import {
  EDITIONS,
  LOGOS,
  logoUpdates,
  STATIONERY,
  stationeryOf,
  wordingUpdates,
} from '../../../marketplace/stationery-record.ts';
import type { OfficeKind } from '../../platform/sync/command.ts';
import { companyOf, requireCompany } from '../company/read-company.ts';
import type { DeskContext, Feature } from '../feature.ts';

const saveSeries: OfficeKind<{ companyId: string; series: SeriesChange }> = {
  name: 'documents.saveSeries',
  topics: ['documents'],
  describe: ({ series }) => `Number ${SERIES_KINDS[series.kind].toLowerCase()} as ${series.prefix}`,
  intent: (input) => ({ name: 'documents.saveSeries', input }),
  preview: ({ companyId, series }, { data }) => seriesUpdates(data, companyId, series),
};

const saveWording: OfficeKind<{ companyId: string; wording: Wording }> = {
  name: 'documents.saveWording',
  topics: ['documents'],
  describe: () => 'Save the terms and delivery instructions',
  subject: ({ companyId }) => companyId,
  intent: (input) => ({ name: 'documents.saveWording', input }),
  preview: ({ companyId, wording }, { data }) => wordingUpdates(data, companyId, wording),
};

/** `logo` is a `data:` address. */
const saveLogo: OfficeKind<{ companyId: string; logo: string | null }> = {
  name: 'documents.saveLogo',
  topics: ['documents'],
  describe: ({ logo }) => `${logo ? 'Save' : 'Remove'} the logo`,
  subject: ({ companyId }) => companyId,
  intent: ({ companyId, logo }) => ({
    name: 'documents.saveLogo',
    input: { companyId, logo: logo?.split(',')[1] ?? null },
  }),
  preview: ({ companyId, logo }, { data }) => logoUpdates(data, companyId, logo),
};

/** Without an edition, the current one. A document is never printed with a part of it missing. */
export function requireStationery(desk: Pick<DeskContext, 'sync'>, edition?: string): Stationery {
  const stationery = stationeryOf(desk.sync.data, requireCompany(desk).id, edition);
  if (stationery) return stationery;
  throw new Refusal('offline', 'Your company’s logo and terms are not on this computer yet.');
}

function settingsOf(desk: Pick<DeskContext, 'sync' | 'link'>): DocumentSettings | null {
  const company = companyOf(desk);
  return (
    company && {
      ...requireStationery(desk),
      year: financialYearOf(desk.link.now()),
      series: seriesInUse(desk.sync.data, company.id),
      lastNumbers: lastNumbersOf(desk.sync.data, company.id),
    }
  );
}

function adminsCompanyId(desk: Pick<DeskContext, 'sync'>): string {
  const { id, role } = requireCompany(desk);
  if (may(role, 'setDocuments')) return id;
  throw new Refusal('forbidden', 'Only an admin can change the company’s documents.');
}

export const series: Feature<Handlers<typeof seriesCalls>> = {
  watches: [SERIES, LAST_NUMBERS, LOGOS, EDITIONS, STATIONERY].map((node) => ({
    owner: 'company',
    node,
    topics: ['documents'],
  })),
  commands: [saveSeries, saveWording, saveLogo],
  open: (desk) => ({
    'documents.settings': () => settingsOf(desk),
    'documents.saveSeries': (change) => {
      const companyId = adminsCompanyId(desk);
      checkSeries(desk.sync.data, companyId, change, financialYearOf(desk.link.now()));
      desk.sync.outbox.add(saveSeries, { companyId, series: change });
    },
    'documents.saveWording': (wording) => {
      desk.sync.outbox.add(saveWording, { companyId: adminsCompanyId(desk), wording });
    },
    'documents.saveLogo': async ({ logo }) => {
      const { checkLogo } = await import('../../../marketplace/check-logo.ts');
      const companyId = adminsCompanyId(desk);
      desk.sync.outbox.add(saveLogo, { companyId, logo: logo === null ? null : checkLogo(logo) });
    },
  }),
};
