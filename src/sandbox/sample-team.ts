import type { Budget } from '../domain/budget.ts';
import { DAY, financialYearOf } from '../domain/dates.ts';
import type { Role } from '../domain/roles.ts';
import { SANDBOX_ACCOUNTS } from '../domain/sandbox-accounts.ts';
import { stemOf } from '../domain/series.ts';
import { companyPath, userPath } from '../marketplace/paths.ts';
import { registrationUpdates } from '../marketplace/registration-record.ts';
import type { Updates } from '../marketplace/rest.ts';
import { lastNumberPath } from '../marketplace/series-record.ts';
import { budgetPath, costCentreUpdates } from '../marketplace/team-record.ts';
import { DEMO_COMPANY, sampleCompany, sampleGstin } from './sample-buyers.ts';

export const TEAM_COMPANY = 'sample-team-company';
const BUYER_LIMIT = 25_000_00;
const BUDGETS: Budget[] = [
  { costCentre: 'Administration', period: 'year', amount: 6_00_000_00 },
  { costCentre: 'Maintenance', period: 'month', amount: 1_00_000_00 },
  { costCentre: 'Production', period: 'quarter', amount: 10_00_000_00 },
];

function sampleMember(role: Exclude<Role, 'admin'>, since: number): Updates {
  const { uid, ...person } = SANDBOX_ACCOUNTS[role];
  return {
    ...registrationUpdates(uid, person, 'mobile', since),
    [userPath(uid, 'Membership')]: { companyId: TEAM_COMPANY },
    [companyPath(TEAM_COMPANY, 'Members', uid)]: {
      role,
      limit: role === 'buyer' ? BUYER_LIMIT : null,
      name: person.name,
      contact: person.phone,
      joinedAt: since,
    },
  };
}

export function sampleRequester(now: number): Updates {
  return sampleMember('requester', now);
}

export const CHENNAI_PLANT = {
  name: 'Chennai plant',
  receiver: 'Stores desk',
  phone: '+919000000010',
  address: {
    street: 'Plot 2, Sample Industrial Park',
    city: 'Chennai',
    state: '33',
    pincode: '600058',
    country: 'India',
  },
};

/** A second site for both sample companies, billed to a registration in Tamil Nadu. */
export function* chennaiPlants(): Iterable<Updates> {
  for (const [id, legalName, pan] of [
    [DEMO_COMPANY, 'Demo Works (sample)', 'SAMCD0001A'],
    [TEAM_COMPANY, 'Team Works (sample)', 'SAMCT0002A'],
  ] as const) {
    const gstin = sampleGstin(pan, '33');
    yield {
      [companyPath(id, 'Registrations', gstin)]: { legalName, address: CHENNAI_PLANT.address },
      // Not `secondary`, which the user of an older sandbox may have filled.
      [companyPath(id, 'Sites', 'sample-chennai')]: { ...CHENNAI_PLANT, gstin },
    };
  }
}

/** The team's numbers start at 1001, so that an operator can tell them from the demo buyer's. */
export function teamSeries(now: number): Updates {
  const stems = ['PO', 'PO/TN', 'GRN', 'GRN/TN'].map((prefix) =>
    stemOf(prefix, financialYearOf(now)),
  );
  return Object.fromEntries(stems.map((stem) => [lastNumberPath(TEAM_COMPANY, stem), 1000]));
}

/** A company with one member in each role, a buyer's limit and budgets. */
export function* sampleTeam(now: number): Iterable<Updates> {
  const since = now - 30 * DAY;
  yield* sampleCompany(
    TEAM_COMPANY,
    'Team Works (sample)',
    sampleGstin('SAMCT0002A'),
    SANDBOX_ACCOUNTS.admin,
    since,
  ).updates;
  for (const role of ['approver', 'buyer', 'finance'] as const) yield sampleMember(role, since);
  yield Object.fromEntries(
    BUDGETS.map((budget) => [budgetPath(TEAM_COMPANY, budget.costCentre), budget]),
  );
  yield costCentreUpdates(TEAM_COMPANY, BUDGETS);
}
