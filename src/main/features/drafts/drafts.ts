import type { Handlers } from '../../../domain/api/call.ts';
import type { draftCalls, DraftName } from '../../../domain/api/drafts.ts';
import type { Session } from '../../platform/sync/session.ts';
import type { Feature } from '../feature.ts';

export function savedDraft({ notes }: Session, name: DraftName): string | null {
  return notes.read(`drafts.${name}`) as string | null;
}

/** Kept by the desk, since a page's own storage is lost when the browser host's port changes. */
export const drafts: Feature<Handlers<typeof draftCalls>> = {
  open: ({ sync: { session } }) => ({
    'drafts.get': ({ name }) => savedDraft(session, name),
    'drafts.save': ({ name, uid, text }) => {
      // A visitor's last keys may arrive after their sign-in.
      if (uid === null || uid === session.uid) session.notes.write(`drafts.${name}`, text);
    },
  }),
};
