// What a company prints on its documents, besides the order itself.
import { z } from 'zod';
import { keyField, optionalText } from './fields.ts';
import { LIMITS } from './limits.ts';

export const LOGO = { bytes: 200 * 1024, pixels: 2_000 } as const;
export const LOGO_TOO_LARGE = `A logo may be at most ${LOGO.bytes / 1024} KB.`;
const INSTRUCTIONS_LENGTH = 1_000;
const SITES = 1_000;

/** A PNG or a JPEG file, in base 64. */
export const logoField = z
  .string()
  .max(4 * Math.ceil(LOGO.bytes / 3), { error: LOGO_TOO_LARGE, abort: true })
  .pipe(z.base64('The logo could not be read.'));

export const wordingSchema = z.object({
  terms: optionalText(LIMITS.longText),
  /** For deliveries to every site. */
  instructions: optionalText(INSTRUCTIONS_LENGTH),
  /** Printed after those. */
  sites: z
    .array(z.object({ siteId: keyField, instructions: optionalText(INSTRUCTIONS_LENGTH) }))
    .max(SITES),
});
export type Wording = z.output<typeof wordingSchema>;

export interface Stationery extends Wording {
  /** A `data:` address. */
  logo: string | null;
}

export function instructionsFor(wording: Wording, siteId: string | undefined): string {
  const ofSite = wording.sites.find((site) => site.siteId === siteId)?.instructions;
  return [wording.instructions, ofSite].filter(Boolean).join('\n');
}
