import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Modules that run as a process or thread of their own, by their place under src/. */
export const ENTRIES = {
  electron: 'main/hosts/electron/main.ts',
  desk: 'main/hosts/electron/desk/main.ts',
  cli: 'cli/main.ts',
  sandbox: 'sandbox/main.ts',
  'catalogue-worker': 'main/platform/catalogue/worker.ts',
  'documents-worker': 'main/features/documents/worker.ts',
  'qr-worker': 'main/features/e-invoices/worker.ts',
  'upload-worker': 'main/features/upload/worker.ts',
  'xls-worker': 'main/platform/sheets/xls-worker.ts',
} as const;

/** WebAssembly that the build copies to out/main. */
export const QR_READER = { module: 'zxing-wasm/reader/zxing_reader.wasm', file: 'qr-reader.wasm' };

const thisFile = fileURLToPath(import.meta.url);
const fromSource = thisFile.endsWith('.ts');

/** The package's folder. This file is in src/main/platform, and the build puts every chunk in out/main. */
export const packageRoot = join(dirname(thisFile), fromSource ? '../../..' : '../..');

/** Tests run the sources but start the build's entries, which load several times as fast. */
export function entryFile(name: keyof typeof ENTRIES): string {
  return fromSource && !process.env.WHOLESALE_BUILT_ENTRIES
    ? join(packageRoot, 'src', ENTRIES[name])
    : join(packageRoot, 'out', 'main', `${name}.js`);
}

/** Something that only the build makes, by its place under out/. */
export function builtFile(path: string): string {
  return join(packageRoot, 'out', path);
}
