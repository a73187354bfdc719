// `Company/{id}/Stationery/current` is what an admin edits. An order or a receipt names a copy of
// it under `Editions`, which never changes. Both name their logo by its key under `Logos`.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Stationery, Wording } from '../domain/stationery.ts';
import { companyPath } from './paths.ts';
import type { Updates } from './rest.ts';
import { listOf, maybe, readChildren } from './schemas.ts';
import { text } from './stored-values.ts';
import type { Tree } from './tree.ts';

export const STATIONERY = 'Stationery';
export const EDITIONS = 'Editions';
export const LOGOS = 'Logos';

export const stationeryRecord = z.object({
  logo: maybe(text),
  terms: text.default(''),
  instructions: text.default(''),
  sites: listOf(z.object({ siteId: text, name: text, instructions: text })),
});

export function keyOfContent(content: string): string {
  return `k${createHash('sha256').update(content).digest('hex').slice(0, 20)}`;
}

/** Without an edition, the current one. */
export function stationeryPath(companyId: string, edition?: string): string {
  return edition
    ? companyPath(companyId, EDITIONS, edition)
    : companyPath(companyId, STATIONERY, 'current');
}

/** Null when `data` lacks the edition or its logo. */
export function stationeryOf(data: Tree, companyId: string, edition?: string): Stationery | null {
  const raw = data.get(stationeryPath(companyId, edition)) ?? (edition ? null : {});
  const record = stationeryRecord.safeParse(raw).data;
  if (!record) return null;
  const logo = record.logo && data.text(companyPath(companyId, LOGOS, record.logo));
  return record.logo && !logo ? null : { ...record, logo };
}

/** A site's name is kept for the audit log. */
export function wordingUpdates(data: Tree, companyId: string, wording: Wording): Updates {
  const path = stationeryPath(companyId);
  const sites = wording.sites
    .filter(({ instructions }) => instructions !== '')
    .map((site) => ({
      ...site,
      name: data.text(companyPath(companyId, 'Sites', site.siteId, 'name')) ?? site.siteId,
    }));
  return {
    [`${path}/terms`]: wording.terms || null,
    [`${path}/instructions`]: wording.instructions || null,
    [`${path}/sites`]: sites.length > 0 ? sites : null,
  };
}

/** The logo that it replaces goes, unless a document was made with it. */
export function logoUpdates(data: Tree, companyId: string, logo: string | null): Updates {
  const path = `${stationeryPath(companyId)}/logo`;
  const [old, key] = [data.text(path), logo && keyOfContent(logo)];
  const editions = readChildren(stationeryRecord, data.get(companyPath(companyId, EDITIONS)));
  const isKept = editions.some((edition) => edition.logo === old);
  return {
    [path]: key,
    ...(old && !isKept && { [companyPath(companyId, LOGOS, old)]: null }),
    ...(key && { [companyPath(companyId, LOGOS, key)]: logo }),
  };
}
