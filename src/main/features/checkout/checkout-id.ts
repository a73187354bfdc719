import { newCheckoutId } from '../../../domain/ids.ts';
import type { DeskContext } from '../feature.ts';

const offered = new WeakMap<DeskContext['link'], string>();

/** It stays the same for the day until it is used, so a second press is known for what it is. */
export function offerCheckoutId({ link }: Pick<DeskContext, 'link'>): string {
  const id = newCheckoutId(link.now());
  if (offered.get(link)?.split('-')[0] !== id.split('-')[0]) offered.set(link, id);
  return offered.get(link)!;
}

export function retireCheckoutId({ link }: Pick<DeskContext, 'link'>, checkoutId: string): void {
  if (offered.get(link) === checkoutId) offered.delete(link);
}
