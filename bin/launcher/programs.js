import { spawn } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** A step of the set-up that failed, with a message for the user. */
export class SetUpError extends Error {}

/**
 * Set-up reports on standard error, so that a command's result stays clean.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/** @param {string} name */
export function findOnPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

/**
 * Waits for a child's exit status, and meanwhile passes on the signals that would end this process.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<number>}
 */
export function exitStatus(child) {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];
  const passOn = (/** @type {NodeJS.Signals} */ signal) => {
    // On Windows the console tells the child itself, and kill() would end it before it tidies up.
    if (process.platform !== 'win32') child.kill(signal);
  };
  for (const signal of signals) process.on(signal, passOn);
  return new Promise((resolve) => {
    child.once('error', (error) => {
      say(error.message);
      resolve(127);
    });
    child.once('exit', (code, signal) =>
      resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)),
    );
  }).finally(() => signals.forEach((signal) => process.off(signal, passOn)));
}

/**
 * Runs a program without a shell. Its output goes to standard error unless `stdio` says otherwise.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function run(program, args, options) {
  return exitStatus(spawn(program, args, { stdio: ['ignore', 2, 2], ...options }));
}

/**
 * npm's own script. Windows runs npm.cmd only through a shell, which would reread the arguments.
 * @returns {string}
 */
export function npmScript() {
  const { npm_execpath: running, PATH = '' } = process.env;
  if (running?.endsWith('npm-cli.js')) return running;
  for (const folder of [dirname(process.execPath), ...PATH.split(delimiter)]) {
    const beside = join(folder, 'node_modules', 'npm', 'bin', 'npm-cli.js');
    if (existsSync(beside)) return beside;
    const link = join(folder, 'npm');
    if (existsSync(link) && realpathSync(link).endsWith('npm-cli.js')) return realpathSync(link);
  }
  throw new SetUpError('npm was not found. Install it, or start Wholesale with `npm start`.');
}

/**
 * @param {string[]} args
 * @param {SpawnOptions} options
 */
export function npm(args, options) {
  // A script that npm runs inherits its flags, such as --global or --dry-run, as variables.
  const inherited = /^npm_config_(global|location|dry_run|prefix|local_prefix)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  return run(process.execPath, [npmScript(), ...args, ...quiet], { env, ...options });
}
