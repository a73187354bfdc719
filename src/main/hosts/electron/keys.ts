import type { WebContents } from 'electron';
import type { Desk } from '../../desk.ts';

/**
 * Tells the desk of each key before the page gets it. A search would say so later, and not at all
 * when the page remembers the answer.
 */
export function announceKeys(page: WebContents, desk: Desk): void {
  page.on('input-event', (_, { type }) => {
    if (type === 'rawKeyDown' || type === 'keyDown') void desk.call('catalogue.giveWay', undefined);
  });
}
