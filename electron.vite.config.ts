import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { Features } from 'lightningcss';
import type { Plugin } from 'vite';
import { topicsOfCalls } from './src/domain/api/index.ts';
import { ENTRIES, QR_READER } from './src/main/platform/entries.ts';
import { NONCE_PLACEHOLDER } from './src/main/hosts/content-policy.ts';

export const AUTH_EMULATOR = {
  module: 'src/sandbox/auth-emulator.ts',
  bundle: 'emulator/auth.cjs',
};

// The oldest runtime that the code is tested on.
const NODE = 'node20.18';
const CHROMIUM = 'chrome130';

const authEmulatorApart: Plugin = {
  name: 'auth-emulator-apart',
  enforce: 'pre',
  resolveId: (id) =>
    id === `./${basename(AUTH_EMULATOR.module)}`
      ? { id: `../${AUTH_EMULATOR.bundle}`, external: true }
      : null,
};

const copyQrReader: Plugin = {
  name: 'copy-qr-reader',
  generateBundle() {
    const source = readFileSync(createRequire(import.meta.url).resolve(QR_READER.module));
    this.emitFile({ type: 'asset', fileName: QR_READER.file, source });
  },
};

/** electron-vite makes addresses relative, for file://. Here one page serves every route. */
const absoluteAddresses: Plugin = { name: 'absolute-addresses', config: () => ({ base: '/' }) };

/** With the script, since the first screen waits for them. */
const preloadFonts: Plugin = {
  name: 'preload-fonts',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => file.includes('inter-latin'))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `/${file}` },
        injectTo: 'head-prepend',
      })),
};

export default defineConfig({
  main: {
    plugins: [authEmulatorApart, copyQrReader],
    define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
    build: {
      target: NODE,
      rolldownOptions: {
        input: Object.fromEntries(
          Object.entries(ENTRIES).map(([name, file]) => [name, `src/${file}`]),
        ),
        // ws looks for these accelerators and does without them.
        external: ['bufferutil', 'utf-8-validate'],
        // The sandbox's rules parser compiles its own lexer.
        checks: { eval: false },
        // Policies are only read, so plist's writer need not load at every start.
        treeshake: {
          moduleSideEffects: [
            { test: /node_modules[\\/](plist|xmlbuilder)[\\/]/, sideEffects: false },
          ],
        },
        output: {
          // A third of what a start would read.
          comments: { jsdoc: false },
          // Beside the entries, so that every chunk finds the package's folder the same way.
          chunkFileNames: 'chunk-[name]-[hash].js',
          // Node excuses a library's old calls only while the library is under node_modules.
          // Under --no-deprecation the flag is set already, and cannot be written.
          banner: ({ isEntry }) => (isEntry ? 'process.noDeprecation ||= true;' : ''),
        },
      },
    },
  },
  preload: {
    build: {
      target: NODE,
      rolldownOptions: {
        input: {
          electron: 'src/preload/electron.ts',
          browser: 'src/preload/browser.ts',
          sockets: 'src/preload/sockets.ts',
        },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    plugins: [react(), absoluteAddresses, preloadFonts],
    define: { CALL_TOPICS: topicsOfCalls() },
    cacheDir: '../../out/.vite',
    html: { cspNonce: NONCE_PLACEHOLDER },
    // Chromium tries a nested `&:hover` on every element, and a flat one only on its class.
    css: { lightningcss: { include: Features.Nesting } },
    build: {
      target: CHROMIUM,
      minify: true,
      chunkSizeWarningLimit: 2_000,
      // The home page is a lazy route, and in the first file on purpose.
      rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
      // The content policy allows no inline fonts.
      assetsInlineLimit: 0,
    },
  },
});
