import type { Command } from 'commander';
import { commandHost } from '../main/hosts/command-host.ts';
import { DEFAULT_PRODUCTS } from '../main/hosts/launch.ts';
import { globalOptions, wholeNumber, type GlobalOptions } from './options.ts';
import { note, print } from './output.ts';

interface OpenOptions {
  browser?: boolean;
  open: boolean;
  port?: number;
}

/** What `wholesale` does without a command: it opens the app. */
export function addOpenAction(program: Command): void {
  program
    .option('--browser', 'serve the app to a browser on this computer, without Electron')
    .option('--no-open', 'with --browser: print the address, and start no browser')
    .option('--port <n>', 'with --browser: the port (default: a free one)', wholeNumber(0, 65_535))
    .helpCommand(true)
    .allowExcessArguments()
    .action(async (options: OpenOptions) => {
      const [word] = program.args;
      if (word !== undefined) program.error(`error: unknown command '${word}'`);
      const globals = globalOptions(program);
      if (options.browser) return serve(globals, options);

      const { openDesktopApp } = await import('./open-desktop.ts');
      const obstacle = await openDesktopApp(globals);
      if (obstacle === null) return;
      note(`${obstacle}, so Wholesale is served to your browser instead.`);
      await serve(globals, options);
    });
}

async function serve(globals: GlobalOptions, { open, port = 0 }: OpenOptions): Promise<void> {
  const { prepareDataDir } = await import('../main/hosts/data-dir.ts');
  const { runBrowserHost } = await import('../main/hosts/browser/run.ts');
  await runBrowserHost({
    dataDir: prepareDataDir(globals.dataDir),
    products: globals.products ?? DEFAULT_PRODUCTS,
    marketplaceFile: globals.marketplace,
    spawn: commandHost().spawn,
    port,
    open,
    onReady: (url) => print(`Wholesale is ready at ${url}`),
    onTrouble: note,
  });
}
