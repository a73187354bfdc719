// The real renderer, from main.tsx on, in a jsdom window of its own. Nothing is laid out or painted.
import { hash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Script } from 'node:vm';
import { buildSync } from 'esbuild';
import { JSDOM, VirtualConsole, type DOMWindow } from 'jsdom';
import type { Bridge } from '../../../src/domain/api/call.ts';
import { calls, isCallName, topicsOfCalls } from '../../../src/domain/api/index.ts';
import type { Desk } from '../../../src/main/desk.ts';
import { builtFile, packageRoot } from '../../../src/main/platform/entries.ts';

export interface SavedFile {
  name: string;
  blob: Blob;
}

let renderer: Script | undefined;

/** A screen's code runs when it is first opened, as in the app. */
function bundleRenderer() {
  const { outputFiles } = buildSync({
    entryPoints: [join(packageRoot, 'src/renderer/main.tsx')],
    outfile: 'renderer.js',
    write: false,
    bundle: true,
    jsx: 'automatic',
    define: {
      'process.env.NODE_ENV': '"production"',
      CALL_TOPICS: JSON.stringify(topicsOfCalls()),
    },
    external: ['*.woff2'],
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    logLevel: 'error',
  });
  return outputFiles.find(({ path }) => path.endsWith('.js'))!.text;
}

/** Once for each worker. The bundle is kept until the renderer's build or this file changes. */
function compileRenderer() {
  const madeFrom = [builtFile('renderer/.built-from'), import.meta.filename];
  const stamp = `// ${hash('sha1', madeFrom.map((path) => readFileSync(path, 'utf8')).join())}\n`;
  const file = builtFile('screens-renderer.js');
  let text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (!text.startsWith(stamp)) {
    text = stamp + bundleRenderer();
    writeFileSync(`${file}.${process.pid}`, text);
    renameSync(`${file}.${process.pid}`, file);
  }
  // Each use of a global would otherwise go through the context's interceptors.
  const builtIns = 'Object, Array, Symbol, Map, Set, WeakMap, Math, String, Number, Promise, Error';
  return new Script(`{ const { ${builtIns} } = globalThis; ${text} }`, { filename: 'renderer.js' });
}

/** Other calls may wait for the marketplace, which a test can have stopped. */
const isRead = (name: string) =>
  name === 'drafts.get' || (isCallName(name) && calls[name].topics.length > 0);

/** Answers come in a later task, as JSON, like those of a host. */
function bridgeTo(desk: Desk, window: DOMWindow, closed: AbortSignal) {
  const parse = window.eval('JSON.parse') as typeof JSON.parse;
  function deliver<Value>(value: Value, to: (value: Value) => void) {
    const text = JSON.stringify(value);
    setImmediate(() => closed.aborted || to(parse(text)));
  }
  let unfinished = 0;
  const bridge: Bridge = {
    call: (name, input) =>
      new Promise((answer) => {
        if (closed.aborted) return;
        const sent = JSON.parse(JSON.stringify({ input }));
        const count = isRead(name) ? 1 : 0;
        unfinished += count;
        void desk.call(name, sent.input).then((result) =>
          deliver(result, (value) => {
            unfinished -= count;
            answer(value);
          }),
        );
      }),
    subscribe(listener) {
      const unsubscribe = desk.subscribe((event) => deliver(event, listener));
      closed.addEventListener('abort', unsubscribe);
      return unsubscribe;
    },
    pictureAddress: (path) => path,
  };

  // React schedules its drawing with this, where there is one.
  window.setImmediate = (work: () => void) => {
    unfinished += 1;
    setImmediate(() => {
      unfinished -= 1;
      if (!closed.aborted) work();
    });
  };

  /** Lets the window read and draw, as it would between two things that a person does. */
  async function settled() {
    for (let quiet = 0; quiet < 2 && !closed.aborted; quiet = unfinished > 0 ? 0 : quiet + 1)
      await sleep(1);
  }
  return { bridge, settled };
}

/** What jsdom lacks: a wide window in which nothing moves, and a place for saved files. */
function completeBrowser(window: DOMWindow, saved: SavedFile[]) {
  const nothing = () => {};
  class Observer {
    observe = nothing;
    unobserve = nothing;
    disconnect = nothing;
  }
  Object.assign(window, {
    // The router makes a request for each move, though it sends none.
    Request: function (url: string, { signal }: RequestInit) {
      return { url: String(url), method: 'GET', signal };
    },
    Response,
    ResizeObserver: Observer,
    IntersectionObserver: Observer,
    matchMedia: () => Object.assign(new window.EventTarget(), { matches: false }),
    scrollTo: nothing,
    structuredClone: window.eval('(value) => JSON.parse(JSON.stringify(value))'),
  });
  Object.assign(window.performance, { getEntriesByType: () => [], mark: nothing });
  Object.assign(window.document, { fonts: { load: async () => [] } });
  Object.assign(window.Element.prototype, {
    scrollIntoView: nothing,
    scrollTo: nothing,
    hasPointerCapture: () => false,
  });

  const blobs: Blob[] = [];
  window.URL.createObjectURL = (blob: Blob) => `blob:${blobs.push(blob) - 1}`;
  window.HTMLAnchorElement.prototype.click = function (this: HTMLAnchorElement) {
    if (!this.download) return window.HTMLElement.prototype.click.call(this);
    saved.push({ name: this.download, blob: blobs[Number(this.href.slice('blob:'.length))]! });
  };
}

/** Console errors and uncaught exceptions go to `faults`. */
export function openWindow(desk: Desk, route: string, faults: string[]) {
  const closing = new AbortController();
  const fault = (error: unknown) =>
    closing.signal.aborted || faults.push((error as Error)?.stack ?? String(error));
  const virtualConsole = new VirtualConsole()
    .on('error', fault)
    .on('jsdomError', (error) => fault(error.cause ?? error));
  const dom = new JSDOM('<!doctype html><html lang="en-IN"><title>Wholesale</title><div id=root>', {
    url: new URL(route, 'http://127.0.0.1').href,
    runScripts: 'outside-only',
    pretendToBeVisual: true,
    virtualConsole,
  });
  const { window } = dom;
  const saved: SavedFile[] = [];
  completeBrowser(window, saved);
  const { bridge, settled } = bridgeTo(desk, window, closing.signal);
  window.wholesale = bridge;
  const context = dom.getInternalVMContext();
  (renderer ??= compileRenderer()).runInContext(context);

  return {
    window,
    context,
    saved,
    settled,
    async close() {
      for (const leaving of ['beforeunload', 'pagehide'])
        window.dispatchEvent(new window.Event(leaving));
      closing.abort();
      // What React has begun still needs the document.
      await sleep(1);
      window.close();
    },
  };
}
