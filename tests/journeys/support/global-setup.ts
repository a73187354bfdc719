import { ensureBuilt } from '../../../bin/launcher/build.js';
import { findElectron, hasDisplay } from '../../../bin/launcher/electron.js';
import { keepTemporaryFilesInMemory } from '../../support/memory-folder.ts';

/** The journeys drive the built app. `npm test` has done all this; a run by hand has not. */
export default async function globalSetup() {
  await ensureBuilt();
  process.env.WHOLESALE_BUILT_ENTRIES = '1';
  if (!process.env.WHOLESALE_PACKAGED_APP && !process.env.WHOLESALE_WINDOWS_NODE)
    process.env.WHOLESALE_TEST_ELECTRON ??= (hasDisplay() && (await findElectron())) || '';
  return keepTemporaryFilesInMemory();
}
