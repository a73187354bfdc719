// Chromium answers Negotiate and NTLM as the signed-in user where it can. What it cannot answer
// comes here, for a user name and a password.

export interface Credentials {
  username: string;
  password: string;
}

export interface Entered extends Credentials {
  remember: boolean;
}

export interface Challenge {
  isProxy: boolean;
  host: string;
  port: number;
}

export interface Passwords {
  recall(proxy: string): Credentials | undefined;
  /** Forgets when given nothing. */
  keep(proxy: string, credentials?: Credentials): void;
}

export interface SignInParts extends Passwords {
  /** Null on Cancel. `refused` is what the proxy has just turned down. */
  ask(proxy: string, refused: Credentials | undefined): Promise<Entered | null>;
  /** What the user can do when there is no answer for the proxy. */
  remedy(): string;
}

/** One connection's way past the proxy. A second challenge means that its answer was refused. */
export interface Attempt extends Pick<SignInParts, 'remedy'> {
  answer(challenge: Challenge): Promise<Credentials | null>;
  end(hasPassed: boolean): void;
}

const nameOf = ({ host, port }: Challenge): string => `${host}:${port}`;

export class ProxySignIn {
  readonly #parts: SignInParts;
  /** By proxy. Null after a Cancel. */
  readonly #known = new Map<string, Entered | null>();
  #prompt: Promise<void> | undefined;
  #lastTurn: Promise<void> = Promise.resolve();

  constructor(parts: SignInParts) {
    this.#parts = parts;
  }

  get isAsking(): boolean {
    return this.#prompt !== undefined;
  }

  /** What can be answered without asking. */
  known(challenge: Challenge): Credentials | null {
    return (challenge.isProxy && this.#lookUp(nameOf(challenge))) || null;
  }

  forgetCancels(): void {
    for (const [proxy, known] of this.#known) if (known === null) this.#known.delete(proxy);
  }

  /** Challenged connections take turns: a wrong password tried by all could lock the account. */
  attempt(): Attempt {
    let turn: Promise<void> | undefined;
    let endTurn = (): void => {};
    let given: { proxy: string; entered: Entered } | undefined;
    let isOver = false;
    return {
      remedy: () => this.#parts.remedy(),
      answer: async (challenge) => {
        if (!challenge.isProxy || isOver) return null;
        if (!turn) {
          turn = this.#lastTurn;
          const ended = new Promise<void>((resolve) => (endTurn = resolve));
          this.#lastTurn = turn.then(() => ended);
        }
        await turn;
        if (isOver) return null;
        const proxy = nameOf(challenge);
        const entered = await this.#obtain(proxy, given?.entered);
        given = entered ? { proxy, entered } : undefined;
        return entered;
      },
      end: (hasPassed) => {
        isOver = true;
        endTurn();
        if (!hasPassed || !given?.entered.remember) return;
        given.entered.remember = false;
        const { username, password } = given.entered;
        this.#parts.keep(given.proxy, { username, password });
      },
    };
  }

  #lookUp(proxy: string): Entered | null | undefined {
    const recalled = this.#known.has(proxy) ? undefined : this.#parts.recall(proxy);
    if (recalled) this.#known.set(proxy, { ...recalled, remember: false });
    return this.#known.get(proxy);
  }

  async #obtain(proxy: string, tried: Entered | undefined): Promise<Entered | null> {
    // A prompt outlasts a connection that has timed out.
    await this.#prompt;
    const known = this.#lookUp(proxy);
    if (known !== undefined && known !== tried) return known;
    if (known) this.#parts.keep(proxy);
    this.#known.set(proxy, null);
    this.#prompt = this.#parts
      .ask(proxy, known)
      .then((entered) => void this.#known.set(proxy, entered))
      .finally(() => (this.#prompt = undefined));
    await this.#prompt;
    return this.#known.get(proxy) ?? null;
  }
}
