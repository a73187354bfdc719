import { z } from 'zod';
import { keyField } from '../fields.ts';
import { seriesChangeSchema } from '../series.ts';
import { logoField, wordingSchema } from '../stationery.ts';
import { command } from './command.ts';

const ofCompany = z.object({ companyId: keyField });

export const seriesCommands = {
  'documents.saveSeries': command(
    'user',
    ofCompany.extend({ series: seriesChangeSchema }),
  ).returns(),
  'documents.saveWording': command('user', ofCompany.extend({ wording: wordingSchema })).returns(),
  'documents.saveLogo': command('user', ofCompany.extend({ logo: logoField.nullable() })).returns(),
};
