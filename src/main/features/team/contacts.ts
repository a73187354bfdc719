import type { Topic } from '../../../domain/api/call.ts';
import { isDatabaseKey } from '../../../domain/ids.ts';
import { contactKey } from '../../../marketplace/paths.ts';
import type { Identity } from '../../platform/firebase/auth.ts';
import type { Stop } from '../../platform/firebase/live.ts';
import type { DeskContext } from '../feature.ts';

type SignIn = Pick<DeskContext, 'sync' | 'link'>;

export function identityOf({ sync, link }: SignIn): Identity | null {
  return (sync.session.active && link.located?.auth.identity) || null;
}

function verifiedContacts(desk: SignIn): string[] {
  const { phone = null, email = null, emailVerified = false } = identityOf(desk) ?? {};
  return [phone, emailVerified ? email : null].flatMap((contact) =>
    contact && isDatabaseKey(contactKey(contact)) ? contact.toLowerCase() : [],
  );
}

/** Follows what waits for the number and the address that the sign-in has verified. It is not stored. */
export function followContacts<Item>(
  desk: SignIn & Pick<DeskContext, 'events'>,
  pathOf: (contact: string) => string,
  topic: Topic,
  read: (node: unknown, contact: string) => Item[],
): () => Item[] {
  const byContact = new Map<string, { stop: Stop; items: Item[] }>();

  function listen(contact: string): void {
    const entry = { items: [] as Item[], stop: (): void => {} };
    byContact.set(contact, entry);
    entry.stop = desk.link.located!.live.watchValue(
      pathOf(contact),
      (node) => {
        entry.items = read(node, contact);
        desk.events.changed(topic);
      },
      () => byContact.delete(contact),
    );
  }

  desk.events.subscribe((event) => {
    if (event.type !== 'changed') return;
    if (!event.topics.some((each) => each === 'session' || each === 'status')) return;
    const contacts = verifiedContacts(desk);
    for (const [contact, { stop }] of byContact) {
      if (contacts.includes(contact)) continue;
      stop();
      byContact.delete(contact);
    }
    for (const contact of contacts) if (!byContact.has(contact)) listen(contact);
  });
  return () => [...byContact.values()].flatMap(({ items }) => items);
}
