import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BirpcReturn } from 'birpc';
import { app, MessageChannelMain, utilityProcess } from 'electron';
import type { MessagePortMain, UtilityProcess } from 'electron';
import { DESK_STOPPED } from '../../../domain/api/bridge.ts';
import { messageOf, Refusal } from '../../../domain/refusal.ts';
import type { Desk } from '../../desk.ts';
import { entryFile } from '../../platform/entries.ts';
import type { Logger } from '../../platform/host.ts';
import { DESK_PROCESS } from '../identity.ts';
import { openChannel, WINDOW_PORT } from './desk/channel.ts';
import type { DeskSetUp, DeskSide, MainSide } from './desk/channel.ts';

/** Then it is ended, which loses nothing: every change is on disk before its call is answered. */
const CLOSE_WAIT = 10_000;

const stopped = (): Refusal => new Refusal(DESK_STOPPED.code, DESK_STOPPED.message);

interface Running {
  child: UtilityProcess;
  channel: BirpcReturn<DeskSide, MainSide>;
  isOpen: boolean;
}

/** The desk's process, from the main process. `stopped` tells that it ended without being asked to. */
export class DeskProcess extends EventEmitter<{ opened: []; stopped: [] }> {
  readonly #log: Logger;
  #running: Running | undefined;
  #isClosing = false;

  constructor(log: Logger) {
    super();
    // Every picture that is asked for during a restart waits here.
    this.setMaxListeners(0);
    this.#log = log;
  }

  /** In bytes, and 0 while there is no process. */
  get memory(): number {
    const own = app.getAppMetrics().find(({ pid }) => pid === this.#running?.child.pid);
    return (own?.memory.workingSetSize ?? 0) * 1024;
  }

  /** Resolves once the desk is open. If it cannot open, this rejects and the process is ended. */
  async start(setUp: DeskSetUp, services: MainSide): Promise<void> {
    if (this.#isClosing) return;
    const child = utilityProcess.fork(entryFile('desk'), [], { serviceName: DESK_PROCESS });
    const channel = openChannel<DeskSide, MainSide>(services, {
      post: (message) => child.postMessage(message),
      on: (receive) => void child.on('message', receive),
    });
    const running = (this.#running = { child, channel, isOpen: false as boolean });
    child.once('exit', (code) => {
      if (this.#running === running) this.#running = undefined;
      channel.$close(stopped());
      if (this.#isClosing) return;
      this.#log.error(`The desk's process ended (${code})`);
      if (running.isOpen) this.emit('stopped');
    });
    try {
      await channel.open(setUp);
    } catch (error) {
      if (this.#isClosing) return;
      child.kill();
      throw channel.$closed ? new Error('Its background process ended while starting.') : error;
    }
    running.isOpen = true;
    this.emit('opened');
  }

  /** A port on which a window calls the desk directly. It waits for a desk that is open. */
  async connect(): Promise<MessagePortMain> {
    while (!this.#running?.isOpen) await once(this, 'opened');
    const { port1, port2 } = new MessageChannelMain();
    this.#running.child.postMessage(WINDOW_PORT, [port1]);
    return port2;
  }

  async call(name: string, input: unknown): ReturnType<Desk['call']> {
    try {
      if (!this.#running) throw stopped();
      return await this.#running.channel.call(name, input);
    } catch (error) {
      return { ok: false, error: { code: 'unavailable', message: messageOf(error) } };
    }
  }

  /** Null, as for any picture that cannot be had, if the process ends meanwhile. */
  async image(pathname: string): ReturnType<Desk['image']> {
    while (!this.#running?.isOpen) await once(this, 'opened');
    const { channel } = this.#running;
    return channel.image(pathname).catch((error: unknown) => {
      if (channel.$closed) return null;
      throw error;
    });
  }

  desktopChanged(): void {
    void this.#running?.channel.desktopChanged.asEvent();
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    if (!this.#running) return;
    const { child, channel } = this.#running;
    const late = sleep(CLOSE_WAIT, null, { ref: false }).then(() => {
      throw new Error(`It did not answer in ${CLOSE_WAIT / 1000} seconds.`);
    });
    await Promise.race([channel.close(), late]).finally(() => child.kill());
    this.#log.info('The desk has closed');
  }
}
