// A suspended or ended seller's goods. The office refuses them from the write that suspends it;
// a job then marks them a batch at a time, by which desks lose them, and later takes the marks off.
import { isPushKey } from '../../domain/ids.ts';
import { productFieldUpdates } from '../../marketplace/catalogue-feed.ts';
import { isRecord, looseFlag } from '../../marketplace/loose-values.ts';
import { CATALOGUE_VERSION, GOODS_SWEEP, HELD_SELLERS } from '../../marketplace/office-records.ts';
import { PRODUCTS, sellerPath } from '../../marketplace/paths.ts';
import { readSeller } from '../../marketplace/read-product.ts';
import { walkCatalogue } from '../../marketplace/walk-catalogue.ts';
import { countChanges } from '../catalogue/schedule.ts';
import type { Job, Transact } from '../core/handlers.ts';
import type { Observer } from '../core/observers.ts';
import type { Work } from '../core/work.ts';

const BATCH = 500;
/** Rises with each suspension and reinstatement, which starts the sweep again. */
const ROUND = `${GOODS_SWEEP}/round`;
/** The departments that this round has yet to finish with. A job may be cut short. */
const LEFT = `${GOODS_SWEEP}/left`;

export const holdGoods: Observer = {
  root: 'Seller',
  nodes: ['Profile'],
  async observe({ ownerId, key, before, after }, work) {
    if (key !== 'state') return;
    // An applicant that was never verified has no say over the goods of the GSTIN that it named.
    const holds = before === 'verified' && (after === 'suspended' || after === 'ended');
    if (!holds && after !== 'verified') return;
    const gstin = String(await work.readWritten(sellerPath(ownerId, 'Profile', 'gstin')));
    const mark = `${HELD_SELLERS}/${gstin}`;
    if (holds === ((await work.read(mark)) === true)) return;
    await work.lock(ROUND);
    work.write({ [mark]: holds || null, [LEFT]: await work.database.keys(PRODUCTS) });
  },
};

export const sweepHeldGoods: Job = async (transact) => {
  const { database, round, left, held } = await readSweep(transact);
  /** False once a later round has begun, which the next run takes up. */
  const inRound = (step: (work: Work) => Promise<void> | void): Promise<boolean> =>
    transact(async (work) => {
      if ((await work.read(ROUND)) !== round) return false;
      work.relyOn(ROUND, round);
      await step(work);
      return true;
    });

  for (const [at, department] of left.entries()) {
    let batch: Mark[] = [];
    const products = isPushKey(department) ? [] : walkCatalogue(database, [department]);
    for await (const { path, record } of products) {
      const isHeld = held.has(readSeller(record).id);
      if (isHeld !== looseFlag(record.sellerSuspended)) batch.push({ path, isHeld });
      if (batch.length < BATCH) continue;
      if (!(await inRound((work) => writeMarks(work, batch)))) return;
      batch = [];
    }
    const goesOn = await inRound(async (work) => {
      await writeMarks(work, batch);
      work.write({ [LEFT]: at + 1 < left.length ? left.slice(at + 1) : null });
    });
    if (!goesOn) return;
  }
};

function readSweep(transact: Transact) {
  return transact(async (work) => {
    // The round first: what is read after it is at least as new.
    const round = await work.read(ROUND);
    const data = await work.load(LEFT, HELD_SELLERS);
    const [left, held] = [data.get(LEFT), data.get(HELD_SELLERS)];
    return {
      database: work.database,
      round,
      left: Object.values(left ?? {}).map(String),
      held: new Set(Object.keys(isRecord(held) ? held : {})),
    };
  });
}

interface Mark {
  path: string;
  isHeld: boolean;
}

async function writeMarks(work: Work, marks: readonly Mark[]): Promise<void> {
  if (marks.length === 0) return;
  await work.lock(CATALOGUE_VERSION);
  // A mark where a product no longer is would make half a product.
  const priceAt = ({ path }: Mark): string => `${PRODUCTS}/${path}/kPrice`;
  const data = await work.load(...marks.map(priceAt));
  for (const mark of marks.filter((each) => data.get(priceAt(each)) !== null))
    work.write(productFieldUpdates(mark.path, { sellerSuspended: mark.isHeld || null }));
  countChanges(work, marks.length);
}
