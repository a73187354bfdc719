export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

// India has one zone and no daylight saving, so a fixed offset is exact.
const IST_OFFSET = 5.5 * HOUR;
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export interface IstParts {
  year: number;
  /** 1 to 12. */
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
  /** 0 is Sunday. */
  weekday: number;
}

export function istParts(time: number): IstParts {
  const date = new Date(time + IST_OFFSET);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
    weekday: date.getUTCDay(),
  };
}

/** The moment at which a day starts in India. Months and days past their range roll over. */
export function istMidnight(year: number, month: number, day: number): number {
  return Date.UTC(year, month - 1, day) - IST_OFFSET;
}

const two = (value: number): string => String(value).padStart(2, '0');

/** `2026-12-25`. */
export function isoDate(time: number): string {
  const { year, month, day } = istParts(time);
  return `${year}-${two(month)}-${two(day)}`;
}

/** `yyyy-mm` in India. */
export function isoMonth(time: number): string {
  return isoDate(time).slice(0, 7);
}

/** The start of a `yyyy-mm-dd` day in India, or null when there is no such day. */
export function parseIsoDate(text: string): number | null {
  const match = /^(\d{4})-(\d{2})-(\d{2})$/.exec(text);
  if (!match) return null;
  const time = istMidnight(Number(match[1]), Number(match[2]), Number(match[3]));
  return isoDate(time) === text ? time : null;
}

const DAY_FIRST = [
  /^(\d\d)(\d\d)([12]\d{3})$/,
  /^(\d\d?)[-/. ]+(\d\d?|[a-z]{3})[-/., ]+([12]\d{3})$/,
];

/** Reads `05112026`, `5/11/2026`, `5 Nov 2026` or `2026-11-05`, and never the month first. */
export function parseTypedDate(text: string): number | null {
  const typed = text.trim().toLowerCase();
  const [, day, month, year] = DAY_FIRST.map((form) => form.exec(typed)).find(Boolean) ?? [];
  if (!month) return parseIsoDate(typed);
  const number = MONTHS.findIndex((name) => name.toLowerCase() === month) + 1 || Number(month);
  return parseIsoDate(`${year}-${two(number)}-${two(Number(day))}`);
}

/** `25/12/2026`. */
export function formatDate(time: number, separator = '/'): string {
  return isoDate(time).split('-').reverse().join(separator);
}

/** `25 Dec 2026`. */
export function formatLongDate(time: number): string {
  const { year, month, day } = istParts(time);
  return `${day} ${MONTHS[month - 1]} ${year}`;
}

/** `25 Dec 2026, 14:05`. */
export function formatDateTime(time: number): string {
  const { hour, minute } = istParts(time);
  return `${formatLongDate(time)}, ${two(hour)}:${two(minute)}`;
}

/** The year in whose April the financial year around `time` began. */
export function financialYearOf(time: number): number {
  const { year, month } = istParts(time);
  return month >= 4 ? year : year - 1;
}

/** Business days are Monday to Saturday, as for the help desk. Public holidays are not known. */
export function addBusinessDays(time: number, days: number): number {
  let result = time;
  for (let left = days; left > 0;) {
    result += DAY;
    if (istParts(result).weekday !== 0) left--;
  }
  return result;
}
