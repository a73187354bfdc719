import { z } from 'zod';
import { seriesChangeSchema, type LastNumbers, type Series } from '../series.ts';
import { logoField, wordingSchema, type Stationery } from '../stationery.ts';
import { call, noInput } from './call.ts';

export interface DocumentSettings extends Stationery {
  /** This financial year, by its first year. */
  year: number;
  series: Series[];
  lastNumbers: LastNumbers;
}

export const seriesCalls = {
  /** Null without a company. */
  'documents.settings': call(noInput, 'company', 'documents').returns<DocumentSettings | null>(),
  'documents.saveSeries': call(seriesChangeSchema).returns(),
  'documents.saveWording': call(wordingSchema).returns(),
  /** Null removes it. */
  'documents.saveLogo': call(z.object({ logo: logoField.nullable() })).returns(),
};
