import * as fc from 'fast-check';
import * as sdk from 'firebase/database';
import { afterAll, describe, expect, test } from 'vitest';
import { officeRules } from '../../firebase/rules/office.ts';
import { googleEmulator, idToken, startTestSandbox } from '../support/sandbox.ts';

const sandbox = await startTestSandbox({
  rules: {
    rules: {
      ...officeRules,
      // The office reads the feed as it publishes the first snapshot.
      Admin: { CatalogueFeed: { '.indexOn': 'at' } },
      open: { '.read': true, '.write': true, $list: { '.indexOn': ['at', '.value'] } },
      own: { $uid: { '.read': 'auth.uid === $uid', '.write': 'auth.uid === $uid' } },
      club: { '.read': "root.child('open/members').child(auth.uid).exists()" },
      pair: {
        '.write': true,
        '.validate': "newData.hasChildren(['a', 'b'])",
        a: { '.validate': "newData.val() === newData.parent().child('b').val()" },
        b: { '.validate': 'newData.isNumber()' },
        $other: { '.validate': false },
      },
      ending: { '.write': "newData.val().endsWith('/a')" },
      stamp: {
        '.write': "auth.token.email_verified === true && auth.token.phone_number.beginsWith('+91')",
        '.validate': 'newData.val() === now',
      },
    },
  },
});
afterAll(() => sandbox.close());

const alice = sandbox.user();
const bob = sandbox.user();
const at = (path: string, user = alice) => sdk.ref(user.database(), path);

function watch(query: sdk.Query) {
  const seen = { value: undefined as unknown, error: '', stop: () => {} };
  seen.stop = sdk.onValue(
    query,
    (snapshot) => {
      seen.value = snapshot.val();
    },
    (error) => {
      seen.error = error.message;
    },
  );
  return seen;
}

async function request(method: string, path: string, body?: string, headers = {}) {
  const url = new URL(`${sandbox.address.emulators!.database}/${path}`);
  url.searchParams.set('ns', new URL(sandbox.address.databaseURL).searchParams.get('ns')!);
  const response = await fetch(url, { method, body, headers });
  return { status: response.status, body: await response.json() };
}

describe('data', () => {
  test('REST puts, patches, posts and deletes', async () => {
    await request('PUT', 'open/r.json', '{"list":["a",null,"c"],"empty":{},"n":1}');
    await request('PATCH', 'open/r.json', '{"n":{".sv":{"increment":2}},"deep/er":true}');
    const { body } = await request('POST', 'open/r/log.json', '"entry"');
    await request('DELETE', 'open/r/deep/er.json');
    expect(await alice.rest.get('open/r')).toEqual({
      list: ['a', null, 'c'],
      n: 3,
      log: { [body.name]: 'entry' },
    });
    expect((await alice.rest.keys('open/r')).sort()).toEqual(['list', 'log', 'n']);
    expect(await alice.rest.get('open/r/list/length')).toBeNull();
  });

  test('any run of writes leaves the tree that a flat model predicts, and a listener agrees', async () => {
    const key = fc.constantFrom('a', 'ab', 'a b', 'constructor', 'é');
    // Long text makes subtrees outgrow their row.
    const leaf = fc.constantFrom(1, false, 'x'.repeat(5000));
    const value = fc.oneof(
      fc.constant(null),
      leaf,
      fc.dictionary(key, fc.oneof(leaf, fc.dictionary(key, leaf))),
    );
    const leaves = (path: string, node: unknown): [string, unknown][] =>
      typeof node === 'object'
        ? Object.entries(node ?? {}).flatMap(([name, child]) => leaves(`${path}${name}/`, child))
        : [[path, node]];
    const seen = watch(at('open/model'));
    let model = new Map<string, unknown>();

    for (const [keys, written] of await fc.sample(
      fc.tuple(fc.array(key, { minLength: 1, maxLength: 3 }), value),
      { seed: 7, numRuns: 120 },
    )) {
      const path = `${keys.join('/')}/`;
      const added = leaves(path, written);
      const kept = [...model].filter(
        ([old]) => !old.startsWith(path) && !(added.length > 0 && path.startsWith(old)),
      );
      model = new Map([...kept, ...added]);
      await bob.rest.update({ [`open/model/${keys.join('/')}`]: written });
      expect(new Map(leaves('', await bob.rest.get('open/model')))).toEqual(model);
    }
    await expect.poll(() => new Map(leaves('', seen.value))).toEqual(model);
    seen.stop();
  });

  test('a long value with emoji crosses frames unharmed', async () => {
    const text = `x${'🧰'.repeat(30_000)}`;
    await bob.rest.update({ 'open/long': text });
    expect((await sdk.get(at('open/long'))).val()).toBe(text);
    await sdk.set(at('open/long'), '₹'.repeat(50_000));
    expect(await bob.rest.get('open/long')).toBe('₹'.repeat(50_000));
  });

  test('racing transactions both count', async () => {
    await sandbox.set('open/counter', { n: 0.5, 10: 'ten', 9: true });
    const add = (user: typeof alice) =>
      sdk.runTransaction(at('open/counter', user), (old) => old && { ...old, n: old.n + 1 });
    await Promise.all([add(alice), add(bob), add(alice)]);
    expect(await sandbox.read('open/counter/n')).toBe(3.5);
  });

  test('writes left for a disconnection happen, unless cancelled', async () => {
    const carol = sandbox.user();
    await sdk.onDisconnect(at('open/left/cancelled', carol)).set(true);
    await sdk.onDisconnect(at('open/left/cancelled', carol)).cancel();
    await sdk.onDisconnect(at('open/left', carol)).update({ gone: true });
    sdk.goOffline(carol.database());
    await expect.poll(() => sandbox.read('open/left')).toEqual({ gone: true });
  });

  test.each([
    ['broken JSON', 'PUT', '{'],
    ['a dot in a key', 'PUT', '{"a.b":1}'],
    ['a key of 769 bytes', 'PUT', `{"${'k'.repeat(769)}":1}`],
    ['33 levels', 'PUT', `${'{"a":'.repeat(31)}1${'}'.repeat(31)}`],
    ['overlapping paths', 'PATCH', '{"a":1,"a/b":2}'],
  ])('refuses %s', async (_, method, body) => {
    expect((await request(method, 'open/bad.json', body)).status).toBe(400);
    expect(await sandbox.read('open/bad')).toBeNull();
  });
});

describe('queries', () => {
  const keysOf = (value: unknown) => Object.keys(value ?? {}).sort();

  test.each([0, 3000])(
    'select in Firebase’s order, with %i characters a child',
    async (padding) => {
      const child = (at: unknown) => ({ at, text: 'x'.repeat(padding) });
      await sandbox.set('open/q', {
        100: child(3),
        20: child('s'),
        '-k': child(1),
        b: child(3),
        c: child(null),
      });
      const select = async (query: object) => keysOf(await alice.rest.get('open/q', query));

      expect(await select({ orderBy: '$key', limitToFirst: 1 })).toEqual(['20']);
      expect(await select({ orderBy: '$key', startAfter: '100', limitToFirst: 2 })).toEqual([
        '-k',
        'b',
      ]);
      expect(await select({ orderBy: '$key', startAt: '100', endAt: 'b', limitToLast: 2 })).toEqual(
        ['-k', 'b'],
      );
      expect(await select({ orderBy: 'at', equalTo: 3 })).toEqual(['100', 'b']);
      expect(await select({ orderBy: 'at', limitToFirst: 2 })).toEqual(['-k', 'c']);
      const afterTie = sdk.query(at('open/q'), sdk.orderByChild('at'), sdk.startAfter(3, '100'));
      expect(keysOf((await sdk.get(afterTie)).val())).toEqual(['20', 'b']);
    },
  );

  test('need an index over REST', async () => {
    await expect(alice.rest.get('open/q', { orderBy: 'text' })).rejects.toThrow('.indexOn');
  });

  test('stay current as children enter and leave', async () => {
    await sandbox.set('open/feed', { a: { at: 1 }, b: { at: 5 }, c: { at: 6 } });
    const recent = watch(sdk.query(at('open/feed'), sdk.orderByChild('at'), sdk.startAt(5)));
    const last = watch(sdk.query(at('open/feed'), sdk.orderByChild('at'), sdk.limitToLast(1)));
    await expect.poll(() => keysOf(last.value)).toEqual(['c']);

    await sandbox.update({ 'open/feed/a/at': 5.5, 'open/feed/b/at': 2, 'open/feed/c': null });
    await expect
      .poll(() => [recent.value, last.value])
      .toEqual([{ a: { at: 5.5 } }, { a: { at: 5.5 } }]);
  });
});

describe('rules', () => {
  test('keep one user from another, on both protocols', async () => {
    const path = `own/${alice.uid}`;
    await sdk.set(at(path), 'mine');
    await expect(sdk.set(at(path, bob), 'theirs')).rejects.toThrow(/permission.denied/i);
    await expect(sdk.get(at(path, bob))).rejects.toThrow(/permission.denied/i);
    await expect(bob.rest.update({ 'open/also': 1, [path]: null })).rejects.toMatchObject({
      code: 'forbidden',
    });
    expect(await request('GET', `${path}.json`)).toEqual({
      status: 401,
      body: { error: 'Permission denied' },
    });
    expect([await alice.rest.get(path), await sandbox.read('open/also')]).toEqual(['mine', null]);
  });

  test('see the whole result of an update, and validate its ancestors', async () => {
    const refused = (updates: Record<string, unknown>) =>
      expect(alice.rest.update(updates)).rejects.toMatchObject({ code: 'forbidden' });
    await refused({ 'pair/a': 1, 'pair/b': 2 });
    await alice.rest.update({ 'pair/a': 2, 'pair/b': 2 });
    await refused({ 'pair/a': null });
    await refused({ 'pair/constructor': 1 });
    await refused({ 'pair/__proto__': 1 });
    await alice.rest.update({ 'pair/a': null, 'pair/b': null });
    expect(await sandbox.read('pair')).toBeNull();
  });

  test('see the token, and server time already resolved', async () => {
    await sdk.set(at('stamp'), sdk.serverTimestamp());
    const unverified = sandbox.user({}, { email_verified: false });
    await expect(sdk.set(at('stamp', unverified), sdk.serverTimestamp())).rejects.toThrow();
    await expect(sdk.set(at('stamp'), 5)).rejects.toThrow();
  });

  test('find an ending that also occurs earlier', async () => {
    await alice.rest.update({ ending: 'x/ab/a' });
    await expect(alice.rest.update({ ending: 'x' })).rejects.toMatchObject({ code: 'forbidden' });
  });

  test('revoke listens before they show what may no longer be read', async () => {
    await sandbox.update({ [`open/members/${alice.uid}`]: true, 'club/news': 'old' });
    const part = watch(sdk.query(at('club'), sdk.orderByKey(), sdk.limitToLast(1)));
    await expect.poll(() => part.value).toEqual({ news: 'old' });
    const leaf = watch(at('club/news'));
    await sdk.get(at('open/members'));

    await sandbox.update({ [`open/members/${alice.uid}`]: null, 'club/news': 'secret' });
    await expect
      .poll(() => [part.error, leaf.error].every((error) => /permission/.test(error)))
      .toBe(true);
    expect([part.value, leaf.value]).toEqual([{ news: 'old' }, 'old']);
  });
});

describe.skipIf(googleEmulator)('the sandbox itself', () => {
  test('turns down an expired or broken token', async () => {
    for (const token of [idToken(alice, { exp: 1 }), 'nonsense']) {
      expect(await request('GET', `open.json?auth=${token}`)).toEqual({
        status: 401,
        body: { error: expect.stringContaining('token') },
      });
    }
  });

  test('does not serve a web page from elsewhere', async () => {
    expect(
      (await request('GET', 'open.json', undefined, { origin: 'https://example.com' })).status,
    ).toBe(403);
  });

  test('keeps data over a restart, after which listeners go on', async () => {
    await sdk.set(at('open/kept'), { before: true });
    const seen = watch(at('open/kept'));
    await sandbox.restart();
    await sandbox.set('open/kept/after', true);
    await expect.poll(() => seen.value).toEqual({ before: true, after: true });
  });
});
