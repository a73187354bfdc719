import { gstinCheckCharacter } from '../../src/domain/identifiers.ts';
import type { ProductRecord } from '../../src/domain/product-record.ts';
import { DEFAULT_TIMING } from '../../src/main/platform/sync/waiting.ts';
import { eventually, listProduct, newPerson, openTestDesk } from '../support/desk.ts';
import { openFaultyLine, type Fault } from '../support/faulty-line.ts';
import type { TestSandbox } from '../support/sandbox.ts';
import type { OfficeHost } from './offices.ts';

export const FIRST_POINTS = 2_000;
export const SCARCE_STOCK = 8;
const SCARCE_PRODUCTS = 3;
const DESKS_PER_COMPANY = 4;
const PATIENCE = 500;

type Random = ReturnType<typeof seededRandom>;
export type Seat = Awaited<ReturnType<typeof newSeat>>;
export type Company = Awaited<ReturnType<typeof foundCompany>>;
export type World = Awaited<ReturnType<typeof createWorld>>;

export function seededRandom(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)]! };
}

/** Such that each runs out well before a desk has placed this many orders. */
function capsFor(ordersPerDesk: number) {
  const spend = Math.ceil(ordersPerDesk) * 400_00;
  const budgets: Record<string, number | null> = {
    Maintenance: spend / 2,
    Production: spend,
    General: null,
  };
  return { limit: spend, budgets };
}

/** A desk whose line, to the database and to its office, fails on demand. */
async function newSeat({ address, source }: TestSandbox, office: OfficeHost, seed: number) {
  const toDatabase = await openFaultyLine(address.emulators!.database);
  const toOffice = await openFaultyLine(office.origin);
  const lines = [toDatabase, toOffice];
  const locate = async () => ({
    ...address,
    officeUrl: `${toOffice.origin}/office`,
    emulators: { ...address.emulators!, database: toDatabase.origin },
  });
  // A login waits only this long for the user's company, so it is cut short after the set-up.
  const timing = { retry: 5, patience: 4 * DEFAULT_TIMING.patience };
  return {
    desk: openTestDesk({ ...source, locate }, { timing }),
    random: seededRandom(seed),
    timing,
    lines,
    fail: (fault: Fault | null) => lines.forEach((line) => line.fail(fault)),
    /** By checkout id: each total and amount to pay that this desk's user confirmed and did not discard. */
    confirmed: new Map<string, string[]>(),
  };
}

/** The first desk is the admin's. The others are buyers' with a limit, two desks to a buyer. */
async function foundCompany(
  sandbox: TestSandbox,
  seats: Seat[],
  { limit, budgets }: ReturnType<typeof capsFor>,
) {
  const [{ desk: adminDesk }, ...others] = seats as [Seat, ...Seat[]];
  const admin = await adminDesk.register();
  for (const [costCentre, amount] of Object.entries(budgets))
    await adminDesk.call('budgets.save', { costCentre, period: 'year', amount });

  const buyers: { uid: string; phone: string; seats: Seat[] }[] = [];
  while (others.length > 0) {
    const own = others.splice(0, 2);
    const [first, second] = own.map(({ desk }) => desk);
    const person = newPerson();
    await adminDesk.call('team.invite', { contact: person.phone, role: 'buyer', limit });
    const buyer = await first!.register(person);
    await eventually(() => first!.call('invitations.accept', { companyId: admin.companyId }));
    await second?.logIn(buyer);
    buyers.push({ ...buyer, seats: own });
  }
  await adminDesk.allSent();

  const path = `Company/${admin.companyId}`;
  await sandbox.update({
    [`${path}/Points`]: { balance: FIRST_POINTS },
    [`${path}/PointsLedger/first`]: { kind: 'adjusted', points: FIRST_POINTS, at: 1 },
  });
  return { id: admin.companyId, path, admin, buyers, seats };
}

/** New companies, whose desks are spread over the offices, and new products, a few of them scarce. */
export async function createWorld(
  sandbox: TestSandbox,
  offices: OfficeHost[],
  { desks, orders }: { desks: number; orders: number },
  random: Random,
) {
  // A checkout makes an order for each of its sellers, and costs far more than one more order does.
  const sellers = Math.max(6, desks);
  const caps = capsFor(orders / desks);
  const products: ProductRecord[] = [];
  for (let index = 0; index < 2 * sellers; index++) {
    const seller = `${['27', '29', '07'][(index % sellers) % 3]}AAACS${1000 + (index % sellers)}A1Z`;
    products.push(
      await listProduct(sandbox, {
        kPrice: (1_000 + random.below(20_000)) / 100,
        mrp: 500,
        gstRate: random.pick([0, 5, 18, 40]),
        gstNo: seller + gstinCheckCharacter(seller),
        size: index % 3 === 0 ? 'M,10.5' : '',
        inStock: index < SCARCE_PRODUCTS ? SCARCE_STOCK : 1_000_000,
      }),
    );
  }

  const seats = await Promise.all(
    Array.from({ length: desks }, (_, index) =>
      newSeat(sandbox, offices[index % offices.length]!, random.below(2 ** 32)),
    ),
  );
  await Promise.all(seats.map(({ desk }) => desk.sees(...products)));
  const count = Math.ceil(desks / DESKS_PER_COMPANY);
  const teams = Map.groupBy(seats, (_, index) => Math.floor((index * count) / desks));
  const companies = await Promise.all(
    [...teams.values()].map((own) => foundCompany(sandbox, own, caps)),
  );
  for (const { timing } of seats) timing.patience = PATIENCE;

  return {
    sandbox,
    offices,
    ...caps,
    products,
    scarce: products.filter(({ inStock }) => inStock === SCARCE_STOCK),
    /** All that each product has ever had in stock. */
    supplied: new Map(products.map((product) => [product, product.inStock])),
    seats,
    companies,
    counts: { orders: 0, restarts: 0, revisions: 0, discards: 0, requests: 0 },
    async close() {
      await Promise.all(seats.map(({ desk }) => desk.close()));
      for (const line of seats.flatMap(({ lines }) => lines)) line.close();
    },
  };
}
