import { afterPaint } from './after-paint.ts';

/**
 * A ref for a large part of a page, which is then not painted while it is out of sight: painting
 * it would slow every key. It is laid out once first, so that going back finds the same place.
 */
export function skipOutOfSight(element: HTMLElement | null): void {
  if (!element) return;
  const { style } = element;
  style.containIntrinsicBlockSize = 'auto none';
  // Skipping also clips, and a carousel's buttons stand out at the sides.
  style.overflowClipMargin = '2rem';
  afterPaint(() => (style.contentVisibility = 'auto'));
}
