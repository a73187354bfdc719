// Kept on the desk, so that a sign-in through a directory ends on time offline too.
import { z } from 'zod';
import type { DeskContext } from '../feature.ts';

const noteSchema = z.object({ email: z.string(), signedInAt: z.number(), hours: z.number() });
type Noted = z.output<typeof noteSchema>;

export function notedDirectorySignIn({ sync }: Pick<DeskContext, 'sync'>): Noted | null {
  return noteSchema.safeParse(sync.session.directory).data ?? null;
}

/** Null after a login of another kind. */
export function noteDirectorySignIn(
  { sync }: Pick<DeskContext, 'sync'>,
  noted: Noted | null,
): void {
  sync.session.noteDirectory(noted);
}
