export default {
  // Beside those that knip finds in package.json and in the tools' own settings.
  entry: [
    'bench/*.ts',
    'bench/app/counting-desk.js',
    'bench/app/empty-window/*.js',
    'bench/{history/desk-process,matching/fit}.ts',
    'bench/search/{main,engine-process}.ts',
    'bench/search/engines/*.ts',
    'firebase/{build-*,functions/index,sign-in/page}.ts',
    'scripts/{bundle,functions,icons,release-files}.js',
    'scripts/build-pincodes.ts',
    'tests/functions/{deployed.check,vitest.config}.ts',
    'tests/journeys/sign-in/gapi-stand-in.js',
    'tests/journeys/support/{hold-start,windows-signals}.cjs',
    'tests/resilience/desk-process.ts',
  ],
  // Named in style sheets, by a path, or by scripts/check.js.
  ignoreDependencies: ['@fontsource-variable/.+', '@expo-google-fonts/.+', 'dependency-cruiser'],
  // From the path: the search benchmark's rival, and what a test proxy's passwords need.
  ignoreBinaries: ['meilisearch', 'htpasswd', 'openssl'],
  // An export that its own file uses is not dead, and often names the type of a parameter.
  ignoreExportsUsedInFile: true,
};
