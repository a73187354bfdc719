import type { Handlers } from '../../../domain/api/call.ts';
import type { tableCalls } from '../../../domain/api/tables.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { makeFile } from '../documents/make-file.ts';
import type { Feature } from '../feature.ts';

export const tables: Feature<Handlers<typeof tableCalls>> = {
  open: (desk) => ({
    'tables.export': (table) => {
      if (!desk.sync.history.isWhole)
        throw new Refusal(
          'unavailable',
          'Older records are still being downloaded, so the file would lack some. Try again when they are here.',
        );
      return makeFile(`table-${table.format}`, table.title, table);
    },
  }),
};
