// Testing Library's queries and user-event's actions, under the names that journeys use. A locator
// looks again each time, and an action waits for its element, since a real desk answers later.
import { queryAllByLabelText, queryAllByRole, queryAllByText } from '@testing-library/dom';
import type { ByRoleOptions } from '@testing-library/dom';
import type { UserEvent } from '@testing-library/user-event';
import { computeAccessibleName } from 'dom-accessibility-api';
import { vi } from 'vitest';

export type Text = string | RegExp;
type Exact = { exact?: boolean };

/** Generous, since it only ends a test that fails. */
export const PATIENCE = { timeout: Number(process.env.SCREEN_PATIENCE ?? 30_000), interval: 10 };

const HIDDEN = '[hidden], [aria-hidden=true], details:not([open]) > :not(summary)';
export const isShown = (element: Element) => !element.closest(HIDDEN);
export const isEnabled = (element: HTMLElement) =>
  !element.matches(':disabled, [aria-disabled=true]');

/** There are no styles to compute, so every element stands apart from the next. */
export const UNSTYLED = {
  computedStyleSupportsPseudoElements: false,
  getComputedStyle: (element: Element) =>
    ({
      display: 'block',
      getPropertyValue: (name: string) =>
        name === 'display' && element.hasAttribute('hidden') ? 'none' : 'block',
    }) as CSSStyleDeclaration,
};

export const tidy = (text: string | null) => (text ?? '').replace(/\s+/g, ' ').trim();

/** A string is a part in any case, or with `exact` the whole. */
export function matches(actual: string | null, expected: Text, { exact }: Exact = {}) {
  if (typeof expected !== 'string') return expected.test(tidy(actual));
  // Only styles could say where two elements have a space between them.
  const [whole, part] = [actual ?? '', expected].map((text) => text.replace(/\s/g, ''));
  return exact ? whole === part : whole!.toLowerCase().includes(part!.toLowerCase());
}

export const nameOf = (element: Element) => computeAccessibleName(element, UNSTYLED);

interface Screen {
  user(): UserEvent;
  body(): HTMLElement;
}

export class Locator {
  readonly #screen: Screen;
  readonly #description: string;
  /** What it finds at this moment. */
  readonly all: () => HTMLElement[];

  constructor(screen: Screen, description = 'page', all = () => [screen.body()]) {
    this.#screen = screen;
    this.#description = description;
    this.all = all;
  }

  toString() {
    return this.#description;
  }

  /** For a failure's message. */
  get surroundings() {
    const parts = this.#screen.body().querySelectorAll('main, [role=dialog], [role=region] > ol');
    return `The window shows: ${[...parts].map((part) => tidy(part.textContent).slice(0, 1500)).join('\n')}`;
  }

  #then(step: string, next: (found: HTMLElement[]) => HTMLElement[]) {
    return new Locator(this.#screen, `${this} › ${step}`, () => next(this.all()));
  }

  #inside(step: string, query: (parent: HTMLElement) => HTMLElement[]) {
    return this.#then(step, (parents) => [...new Set(parents.flatMap(query))]);
  }

  getByRole(role: string, { name, exact, ...state }: ByRoleOptions & Exact & { name?: Text } = {}) {
    return this.#inside(`${role} ${name ?? ''}`, (parent) =>
      // Its own checks of visibility and names compute styles, which takes most of a test's time.
      queryAllByRole(parent, role, { ...state, hidden: true }).filter(
        (found) =>
          found !== parent && (!name || matches(nameOf(found), name, { exact })) && isShown(found),
      ),
    );
  }

  getByLabel(label: Text, options?: Exact) {
    return this.#inside(`label ${label}`, (parent) =>
      queryAllByLabelText(parent, (text) => matches(text, label, options)),
    );
  }

  /** The innermost elements that have all of the text. */
  getByText(text: Text, options?: Exact) {
    const has = (element: Element) => matches(element.textContent, text, options);
    return this.#inside(`text ${text}`, (parent) =>
      queryAllByText(parent, (_, element) => has(element!) && ![...element!.children].some(has)),
    );
  }

  locator(selector: string) {
    return this.#inside(selector, (parent) => [...parent.querySelectorAll<HTMLElement>(selector)]);
  }

  filter({ hasText }: { hasText: Text }) {
    return this.#then(`with ${hasText}`, (found) =>
      found.filter(({ textContent }) => matches(textContent, hasText)),
    );
  }

  nth(index: number) {
    return this.#then(`#${index}`, (found) => found.slice(index).slice(0, 1));
  }

  first = () => this.nth(0);
  last = () => this.nth(-1);

  /** Waits until there is exactly one, and it is ready. */
  element(isReady = isEnabled) {
    return vi
      .waitFor(() => {
        const found = this.all();
        if (found.length !== 1) throw new Error(`Found ${found.length} of ${this}.`);
        if (!isReady(found[0]!)) throw new Error(`${this} is not ready.`);
        return found[0]!;
      }, PATIENCE)
      .catch((error: Error) => {
        error.message += `\n${this.surroundings}`;
        throw error;
      });
  }

  async click() {
    await this.#screen.user().click(await this.element());
  }

  async dblclick() {
    await this.#screen.user().dblClick(await this.element());
  }

  async check() {
    const box = (await this.element()) as HTMLInputElement;
    if (!box.checked) await this.#screen.user().click(box);
  }

  async #focus() {
    const element = await this.element();
    if (element !== element.ownerDocument.activeElement) element.focus();
    return element;
  }

  /** Replaces a field's text at one stroke. */
  async fill(text: string) {
    const field = (await this.#focus()) as HTMLInputElement;
    if (text === '') return this.#screen.user().clear(field);
    field.select();
    await this.#screen.user().paste(text);
  }

  /** Keys as user-event writes them: `12{Enter}`. */
  async type(keys: string) {
    await this.#focus();
    await this.#screen.user().keyboard(keys);
  }

  /** By its value or its text. */
  async selectOption(choice: string) {
    const optionIn = (list: HTMLElement) =>
      [...list.querySelectorAll('option')].find(({ value, text }) =>
        [value, text].includes(choice),
      );
    const list = await this.element((found) => optionIn(found) !== undefined);
    await this.#screen.user().selectOptions(list, optionIn(list)!);
  }
}
