// Makes this system's installers in dist/: `npm run package` for unsigned ones, `-- --dir` for the
// bare app, `-- --deb` for a quickly compressed deb alone, and `npm run release` for signed ones.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../bin/launcher/build.js';
import { root } from '../bin/launcher/places.js';
import { SetUpError } from '../bin/launcher/programs.js';
import { setUp } from '../bin/launcher/set-up.js';
import { writeNotices } from './shipped-packages.js';

/** Packs another Electron than the download, and on Linux the SQLite addon that it can load. */
function otherRuntime({ ELECTRON_OVERRIDE_DIST_PATH: folder, WHOLESALE_SQLITE_BINDING: addon }) {
  if (!folder) return {};
  const prebuilds = 'resources/app.asar.unpacked/node_modules/better-sqlite3/prebuilds';
  return {
    electronDist: folder,
    electronVersion: readFileSync(join(folder, 'version'), 'utf8').trim(),
    afterPack({ appOutDir }) {
      if (addon) copyFileSync(addon, join(appOutDir, prebuilds, `linux-${process.arch}.node`));
    },
  };
}

await setUp(async () => {
  const flag = { type: 'boolean', default: false };
  const { dir, deb, release } = parseArgs({
    options: { dir: flag, deb: flag, release: flag },
  }).values;
  const { installerSettings, releaseObstacles } = await import('../build/installers.js');
  const obstacles = release ? releaseObstacles(process.platform, process.env) : [];
  if (obstacles.length > 0) {
    throw new SetUpError(`A release cannot be built: ${obstacles.join('; ')}.`);
  }

  if (deb && process.platform !== 'linux') throw new SetUpError('A deb is built on Linux.');

  await ensureBuilt();
  writeNotices();
  const { build } = await import('electron-builder');
  const config = { ...installerSettings(process.env, { release }), ...otherRuntime(process.env) };
  await build({ projectDir: root, config, dir: dir || deb, publish: 'never' });
  if (process.platform !== 'linux' || dir) return;

  const { buildDeb } = await import('../build/deb.js');
  const folder = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const { author, homepage } = config.extraMetadata;
  const details = { publisher: author.name, homepage, icon: join(root, config.linux.icon) };
  console.log(buildDeb(join(root, 'dist', folder), { ...details, quick: deb }));
});
