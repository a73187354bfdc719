import type { seriesCommands } from '../../domain/commands/series.ts';
import { financialYearOf } from '../../domain/dates.ts';
import { Refusal } from '../../domain/refusal.ts';
import { companyPath } from '../../marketplace/paths.ts';
import { checkSeries, LAST_NUMBERS, seriesUpdates } from '../../marketplace/series-record.ts';
import {
  EDITIONS,
  logoUpdates,
  stationeryPath,
  wordingUpdates,
} from '../../marketplace/stationery-record.ts';
import { actAsMember } from '../company/members.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import { loadSeries } from './numbers.ts';

export const documentSettings: OfficeHandlers<typeof seriesCommands> = {
  async 'documents.saveSeries'({ companyId, series }, work) {
    await actAsMember(work, companyId, 'setDocuments');
    const data = await loadSeries(work, companyId, LAST_NUMBERS);
    checkSeries(data, companyId, series, financialYearOf(work.now));
    work.write(seriesUpdates(data, companyId, series));
  },

  async 'documents.saveWording'({ companyId, wording }, work) {
    await actAsMember(work, companyId, 'setDocuments');
    const sites = companyPath(companyId, 'Sites');
    const data = await work.load(sites);
    if (wording.sites.some((site) => site.instructions && !data.has(`${sites}/${site.siteId}`)))
      throw new Refusal('not-found', 'One of these sites has been removed.');
    work.write(wordingUpdates(data, companyId, wording));
  },

  async 'documents.saveLogo'({ companyId, logo }, work) {
    await actAsMember(work, companyId, 'setDocuments');
    const { checkLogo } = await import('../../marketplace/check-logo.ts');
    const data = await work.load(stationeryPath(companyId), companyPath(companyId, EDITIONS));
    work.write(logoUpdates(data, companyId, logo === null ? null : checkLogo(logo)));
  },
};
