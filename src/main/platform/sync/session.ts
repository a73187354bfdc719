import { Refusal } from '../../../domain/refusal.ts';
import type { Host, Logger } from '../host.ts';
import type { SessionStore } from '../firebase/session-store.ts';
import type { Notes, UserNotes } from '../storage/notes.ts';

const USER = 'session.uid';
const TOKENS = 'session.tokens';
const DIRECTORY = 'directorySignIn';

export function signedInUser(notes: Notes): string | null {
  return notes.read(USER) as string | null;
}

/** Whose desk this is. That is known without the marketplace, and outlasts an expired sign-in. */
export class Session {
  readonly #notes: Notes;
  readonly #onChange: () => void;
  #uid: string | null;
  /** Whom Firebase Auth has signed in; undefined until it has said. */
  #authenticated: string | null | undefined;

  constructor(notes: Notes, onChange: () => void) {
    this.#notes = notes;
    this.#onChange = onChange;
    this.#uid = signedInUser(notes);
  }

  get uid(): string | null {
    return this.#uid;
  }

  /** The notes of whoever has the desk. They end with that user's logout. */
  get notes(): UserNotes {
    return this.#notes.of(this.#uid);
  }

  /** Whether requests go out in this user's name. */
  get active(): boolean {
    return this.#uid !== null && this.#authenticated === this.#uid;
  }

  get expired(): boolean {
    return this.#uid !== null && this.#authenticated !== undefined && !this.active;
  }

  /** What was noted of a sign-in through a company's directory. Null after a login of another kind. */
  get directory(): unknown {
    return this.#uid === null ? null : (this.notes.read(DIRECTORY) ?? null);
  }

  noteDirectory(noted: object | null): void {
    this.notes.write(DIRECTORY, noted);
    this.#onChange();
  }

  require(): string {
    if (this.#uid === null) throw new Refusal('signed-out', 'User is not logged in.');
    return this.#uid;
  }

  /** Gives the desk to a user whom Firebase Auth has just signed in, or with null to nobody. */
  switchTo(uid: string | null): void {
    this.#notes.handOver(this.#uid, uid, () => {
      if (uid === null) this.#notes.write(TOKENS, null);
      this.#notes.write(USER, uid);
    });
    this.#uid = this.#authenticated = uid;
    this.#onChange();
  }

  observeAuth(uid: string | null): void {
    this.#authenticated = uid;
    this.#onChange();
  }
}

/** Keeps Firebase's tokens under the host's vault. */
export function sealedSessionStore(notes: Notes, vault: Host['vault'], log: Logger): SessionStore {
  let writes = 0;
  return {
    read() {
      const sealed = notes.read(TOKENS);
      return typeof sealed === 'string' ? vault.open(Buffer.from(sealed, 'base64')) : null;
    },
    async write(session) {
      const turn = ++writes;
      try {
        const user = signedInUser(notes);
        const sealed = session === null ? null : (await vault.seal(session)).toString('base64');
        // A later write, or a logout, may have come while the vault was at work.
        if (turn !== writes || (user !== null && signedInUser(notes) === null)) return;
        notes.write(TOKENS, sealed);
      } catch (error) {
        // The sign-in still works until the desk closes.
        log.warn('The sign-in could not be saved', error);
      }
    },
  };
}
