import { directoryPath, termsOf, type DirectoryRoot } from '../../marketplace/directory.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import type { Work } from '../core/work.ts';

/** Enters a company or a seller account under its name and GSTINs as this write leaves them. */
export async function enterInDirectory(work: Work, root: DirectoryRoot, id: string): Promise<void> {
  const profile = await work.readWritten(`${root}/${id}/Profile`);
  if (!isRecord(profile) || typeof profile.name !== 'string') return;
  const gstins =
    typeof profile.gstin === 'string'
      ? [profile.gstin]
      : Object.keys((await work.readWritten(`${root}/${id}/Registrations`)) ?? {});
  const terms = termsOf(profile.name, ...gstins);
  const entered = `Office/DirectoryTerms/${root}/${id}`;
  for (const term of termsOf((await work.load(entered)).text(entered) ?? ''))
    work.write({ [directoryPath(root, term, id)]: null });
  for (const term of terms)
    work.write({ [directoryPath(root, term, id)]: { party: id, name: profile.name, gstins } });
  work.write({ [entered]: terms.join(' ') });
}

/** No observer, as those are not told of a profile that is written whole. */
export async function keepDirectory(work: Work): Promise<void> {
  const named = Object.keys(work.updates).flatMap(
    (path) => /^(?:Company|Seller)\/[^/]+(?=\/(?:Profile|Registrations)(?:\/|$))/.exec(path) ?? [],
  );
  for (const party of new Set(named))
    await enterInDirectory(work, ...(party.split('/') as [DirectoryRoot, string]));
}
