// Apart from `npm test`, which has no time for an emulator.
import { defineConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

export default defineConfig({
  test: { ...shared.test, projects: undefined, include: ['tests/functions/*.check.ts'], bail: 1 },
});
