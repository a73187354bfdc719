// The static checks: `npm run check`, or `npm run check -- types imports` for some of them.
import { say, SetUpError } from '../bin/launcher/programs.js';
import { setUp } from '../bin/launcher/set-up.js';
import { runTool } from './tools.js';

const CHECKS = {
  format: [['prettier', '--check', '.']],
  types: ['.', 'src/renderer', 'src/preload', 'firebase/sign-in'].map((project) => [
    'typescript',
    '-p',
    project,
  ]),
  lint: [['eslint', '--max-warnings=0', '.']],
  imports: [['dependency-cruiser', 'src']],
  unused: [['knip', '--no-progress']],
};

await setUp(async () => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
  const failed = new Set();
  for (const check of chosen) {
    if (!Object.hasOwn(CHECKS, check)) {
      throw new SetUpError(`${check} is not one of ${Object.keys(CHECKS).join(', ')}.`);
    }
    say(`Checking ${check}…`);
    for (const [tool, ...args] of CHECKS[check]) {
      if (!(await runTool(tool, args))) failed.add(check);
    }
  }
  if (failed.size > 0) throw new SetUpError(`These checks failed: ${[...failed].join(', ')}.`);
});
