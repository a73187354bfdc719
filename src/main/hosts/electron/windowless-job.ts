import { isAppLink } from '../../../domain/app-links.ts';

/** What the installed program does in place of opening a window: `FLAGS… --cli -- ARGS…`. */
export interface WindowlessJob {
  entry: 'cli' | 'sandbox';
  /** Chromium's. */
  flags: string[];
  args: string[];
}

export const JOB_FLAGS = { cli: '--cli', sandbox: '--serve-sandbox' } as const;

/** After `--`, Chromium takes nothing for a flag of its own. */
export function windowlessJob(argv: readonly string[]): WindowlessJob | null {
  const end = argv.indexOf('--');
  if (end < 1) return null;
  const flags = argv.slice(0, end - 1);
  // What follows a link may have been part of it, and a link must never order.
  if (flags.some(isAppLink)) return null;
  const args = argv.slice(end + 1);
  if (argv[end - 1] === JOB_FLAGS.cli) return { entry: 'cli', flags, args };
  // A third argument would name an addon to load, which is what the fuses are there to stop.
  if (argv[end - 1] === JOB_FLAGS.sandbox)
    return { entry: 'sandbox', flags, args: args.slice(0, 2) };
  return null;
}
