// electron-builder's settings for every system. Whatever names a publisher comes from the environment.
import { readFileSync, writeFileSync } from 'node:fs';
import { LINK_SCHEME } from '../src/domain/app-links.ts';
import { APP_ID } from '../src/main/hosts/identity.ts';

/** Windows upgrades an MSI in place only while this stays the same. */
const UPGRADE_CODE = '6F1D3C52-8A47-4E0B-9C65-2B7E94D0A813';

export const FUSES = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  onlyLoadAppFromAsar: true,
  enableEmbeddedAsarIntegrityValidation: true,
  enableCookieEncryption: true,
  grantFileProtocolExtraPrivileges: false,
  loadBrowserProcessSpecificV8Snapshot: false,
};

const AZURE_SIGNING = [
  'AZURE_SIGNING_ENDPOINT',
  'AZURE_SIGNING_ACCOUNT',
  'AZURE_SIGNING_PROFILE',
  'AZURE_TENANT_ID',
  'AZURE_CLIENT_ID',
  'AZURE_CLIENT_SECRET',
];
const MAC_SIGNING = [
  'CSC_LINK',
  'CSC_KEY_PASSWORD',
  'CSC_INSTALLER_LINK',
  'CSC_INSTALLER_KEY_PASSWORD',
  'APPLE_ID',
  'APPLE_APP_SPECIFIC_PASSWORD',
  'APPLE_TEAM_ID',
];

function windowsSigning(env) {
  if (env.AZURE_SIGNING_ENDPOINT) return AZURE_SIGNING;
  return ['WIN_CSC_LINK', 'WIN_CSC_KEY_PASSWORD'];
}

/** What keeps a release for `platform` from being built. electron-builder would only warn of some. */
export function releaseObstacles(platform, env) {
  const signing = { win32: windowsSigning(env), darwin: MAC_SIGNING }[platform] ?? [];
  const needed = ['WHOLESALE_PUBLISHER', 'WHOLESALE_HOMEPAGE', 'WHOLESALE_UPDATE_URL', ...signing];
  const obstacles = needed.filter((name) => !env[name]).map((name) => `${name} is not set`);
  if (env.WHOLESALE_UPDATE_URL?.startsWith('https://') === false) {
    obstacles.push('WHOLESALE_UPDATE_URL is not an https address');
  }
  if (env.ELECTRON_OVERRIDE_DIST_PATH) obstacles.push('ELECTRON_OVERRIDE_DIST_PATH is set');
  return obstacles;
}

/** Only this system's SQLite addon goes in: the others could not be signed. */
function filesFor(platform) {
  return [
    'out/{emulator,main,preload,renderer}/**',
    'out/THIRD-PARTY-NOTICES.txt',
    'resources/icon.png',
    '!out/*/.*',
    '!node_modules/better-sqlite3/{deps,src}/**',
    '!node_modules/jschardet/{dist,build/models,build/pipeline}/**',
    `!node_modules/better-sqlite3/prebuilds/!(${platform}-*)`,
    '!node_modules/node-addon-api/**',
    '!node_modules/harfbuzzjs/dist/harfbuzz-subset.wasm',
    '!node_modules/@expo-google-fonts/*/{[1-35789]00*/**,**/*.png}',
  ];
}

/** The script that runs the app as `wholesale`, in a folder of its own that can go on the PATH. */
function command(script) {
  return [{ from: `build/command/${script}`, to: `bin/${script}` }];
}

/** electron-builder has no setting for the PATH, so this edits the WiX project that it writes. */
function putCommandOnPath(projectFile) {
  const script = /<File Name="wholesale\.cmd"[^>]*\/>/;
  const project = readFileSync(projectFile, 'utf8');
  if (!script.test(project)) throw new Error(`${projectFile} does not list wholesale.cmd.`);
  const path =
    '<Environment Id="CommandPath" Name="PATH" Value="[APPLICATIONFOLDER]resources\\bin" Action="set" Part="last" System="yes" Permanent="no"/>';
  writeFileSync(projectFile, project.replace(script, `$&${path}`));
}

function windows(env, publisher, release) {
  const arch = ['x64', 'arm64'];
  const azureSignOptions = env.AZURE_SIGNING_ENDPOINT && {
    publisherName: publisher,
    endpoint: env.AZURE_SIGNING_ENDPOINT,
    codeSigningAccountName: env.AZURE_SIGNING_ACCOUNT,
    certificateProfileName: env.AZURE_SIGNING_PROFILE,
  };
  return {
    win: {
      target: [
        { target: 'nsis', arch },
        { target: 'msi', arch },
      ],
      files: filesFor('win32'),
      extraResources: command('wholesale.cmd'),
      icon: 'build/icon.ico',
      forceCodeSigning: release,
      // Application control policies check every library that is loaded, not only the program.
      signExts: ['.dll', '.node'],
      ...(azureSignOptions
        ? { azureSignOptions }
        : { signtoolOptions: { signingHashAlgorithms: ['sha256'] } }),
    },
    msi: { upgradeCode: UPGRADE_CODE, perMachine: true, oneClick: true, runAfterFinish: false },
    msiProjectCreated: putCommandOnPath,
    // For the user alone unless /allusers is given, so that updates need no administrator.
    nsis: {
      oneClick: false,
      include: 'build/installer.nsh',
      artifactName: '${productName}-${version}-setup.${ext}',
    },
  };
}

function macOS(release) {
  return {
    mac: {
      target: ['dmg', 'zip', 'pkg'].map((target) => ({ target, arch: ['universal'] })),
      files: filesFor('darwin'),
      extraResources: command('wholesale'),
      // Both halves of a universal app carry both addons.
      x64ArchFiles: '**/prebuilds/*.node',
      icon: 'build/icon.icns',
      category: 'public.app-category.business',
      darkModeSupport: true,
      forceCodeSigning: release,
      notarize: release,
      hardenedRuntime: true,
      entitlements: 'build/entitlements.mac.plist',
      entitlementsInherit: 'build/entitlements.mac.plist',
    },
    // Else Installer would update a copy that it finds elsewhere, and leave /Applications empty.
    pkg: {
      scripts: 'pkg-scripts',
      isRelocatable: false,
      allowAnywhere: false,
      allowCurrentUserHome: false,
    },
  };
}

function linux() {
  return {
    linux: {
      // deb.js makes the Debian package.
      target: 'AppImage',
      files: filesFor('linux'),
      extraResources: command('wholesale'),
      icon: 'resources/icon.png',
      category: 'Office',
    },
  };
}

export function installerSettings(env, { release }) {
  const publisher = env.WHOLESALE_PUBLISHER || 'Wholesale';
  const feed = env.WHOLESALE_UPDATE_URL;
  return {
    appId: APP_ID,
    artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
    extraMetadata: { author: { name: publisher }, homepage: env.WHOLESALE_HOMEPAGE },
    protocols: [{ name: 'Wholesale link', schemes: [LINK_SCHEME] }],
    // Few servers answer a request for several ranges, and GitHub's does not.
    publish: feed ? { provider: 'generic', url: feed, useMultipleRangeRequest: false } : null,
    asarUnpack: ['**/*.node'],
    // The addon's own builds cover every system.
    npmRebuild: false,
    electronLanguages: ['en', 'en-US', 'en-GB', 'en_GB'],
    // Flipping a fuse breaks the signature that an unsigned app needs on Apple silicon.
    electronFuses: { ...FUSES, resetAdHocDarwinSignature: !release },
    ...windows(env, publisher, release),
    ...macOS(release),
    ...linux(),
  };
}
