name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

env:
  WHOLESALE_PUBLISHER: ${{ vars.WHOLESALE_PUBLISHER }}
  WHOLESALE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
  WHOLESALE_UPDATE_URL: ${{ vars.WHOLESALE_UPDATE_URL || format('{0}/{1}/releases/latest/download', github.server_url, github.repository) }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - name: The tag names the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - name: Let Chromium start its sandbox, and install what reads PDFs
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          sudo apt-get update -qq && sudo apt-get install -y -qq poppler-utils
      - run: npm run check
      - run: xvfb-run -a -s '-screen 0 1920x1080x24' npm test
        env: { WHOLESALE_REQUIRE_ELECTRON: 1 }
      - name: The rules, on Google's own emulator
        run: >-
          npx firebase --config firebase/firebase.json emulators:exec --only database
          --project demo-wholesale 'npx vitest run rules.test desk/buying sandbox/database'

  build:
    needs: test
    strategy:
      matrix:
        os: [windows-2025, macos-15, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    environment: release
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - run: npm run build
      - name: Build and sign for Windows
        if: runner.os == 'Windows'
        run: npm run release
        env:
          WIN_CSC_LINK: ${{ secrets.WIN_CSC_LINK }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WIN_CSC_KEY_PASSWORD }}
          AZURE_SIGNING_ENDPOINT: ${{ vars.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_ACCOUNT: ${{ vars.AZURE_SIGNING_ACCOUNT }}
          AZURE_SIGNING_PROFILE: ${{ vars.AZURE_SIGNING_PROFILE }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - name: Build, sign and notarise for macOS
        if: runner.os == 'macOS'
        run: npm run release
        env:
          CSC_LINK: ${{ secrets.CSC_LINK }}
          CSC_KEY_PASSWORD: ${{ secrets.CSC_KEY_PASSWORD }}
          CSC_INSTALLER_LINK: ${{ secrets.CSC_INSTALLER_LINK }}
          CSC_INSTALLER_KEY_PASSWORD: ${{ secrets.CSC_INSTALLER_KEY_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - name: Build for Linux
        if: runner.os == 'Linux'
        run: npm run release
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: |
            dist/Wholesale-*
            dist/latest*.yml
          if-no-files-found: error

  install:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, installer: win-x64.msi }
          - { os: windows-2025, installer: setup.exe }
          - { os: windows-11-arm, installer: win-arm64.msi }
          - { os: windows-11-arm, installer: setup.exe }
          - { os: macos-15, installer: mac-universal.pkg }
          - { os: macos-15, installer: mac-universal.dmg }
          - { os: ubuntu-24.04, installer: linux-amd64.deb }
    runs-on: ${{ matrix.os }}
    env:
      INSTALLER: ${{ matrix.installer }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - uses: actions/download-artifact@v5
        with: { name: 'installers-${{ runner.os }}', path: dist }
      - name: Install silently on Windows, and check every signature
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $installer = (Get-Item "dist\*-$env:INSTALLER").FullName
          $setup = if ($installer.EndsWith('.msi')) {
            Start-Process msiexec '/i', "`"$installer`"", '/qn', '/norestart' -Wait -PassThru
          } else {
            Start-Process $installer '/S', '/allusers' -Wait -PassThru
          }
          if ($setup.ExitCode -ne 0) { throw "The installer ended with $($setup.ExitCode)." }
          $folder = "$env:ProgramFiles\Wholesale"
          $programs = @($installer) + (Get-ChildItem $folder -Recurse -Include *.exe, *.dll, *.node).FullName
          $unsigned = Get-AuthenticodeSignature $programs | Where-Object Status -ne Valid
          if ($unsigned) { throw "Not signed: $($unsigned.Path)" }
          $env:Path = [Environment]::GetEnvironmentVariable('Path', 'Machine')
          wholesale --version
          if ($LASTEXITCODE -ne 0) { throw "The command ended with $LASTEXITCODE." }
          "WHOLESALE_PACKAGED_APP=$folder\Wholesale.exe" >> $env:GITHUB_ENV
      - name: Install silently on macOS, and ask Gatekeeper
        if: runner.os == 'macOS'
        run: |
          if [[ $INSTALLER == *.pkg ]]; then
            spctl --assess --type install dist/*-"$INSTALLER"
            sudo installer -pkg dist/*-"$INSTALLER" -target /
            wholesale --version
          else
            hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/disk" dist/*-"$INSTALLER"
            ditto "$RUNNER_TEMP/disk/Wholesale.app" /Applications/Wholesale.app
          fi
          codesign --verify --deep --strict /Applications/Wholesale.app
          spctl --assess --type execute /Applications/Wholesale.app
          xcrun stapler validate /Applications/Wholesale.app
          echo WHOLESALE_PACKAGED_APP=/Applications/Wholesale.app/Contents/MacOS/Wholesale >> "$GITHUB_ENV"
      - name: Install on Linux, and give it a display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq ./dist/*-"$INSTALLER"
          wholesale --version
          Xvfb :99 -screen 0 1920x1080x24 >/dev/null 2>&1 &
          printf '%s\n' DISPLAY=:99 WHOLESALE_PACKAGED_APP=/opt/Wholesale/wholesale >> "$GITHUB_ENV"
      - name: Order in the installed app and with its command, and read its fuses
        run: npm run journeys

  publish:
    needs: install
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - uses: actions/download-artifact@v5
        with: { pattern: 'installers-*', merge-multiple: true, path: dist }
      - name: Add the policy templates, the bill of materials and the checksums
        run: node scripts/release-files.js dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
