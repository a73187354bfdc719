import { z } from 'zod';
import { requiredText } from './fields.ts';
import { Refusal } from './refusal.ts';

/** Photos, videos and papers that back a claim. They are kept in Storage under `folder/{uid}/`. */
export const EVIDENCE = {
  folder: 'Evidence',
  maxBytes: 25 * 1024 * 1024,
  maxFiles: 5,
  contentTypes: [
    'image/jpeg',
    'image/png',
    'image/webp',
    'image/heic',
    'video/mp4',
    'video/quicktime',
    'video/webm',
    'application/pdf',
  ],
};

/** The token of a file that is still on the buyer's computer. */
export const NOT_UPLOADED = 'not-uploaded';

/** A file. Once it is uploaded, whoever has its `token` can download it. */
export const evidenceSchema = z.object({
  name: requiredText(),
  contentType: requiredText(),
  path: requiredText().regex(new RegExp(`^${EVIDENCE.folder}/[\\w-]+/[\\w-]+$`)),
  token: requiredText(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export function checkUploaded(files: readonly Evidence[], uid: string, field: string): void {
  const other = files.find(
    ({ path, token }) => !path.startsWith(`${EVIDENCE.folder}/${uid}/`) || token === NOT_UPLOADED,
  );
  if (other) throw new Refusal('invalid', `${other.name} is not a file that you uploaded.`, field);
}

export const NEEDS_PROOF = 'Add a photo or a video that shows the goods.';

export function showsGoods(evidence: readonly Evidence[]): boolean {
  return evidence.some(({ contentType }) => /^(image|video)\//.test(contentType));
}
