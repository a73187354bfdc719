/** A step's `ref`. The button that led to the step has gone, so its first heading takes the focus. */
export function focusHeading(step: HTMLElement | null): void {
  const heading = step?.querySelector('h2');
  if (!heading || document.activeElement !== document.body) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}
