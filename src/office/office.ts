import {
  PROTOCOL,
  requestSchema,
  WITHDRAW,
  type OfficeRequest,
  type Outcome,
} from '../domain/commands/command.ts';
import { commands, isCommandName } from '../domain/commands/index.ts';
import { isRefusal, Refusal } from '../domain/refusal.ts';
import { isRecord } from '../marketplace/loose-values.ts';
import { CURRENT_FORMAT, FORMAT, outcomePath } from '../marketplace/office-records.ts';
import { SERVER_TIME, type Database } from '../marketplace/rest.ts';
import { logCommand } from './audit/command-log.ts';
import { checkDirectory } from './company/sign-ins.ts';
import { keepDirectory } from './console/directory.ts';
import { NO_DNS } from './core/dns.ts';
import { Changed, type Transact } from './core/handlers.ts';
import { countAgainstRate } from './core/rate-limit.ts';
import type { Razorpay } from './core/razorpay.ts';
import { transact, type Setting } from './core/transact.ts';
import { Turns } from './core/turns.ts';
import type { Caller, Work } from './core/work.ts';
import { HANDLERS, JOBS, OBSERVERS } from './features.ts';
import type { Trigger, Written } from './history/triggers.ts';
import { checkSender } from './parties/sellers.ts';

/** Refusals that say nothing about the command, and so are no outcome of it. */
const PASSING = ['offline', 'signed-out', 'unavailable'];

/** The marketplace's trusted side. It knows no host: it is given a database, and told who asks. */
export class Office {
  readonly #setting: Setting;
  readonly #onFault: (error: unknown) => void;
  readonly #turns = new Turns();
  #isUpgraded = false;

  /** `database` must act as `OFFICE_AUTH`, under the rules. */
  constructor(
    database: Database,
    onFault: (error: unknown) => void,
    clock = () => Date.now(),
    gateway: Razorpay | null = null,
    hasTxtRecord = NO_DNS,
  ) {
    this.#setting = { database, observers: OBSERVERS, clock, gateway, hasTxtRecord };
    this.#onFault = onFault;
  }

  /** Gives a request its one outcome. Refuses with a code of `DELAYS` when it has none yet. */
  async serve(data: unknown, caller: Caller | null, address: string): Promise<Outcome> {
    const request = requestSchema.safeParse(data).data;
    if (!request) throw new Refusal('invalid', 'This is not a command.');
    await this.#checkVersions(request);
    const isOpen = isCommandName(request.name) && commands[request.name].by === 'anyone';
    if (!caller && !isOpen) throw new Refusal('signed-out', 'User is not logged in.');

    const count = (work: Work): Promise<void> =>
      countAgainstRate(work, isOpen ? null : caller, address);
    const { companyId } = isRecord(request.input) ? request.input : {};
    const settle = (decide: (work: Work) => Promise<Outcome>): Promise<Outcome> => {
      const run = (): Promise<Outcome> => this.#settle(request.id, caller, count, decide);
      return typeof companyId === 'string' ? this.#turns.take(companyId, run) : run();
    };
    return settle((work) => this.#decide(request, work)).catch((error: unknown) => {
      // The database would never take this write, so sending it again is no use.
      if (!isRefusal(error, 'invalid')) throw error;
      return settle(async () => this.#failed(error));
    });
  }

  /** The stored outcome, or else the one that `decide` gives, stored in the same write. */
  #settle(
    id: string,
    caller: Caller | null,
    count: (work: Work) => Promise<void>,
    decide: (work: Work) => Promise<Outcome>,
  ): Promise<Outcome> {
    const stored = outcomePath(caller?.uid ?? 'visitors', id);
    return transact(this.#setting, caller, async (newWork) => {
      let work = newWork();
      const earlier = await work.read(`${stored}/json`);
      if (typeof earlier === 'string')
        return { work: null, result: JSON.parse(earlier) as Outcome };
      await count(work);
      const outcome = await decide(work);
      // Nothing of a command that is not done is written, but it counts.
      if (outcome.status !== 'done') await count((work = newWork()));
      work.relyOn(`${stored}/json`, null);
      work.write({ [stored]: { json: JSON.stringify(outcome), at: SERVER_TIME } });
      return { work, result: outcome };
    });
  }

  /** Does one piece of work as the office itself. */
  readonly transact: Transact = (decide) =>
    transact(this.#setting, null, async (newWork) => {
      const work = newWork();
      const result = await decide(work);
      return { work: Object.keys(work.updates).length > 0 ? work : null, result };
    });

  /** Acts on a write that the host saw at a trigger's pattern. */
  follow(trigger: Trigger, written: Written): Promise<void> {
    return this.transact((work) => trigger.follow(work, written));
  }

  /** One job's failure does not stop the others. */
  async runJobs(): Promise<void> {
    if (!(await this.#hasCurrentFormat())) return;
    for (const job of JOBS) await job(this.transact).catch(this.#onFault);
  }

  async #decide({ name, input }: OfficeRequest, work: Work): Promise<Outcome> {
    if (name === WITHDRAW) return { status: 'withdrawn' };
    try {
      return { status: 'done', value: (await handle(name, input, work)) ?? null };
    } catch (error) {
      if (error instanceof Changed)
        return {
          status: 'changed',
          reason: error.message,
          products: error.products,
          needsApproval: error.needsApproval,
        };
      if (isRefusal(error) && PASSING.includes(error.code)) throw error;
      if (isRefusal(error)) {
        const { code, message, field } = error;
        return { status: 'refused', error: { code, message, ...(field && { field }) } };
      }
      return this.#failed(error);
    }
  }

  /** Sent again it would fail again, and hold up all that waits behind it. */
  #failed(fault: unknown): Outcome {
    this.#onFault(fault);
    const message = 'The marketplace failed at this, and did nothing.';
    return { status: 'refused', error: { code: 'unexpected', message } };
  }

  async #checkVersions({ protocol, name }: OfficeRequest): Promise<void> {
    if (protocol < PROTOCOL)
      throw new Refusal(
        'unavailable',
        'Update Wholesale to send your changes. They are kept until then.',
      );
    if (protocol > PROTOCOL || !(name === 'operator.upgrade' || (await this.#hasCurrentFormat()))) {
      throw new Refusal(
        'unavailable',
        'The marketplace is being upgraded. Changes are sent once its operator has deployed this version and run `wholesale operator upgrade`.',
      );
    }
  }

  async #hasCurrentFormat(): Promise<boolean> {
    return (this.#isUpgraded ||= (await this.#setting.database.get(FORMAT)) === CURRENT_FORMAT);
  }
}

async function handle(name: string, input: unknown, work: Work): Promise<unknown> {
  if (!isCommandName(name)) throw new Refusal('not-found', `There is no command named ${name}.`);
  const { by, input: schema } = commands[name];
  if (name !== 'sso.enter') await checkDirectory(work);
  await checkSender(work, by);
  const parsed = schema.safeParse(input);
  if (!parsed.success) {
    const { message, path } = parsed.error.issues[0]!;
    throw new Refusal('invalid', message, path.join('.') || undefined);
  }
  const handler = HANDLERS[name] as (input: unknown, work: Work) => Promise<unknown>;
  const value = await handler(parsed.data, work);
  await keepDirectory(work);
  // An upgrade is many commands, of which the last is logged.
  if (name !== 'operator.upgrade' || work.updates[FORMAT] === CURRENT_FORMAT)
    await logCommand(work, name, parsed.data);
  return value;
}
