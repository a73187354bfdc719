import { ensureBuilt } from '../../bin/launcher/build.js';
import { keepTemporaryFilesInMemory } from './memory-folder.ts';

/** Tests start threads and commands from the build, which must be of today's sources. */
export default async function globalSetup() {
  await ensureBuilt();
  return keepTemporaryFilesInMemory();
}
