// Makes the Debian package with dpkg-deb, from the app as electron-builder has packed it.
// electron-builder's own target needs fpm, which no distribution has.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { LINK_SCHEME } from '../src/domain/app-links.ts';

const { name, productName, version, description } = manifest;
const HOME = `/opt/${productName}`;

/** Since Debian 13 and Ubuntu 24.04, some libraries have names that end in t64. */
const DEPENDS = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libgbm1',
  'libnss3',
  'libnotify4',
  'libsecret-1-0',
  'xdg-utils',
];

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=${HOME}/${name} %U
Icon=${name}
StartupWMClass=${productName}
Categories=Office;
MimeType=x-scheme-handler/${LINK_SCHEME};
`;

const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });

function control(fields) {
  const given = Object.entries(fields).filter(([, value]) => value);
  return given.map(([field, value]) => `${field}: ${value}\n`).join('');
}

/** Writes the package beside the folder `app`, and returns its path. `quick` makes a larger one. */
export function buildDeb(app, { publisher, homepage, icon, quick }) {
  const architecture = run('dpkg', '--print-architecture').trim();
  const file = join(dirname(app), `${productName}-${version}-linux-${architecture}.deb`);
  const tree = join(dirname(app), 'deb-tree');
  const place = (path) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  };

  rmSync(tree, { recursive: true, force: true });
  try {
    run('cp', '--archive', app, place(HOME));
    symlinkSync(`${HOME}/resources/bin/${name}`, place(`/usr/bin/${name}`));
    writeFileSync(place(`/usr/share/applications/${name}.desktop`), DESKTOP_ENTRY);
    writeFileSync(place(`/usr/share/pixmaps/${name}.png`), readFileSync(icon));
    const fields = {
      Package: name,
      // To dpkg, only a tilde puts 1.1.0-beta before 1.1.0.
      Version: version.replace('-', '~'),
      Architecture: architecture,
      Maintainer: publisher,
      'Installed-Size': parseInt(run('du', '--summarize', '-k', tree)),
      Depends: DEPENDS.join(', '),
      Section: 'misc',
      Priority: 'optional',
      Homepage: homepage,
      Description: description,
    };
    writeFileSync(place('/DEBIAN/control'), control(fields));
    run('chmod', '--recursive', 'u+w,go-w,a+rX', tree);
    // Chromium's sandbox needs this where users may not make namespaces, as on Ubuntu 24.04.
    chmodSync(join(tree, HOME, 'chrome-sandbox'), 0o4755);
    const compression = quick ? ['-Zzstd', '-z1'] : ['-Zxz'];
    run('dpkg-deb', '--root-owner-group', ...compression, '--build', tree, file);
  } finally {
    rmSync(tree, { recursive: true, force: true });
  }
  return file;
}
