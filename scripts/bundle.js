// Bundles the parts that are named. bin/launcher/build.js decides which those are.
import { readFileSync } from 'node:fs';
import { resolveConfig } from 'electron-vite';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { AUTH_EMULATOR } from '../electron.vite.config.ts';
import { recordPackages } from './shipped-packages.js';

const { config } = await resolveConfig({ logLevel: 'warn' }, 'build', 'production');

/**
 * The Auth emulator makes an Ajv for each of its hundreds of parameters, and each would load JSON
 * Schema's own schema to check Google's. Requests are validated as before.
 */
const trustedSchemas = {
  name: 'trusted-schemas',
  setup(build) {
    build.onLoad({ filter: /exegesis.lib.oas3.Schema.validators\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      const options = 'meta: false, validateSchema: false, code: { optimize: false },';
      const contents = source.replace('new ajv_1.default({', `$& ${options}`);
      if (contents === source) throw new Error(`${path} no longer makes its Ajv as expected.`);
      return { contents };
    });
  },
};

// Each returns the files that went in.

/** Old CommonJS that only changes with firebase-tools, so it is kept out of the main bundle. */
async function bundleAuthEmulator() {
  const { metafile } = await esbuild.build({
    entryPoints: [AUTH_EMULATOR.module],
    outfile: `out/${AUTH_EMULATOR.bundle}`,
    bundle: true,
    platform: 'node',
    target: 'node20.18',
    external: ['re2'],
    plugins: [trustedSchemas],
    minifyWhitespace: true,
    metafile: true,
    logLevel: 'error',
  });
  return Object.keys(metafile.inputs);
}

async function bundleWithVite(settings) {
  // This shim declares `require` even in a chunk that has its own. Rolldown's shim does not.
  const plugins = settings.plugins.filter((plugin) => plugin?.name !== 'vite:esm-shim');
  const { output } = await vite.build({ ...settings, plugins });
  return output.flatMap((file) => file.moduleIds ?? file.originalFileNames);
}

/** Beside the other entries, the desk would start from 150 shared files, at a millisecond each. */
async function bundleMain() {
  const { build } = config.main;
  const { desk, ...others } = build.rolldownOptions.input;
  const withInput = (input) => ({
    ...config.main,
    build: { ...build, rolldownOptions: { ...build.rolldownOptions, input } },
  });
  const oneFile = { codeSplitting: { groups: [{ name: 'desk', tags: ['$initial'] }] } };
  const alone = { build: { emptyOutDir: false, rolldownOptions: { output: oneFile } } };
  return [
    ...(await bundleWithVite(withInput(others))),
    ...(await bundleWithVite(vite.mergeConfig(withInput({ desk }), alone))),
  ];
}

const BUNDLERS = {
  emulator: bundleAuthEmulator,
  main: bundleMain,
  preload: () => bundleWithVite(config.preload),
  renderer: () => bundleWithVite(config.renderer),
};

try {
  for (const part of process.argv.slice(2)) recordPackages(part, await BUNDLERS[part]());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
