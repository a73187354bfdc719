import type { RequestListener } from 'node:http';
import type { ProjectState } from 'firebase-tools/lib/emulator/auth/server.js';
import { OTHER_OWNERS, SANDBOX_ACCOUNTS, SANDBOX_PASSWORD } from '../domain/sandbox-accounts.ts';
import type { Records } from './records.ts';

export function isAuthRoute(pathname: string): boolean {
  return /^\/(emulator|(identitytoolkit|securetoken|www)\.googleapis\.com)\//.test(pathname);
}

/**
 * Google's Auth emulator, which keeps accounts only in memory, with them saved in `records`.
 * It is reached below its public surface, which is why firebase-tools is pinned.
 * It asks the address `gate` before each sign-in.
 */
export async function loadAuthEmulator(
  projectId: string,
  records: Records,
  gate: string,
): Promise<RequestListener> {
  const { projects, ready } = emulatorFor(projectId, records);
  projects.gate = gate;
  const emulator = await ready;

  return (request, response) => {
    // An account is on disk before the reply that tells of it leaves.
    const end = response.end.bind(response);
    response.end = ((...parts: Parameters<typeof end>) => {
      try {
        projects.save();
      } catch {
        return response.destroy();
      }
      return end(...parts);
    }) as typeof end;
    emulator(request, response);
  };
}

interface Emulator {
  projects: SavedProjects;
  ready: Promise<RequestListener>;
}

const emulators: Emulator[] = [];

/** One takes a second to make, so a sandbox takes over that of one which has stopped, emptied. */
function emulatorFor(projectId: string, records: Records): Emulator {
  const idle = emulators.find(({ projects }) => projects.isIdle(projectId));
  if (idle) {
    idle.projects.open(records);
    return idle;
  }
  // Otherwise Google's libraries look for a cloud metadata server.
  process.env.METADATA_SERVER_DETECTION = 'none';
  const projects = new SavedProjects(projectId, records);
  const ready = import('./auth-emulator.ts').then(({ createApp }) =>
    createApp(projectId, undefined, projects),
  );
  emulators.push({ projects, ready });
  return { projects, ready };
}

/** The emulator's projects by id. It adds each, empty, on the first request for it. */
class SavedProjects extends Map<string, ProjectState> {
  gate = '';
  readonly #projectId: string;
  #records!: Records;
  /** Each account's JSON as it is on disk. */
  #saved!: Map<string, string>;

  constructor(projectId: string, records: Records) {
    super();
    this.#projectId = projectId;
    this.open(records);
  }

  isIdle(projectId: string): boolean {
    return projectId === this.#projectId && !this.#records.connection.open;
  }

  open(records: Records): void {
    this.clear();
    this.#records = records;
    const rows = records.all(records.query.selectFrom('accounts').selectAll());
    this.#saved = new Map(rows.map(({ uid, json }) => [uid, json]));
  }

  override set(id: string, project: ProjectState): this {
    if (id === this.#projectId) this.#restore(project);
    return super.set(id, project);
  }

  save(): void {
    const users = this.get(this.#projectId)?.queryUsers({}, {});
    if (!users) return;
    const current = new Map(users.map((user) => [user.localId, JSON.stringify(user)]));
    const records = this.#records;
    records.transaction(() => {
      for (const uid of this.#saved.keys()) {
        if (!current.has(uid))
          records.run(records.query.deleteFrom('accounts').where('uid', '=', uid));
      }
      for (const [uid, json] of current) {
        if (this.#saved.get(uid) !== json)
          records.run(records.query.replaceInto('accounts').values({ uid, json }));
      }
    });
    this.#saved = current;
  }

  #restore(project: ProjectState): void {
    project.blockingFunctionsConfig = { triggers: { beforeSignIn: { functionUri: this.gate } } };
    for (const [uid, json] of this.#saved)
      project.overwriteUserWithLocalId(uid, JSON.parse(json) as object);
    for (const { uid, name, email, phone } of [
      ...Object.values(SANDBOX_ACCOUNTS),
      ...OTHER_OWNERS,
    ]) {
      if (this.#saved.has(uid)) continue;
      project.overwriteUserWithLocalId(uid, {
        displayName: name,
        email,
        emailVerified: true,
        phoneNumber: phone,
        salt: 'sample',
        // The emulator's stand-in for a hash.
        passwordHash: `fakeHash:salt=sample:password=${SANDBOX_PASSWORD}`,
      });
    }
  }
}
