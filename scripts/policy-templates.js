// Writes resources/policy and the table in docs/reference/managed-settings.md from the settings' schema.
// Run `node scripts/policy-templates.js` after changing that; a test fails until then.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as plist from 'plist';
import { format } from 'prettier';
import { create } from 'xmlbuilder2';
import { root } from '../bin/launcher/places.js';
import { MANAGED_SETTINGS } from '../src/domain/managed-settings.ts';
import { APP_ID, POLICY_KEY } from '../src/main/hosts/identity.ts';

const DOCS = 'docs/reference/managed-settings.md';
const settings = Object.entries(MANAGED_SETTINGS).map(([name, facts]) => ({ name, ...facts }));
const examples = Object.fromEntries(
  // It cannot stand beside the example of a proxy server.
  settings.filter(({ name }) => name !== 'ProxyPacUrl').map(({ name, example }) => [name, example]),
);

const KINDS = {
  switch: { windows: 'DWORD, 1 or 0', other: 'boolean' },
  text: { windows: 'String', other: 'string', element: 'text' },
  list: { windows: 'Multi-string', other: 'array', element: 'multiText' },
  document: { windows: 'Multi-string', other: 'object', element: 'multiText' },
};

function groupPolicyFile(name, content) {
  const attributes = {
    '@xmlns': 'http://schemas.microsoft.com/GroupPolicy/2006/07/PolicyDefinitions',
    '@revision': '1.0',
    '@schemaVersion': '1.0',
  };
  const document = create({ encoding: 'utf-8' }, { [name]: { ...attributes, ...content } });
  return `${document.end({ prettyPrint: true })}\n`;
}

function policyDefinition({ name, kind }) {
  const { element } = KINDS[kind];
  const valueWith = (value) => ({ decimal: { '@value': value } });
  return {
    '@name': name,
    '@class': 'Both',
    '@displayName': `$(string.${name})`,
    '@explainText': `$(string.${name}_Help)`,
    '@key': POLICY_KEY,
    ...(element ? { '@presentation': `$(presentation.${name})` } : { '@valueName': name }),
    parentCategory: { '@ref': 'Wholesale' },
    supportedOn: { '@ref': 'Version1' },
    ...(element
      ? { elements: { [element]: { '@id': name, '@valueName': name, '@required': 'true' } } }
      : { enabledValue: valueWith(1), disabledValue: valueWith(0) }),
  };
}

function admx() {
  const named = (name) => ({ '@name': name, '@displayName': `$(string.${name})` });
  return groupPolicyFile('policyDefinitions', {
    policyNamespaces: { target: { '@prefix': 'wholesale', '@namespace': 'Wholesale.Policies' } },
    resources: { '@minRequiredRevision': '1.0' },
    supportedOn: { definitions: { definition: named('Version1') } },
    categories: { category: named('Wholesale') },
    policies: { policy: settings.map(policyDefinition) },
  });
}

function presentation({ name, kind, title }) {
  const control =
    kind === 'text'
      ? { textBox: { '@refId': name, label: title } }
      : { multiTextBox: { '@refId': name, '#': kind === 'list' ? `${title}, one a line` : title } };
  return { '@id': name, ...control };
}

function adml() {
  const strings = [
    ['Wholesale', 'Wholesale'],
    ['Version1', 'Wholesale 1.0 or later'],
    ...settings.flatMap(({ name, title, explanation }) => [
      [name, title],
      [`${name}_Help`, explanation],
    ]),
  ];
  return groupPolicyFile('policyDefinitionResources', {
    displayName: 'Wholesale',
    description: 'Managed settings of the Wholesale desktop app',
    resources: {
      stringTable: { string: strings.map(([id, text]) => ({ '@id': id, '#': text })) },
      presentationTable: {
        presentation: settings.filter(({ kind }) => kind !== 'switch').map(presentation),
      },
    },
  });
}

function profile() {
  const payload = (type, identifier, uuid) => ({
    PayloadType: type,
    PayloadIdentifier: identifier,
    PayloadUUID: uuid,
    PayloadVersion: 1,
    PayloadDisplayName: 'Wholesale',
  });
  const content = payload(APP_ID, `${APP_ID}.settings`, '0B9C2E74-51A6-4D38-8F1B-7C3A65E9D240');
  return `${plist.build({
    ...payload('Configuration', `${APP_ID}.profile`, 'D4A7F018-3E92-4B6C-A5D1-90C82F6B37E5'),
    PayloadScope: 'System',
    PayloadContent: [{ ...content, ...examples }],
  })}\n`;
}

function docs() {
  const rows = settings.map(({ name, kind, explanation }) => [
    `\`${name}\``,
    KINDS[kind].windows,
    KINDS[kind].other,
    explanation.replace(/[*~$]/g, '\\$&'),
  ]);
  const heading = ['Setting', 'Registry', 'macOS and Linux', 'Effect'];
  const table = [heading, heading.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  const page = readFileSync(join(root, DOCS), 'utf8');
  return page.replace(
    /(?<=<!-- settings -->)[^]*(?=<!-- end -->)/,
    () => `\n\n${table.join('\n')}\n\n`,
  );
}

/** The text of each generated file, by its path. */
export async function policyTemplates() {
  return {
    'resources/policy/wholesale.admx': admx(),
    'resources/policy/en-US/wholesale.adml': adml(),
    'resources/policy/wholesale.mobileconfig': profile(),
    'resources/policy/policy.json': await format(JSON.stringify(examples), { parser: 'json' }),
    [DOCS]: await format(docs(), { parser: 'markdown' }),
  };
}

if (import.meta.main) {
  for (const [path, text] of Object.entries(await policyTemplates())) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}
