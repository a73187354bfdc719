import { spawn, type ChildProcess } from 'node:child_process';

/** Starts this process's program again, so that it outlives its starter while others use it. */
export function spawnDetached(args: string[]): ChildProcess {
  const child = spawn(process.execPath, args, {
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  });
  child.on('error', () => child.emit('exit', 1));
  child.unref();
  return child;
}
