// The tree knows a parent by its name alone, so two categories of one name share their children.
import type { setupCommands } from '../../domain/commands/setup.ts';
import { isPushKey } from '../../domain/ids.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { CATALOGUE_VERSION } from '../../marketplace/office-records.ts';
import { categoryParentPath, PRODUCTS, TAXONOMY_L2, TAXONOMY_L3 } from '../../marketplace/paths.ts';
import { namesProductFields } from '../../marketplace/read-product.ts';
import { readLevels } from '../../marketplace/taxonomy-record.ts';
import type { OfficeHandlers } from '../core/handlers.ts';
import type { Work } from '../core/work.ts';

/** The children, by the path of the node that lists them. */
type Lists = Map<string, string[]>;

const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

async function lockLists(work: Work): Promise<Lists> {
  await work.lock(CATALOGUE_VERSION);
  const data = await work.load(TAXONOMY_L2, TAXONOMY_L3);
  return new Map(
    [TAXONOMY_L2, TAXONOMY_L3].flatMap((root) =>
      [...readLevels(data.get(root))].map(([name, children]) => [`${root}/${name}`, children]),
    ),
  );
}

/** A list in an older client's shape becomes one of keys. Values under keys that stay are kept. */
function setList(work: Work, lists: Lists, path: string, names: string[]): void {
  const stored = work.data.get(path);
  const kept = new Map(Object.entries(isRecord(stored) ? stored : {}));
  const entries = names.map((name) => [name, kept.get(name) ?? true]);
  lists.set(path, names);
  work.write({ [path]: names.length > 0 ? Object.fromEntries(entries) : null });
}

/** What is below a removed category goes too, unless another of its name still has it. */
function dropBelow(work: Work, lists: Lists, levels: readonly string[]): void {
  const isListed = [...lists].some(
    ([path, names]) => path.startsWith(TAXONOMY_L2) && names.includes(levels.at(-1)!),
  );
  if (levels.length === 4 || isListed) return;
  const path = categoryParentPath(levels, levels.length);
  const children = lists.get(path) ?? [];
  setList(work, lists, path, []);
  for (const child of children) dropBelow(work, lists, [...levels, child]);
}

export const categories: OfficeHandlers<
  Pick<typeof setupCommands, `operator.${'add' | 'remove'}Category`>
> = {
  async 'operator.addCategory'({ levels }, work) {
    const reserved = levels.find((name) => isPushKey(name) || namesProductFields([name]));
    if (reserved) throw new Refusal('invalid', `The name ${reserved} is reserved for products.`);
    if (isSame(levels.at(-1)!, levels.at(-2)!))
      throw new Refusal('invalid', 'Give it another name than the category above it.');
    const lists = await lockLists(work);
    const department = [...lists.keys()].find((path) =>
      isSame(path, `${TAXONOMY_L2}/${levels[0]}`),
    );
    const spelled = [department?.slice(TAXONOMY_L2.length + 1) ?? levels[0]!];
    for (const name of levels.slice(1)) {
      const path = categoryParentPath(spelled, spelled.length);
      const siblings = lists.get(path) ?? [];
      const stored = siblings.find((each) => isSame(each, name));
      if (!stored) setList(work, lists, path, [...siblings, name]);
      else if (spelled.length === levels.length - 1)
        throw new Refusal('conflict', `${spelled.at(-1)} already has the category ${stored}.`);
      spelled.push(stored ?? name);
    }
  },

  async 'operator.removeCategory'({ levels }, work) {
    const lists = await lockLists(work);
    const name = levels.at(-1)!;
    const folder = [PRODUCTS, ...levels].join('/');
    if ((await work.database.get(folder, { orderBy: '$key', limitToFirst: 1 })) !== null)
      throw new Refusal('conflict', `${name} holds products, on sale or not. Move them first.`);
    const path = categoryParentPath(levels, Math.max(1, levels.length - 1));
    const siblings = lists.get(path);
    if (!siblings || (levels.length > 1 && !siblings.includes(name)))
      throw new Refusal('not-found', `There is no category ${levels.join(' > ')}.`);
    if (levels.length > 1)
      setList(
        work,
        lists,
        path,
        siblings.filter((each) => each !== name),
      );
    dropBelow(work, lists, levels);
  },
};
