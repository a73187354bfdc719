import { isFocusFree } from '../ui/index.ts';

/** A step's `ref`. The button that led to the step has gone, so its first heading takes the focus. */
export function focusHeading(step: HTMLElement | null): void {
  const heading = step?.querySelector('h2');
  if (!heading || !(isFocusFree() || document.activeElement?.contains(step))) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}
