// `await expect(locator).toHaveText(…)` and its kin wait until they hold, as they do in journeys.
import { computeAccessibleDescription } from 'dom-accessibility-api';
import { expect, vi } from 'vitest';
import { isEnabled, isShown, matches, nameOf, PATIENCE, tidy, UNSTYLED } from './locator.ts';
import type { Locator, Text } from './locator.ts';
import type { Page } from './page.ts';

/** `holds` gives undefined where neither the claim nor its opposite can be judged yet. */
function waiting<Subject extends Locator, Seen, Expected>(
  look: (subject: Subject) => Seen,
  holds: (seen: Seen, expected: Expected) => boolean | undefined,
) {
  return async function (this: { isNot?: boolean }, subject: Subject, expected: Expected) {
    let seen: Seen;
    const isMet = () => holds((seen = look(subject)), expected) === !this.isNot;
    const met = await vi.waitUntil(isMet, PATIENCE).catch((error: Error) => {
      if (!error.message.startsWith('Timed out')) throw error;
      return false;
    });
    const wanted = `${this.isNot ? 'not ' : ''}${expected ?? 'so'}`;
    return {
      pass: this.isNot ? !met : met,
      message: () =>
        `${subject} has ${JSON.stringify(seen)}, and should be ${wanted}\n${subject.surroundings}`,
    };
  };
}

const each =
  <Value>(read: (element: HTMLInputElement) => Value) =>
  (locator: Locator) =>
    (locator.all() as HTMLInputElement[]).map(read);

/** One text is for one element, and a list for as many. */
const text = (read: (element: HTMLInputElement) => string, exact = true) =>
  waiting(each(read), (seen, expected: Text | Text[]) => {
    const wanted = [expected].flat();
    if (seen.length !== wanted.length) return undefined;
    return wanted.every((one, index) =>
      exact || typeof one !== 'string'
        ? matches(seen[index]!, one, { exact })
        : seen[index]!.includes(tidy(one)),
    );
  });

const state = (read: (element: HTMLInputElement) => boolean) =>
  waiting(each(read), (seen) => (seen.length === 1 ? seen[0] : undefined));

expect.extend({
  toHaveText: text((element) => tidy(element.textContent)),
  toContainText: text((element) => tidy(element.textContent), false),
  toHaveAccessibleName: text(nameOf),
  toHaveAccessibleDescription: text((element) => computeAccessibleDescription(element, UNSTYLED)),
  toHaveValue: waiting(
    each(({ value }) => value),
    ([value, ...others], expected: Text) => {
      if (value === undefined || others.length > 0) return undefined;
      return typeof expected === 'string' ? value === expected : expected.test(value);
    },
  ),
  toHaveCount: waiting(
    (locator) => locator.all().length,
    (seen, count) => seen === count,
  ),
  toBeVisible: state(isShown),
  toBeHidden: waiting(each(isShown), (seen) => !seen.includes(true)),
  toBeDisabled: state((element) => !isEnabled(element)),
  toBeChecked: state((element) => element.checked || element.ariaChecked === 'true'),
  toBeFocused: state((element) => element === element.ownerDocument.activeElement),
  toHaveURL: waiting(
    (page: Page) => page.route,
    (route, expected: Text) => matches(route, expected, { exact: true }),
  ),
});
