// Loaded before the program. No signal reaches a process on Windows from outside its console, so a
// test asks for one by making a file beside the path that the variable names.
const { existsSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const asked = (signal) => existsSync(`${process.env.WHOLESALE_TEST_SIGNALS}.${signal}`);

if (isMainThread) {
  setInterval(() => {
    if (asked('SIGKILL')) process.kill(process.pid, 'SIGKILL');
    else if (asked('SIGBREAK') && !process.emit('SIGBREAK')) process.exit(1);
  }, 50).unref();
}
