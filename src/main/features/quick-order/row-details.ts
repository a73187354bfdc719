// Where, when and for whom a row is wanted.
import { costCentreId } from '../../../domain/budget.ts';
import type { Site } from '../../../domain/company.ts';
import { DAY, isoDate, parseTypedDate } from '../../../domain/dates.ts';
import { requiredByProblem } from '../../../domain/delivery-dates.ts';
import { LIMITS } from '../../../domain/limits.ts';
import type { Destination } from '../../../domain/order-plan.ts';
import type { Entry } from '../../../domain/quick-order.ts';
import { quoted } from '../../platform/sheets/sheet.ts';

/** An overdue indent is still ordered. A date further back than this is a slip. */
const OVERDUE_AT_MOST = 90 * DAY;

/** What the company lists. With no cost centres listed, any will do. */
export interface Directory {
  sites: readonly Pick<Site, 'id' | 'name'>[];
  costCentres: readonly string[];
}

export interface RowDetails extends Destination {
  requiredBy?: string;
  indent?: string;
}

/** Why a name or a date cannot be used. */
interface Fault {
  fault: string;
}

const NAMES_SHOWN = 8;
const MONTH =
  /(?<![a-z])(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])/;

/** `yyyy-mm-dd`. Figures alone are day first, unless they start with a whole year. */
export function readDay(cell: string): string | null {
  const plain = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, '')
    .replace(/,?[ t]\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|\+05:?30)?$/, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/, '')
    .replace(MONTH, (name) => ` ${name.slice(0, 3)} `);
  const parts = plain.trim().split(/[-–/., ]+/);
  if (parts.length !== 3) return null;
  const [first, second, third] = parts as [string, string, string];
  const [day, month, year] = /^\d{4}$/.test(first)
    ? [third, second, first]
    : MONTH.test(first)
      ? [second, first, third]
      : [first, second, third];
  // A short year from the past is more likely the day of a date that starts with its year.
  const time = parseTypedDate(`${day}/${month}/${year.replace(/^(?=[2-9]\d$)/, '20')}`);
  return time === null ? null : isoDate(time);
}

function choices(names: readonly string[]): string {
  if (names.length === 0) return 'Add one under My Address.';
  const shown = names.slice(0, NAMES_SHOWN).map(quoted).join(', ');
  return `Choose from ${shown}${names.length > NAMES_SHOWN ? ' and others' : ''}.`;
}

/** Case and spacing do not matter. A part of a name is not taken for it. */
export function siteNamed({ sites }: Directory, name: string): string | Fault {
  const [site, twin] = sites.filter((each) => costCentreId(each.name) === costCentreId(name));
  if (twin) return { fault: `Several sites are called ${quoted(name)}. Rename one in the app.` };
  const known = choices(sites.map((each) => each.name));
  return site?.id ?? { fault: `The company has no site called ${quoted(name)}. ${known}` };
}

/** As the company spells it. */
export function costCentreNamed({ costCentres }: Directory, name: string): string | Fault {
  if (costCentres.length === 0) return name;
  const listed = costCentres.find((each) => costCentreId(each) === costCentreId(name));
  const known = choices(costCentres);
  return listed ?? { fault: `The company has no cost centre called ${quoted(name)}. ${known}` };
}

/** Without a directory nobody is signed in, and a site's name stands for its id. */
export function detailsOf(
  entry: Entry,
  directory: Directory | null,
  now?: number,
): RowDetails | Fault {
  const { site, costCentre, indent, requiredBy } = entry;
  const faults: string[] = [];
  const known = (found: string | Fault): string | null => {
    if (typeof found === 'string') return found;
    faults.push(found.fault);
    return null;
  };
  const details = {
    siteId: site ? known(directory ? siteNamed(directory, site) : costCentreId(site)) : null,
    costCentre: costCentre
      ? known(directory ? costCentreNamed(directory, costCentre) : costCentre)
      : null,
    requiredBy: (requiredBy && readDay(requiredBy)) || undefined,
    indent: indent || undefined,
  };
  if (requiredBy && !details.requiredBy)
    faults.push(`${quoted(requiredBy)} is not a date. Write it day first, as DD/MM/YYYY.`);
  const passed =
    details.requiredBy &&
    now !== undefined &&
    requiredByProblem(details.requiredBy, now - OVERDUE_AT_MOST);
  if (passed) faults.push(passed);
  if ([indent, costCentre].some((text = '') => text.length > LIMITS.shortText))
    faults.push(`An indent number or a cost centre has at most ${LIMITS.shortText} characters.`);
  return faults.length > 0 ? { fault: faults.join(' ') } : details;
}
