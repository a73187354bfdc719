import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const proseOf = (page: string): string =>
  readFileSync(page, 'utf8').replace(/^ *```[^]*?^ *```/gm, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading!
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** A page's relative links and pictures whose file or heading does not exist. */
export function brokenLinks(page: string): string[] {
  const links = [...proseOf(page).matchAll(/(?:\]\(|\bsrc=")([^)"\s]+)/g)].map(([, link]) => link!);
  return links.filter((link) => {
    if (/^[a-z]+:/.test(link)) return false;
    const [path, anchor] = link.split('#');
    const target = path ? resolve(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
}
