// The vocabulary that the rules are written in. Only syntax that Firebase documents is used.
import { HOUR } from '../../src/domain/dates.ts';
import { LIMITS } from '../../src/domain/limits.ts';
import { PROVIDER_PREFIX } from '../../src/domain/sso.ts';
import { SSO_SETTINGS, SSO_USERS } from '../../src/marketplace/sso-record.ts';

export interface Rules {
  [key: string]: Rules | string | boolean | string[];
}

export const all = (...conditions: string[]): string => `(${conditions.join(' && ')})`;
export const any = (...conditions: string[]): string => `(${conditions.join(' || ')})`;

const oneOf = (value: string, choices: readonly string[]): string =>
  any(...choices.map((choice) => `${value} === '${choice}'`));

/** The data as it will be after the write, `levels` above the rule's own place. */
export const above = (levels: number): string => `newData${'.parent()'.repeat(levels)}`;

/** The value at `path` under a snapshot. */
export const at = (snapshot: string, path: string): string => `${snapshot}.child('${path}').val()`;

/** The value that is being written at `path`. */
export const given = (path: string): string => at('newData', path);

/** An email address or a mobile number as the key that `contactKey` makes of it. */
export const asContactKey = (contact: string): string =>
  `${contact}.toLowerCase().replace('.', ',')`;

const PROVIDER = 'auth.token.firebase.sign_in_provider';
const BY_DIRECTORY = `${PROVIDER}.beginsWith('${PROVIDER_PREFIX}')`;
const MY_DIRECTORY = `root.child('${SSO_USERS}').child(auth.uid)`;

const sso = (company: string, field: string): string =>
  at(`root.child('Company').child(${company})`, `${SSO_SETTINGS}/${field}`);

/** A directory's sign-in counts only for a user whom the office has admitted by it, and only for a time. */
export const SIGNED_IN = all(
  'auth !== null',
  any(
    `!${BY_DIRECTORY}`,
    all(
      `${MY_DIRECTORY}.isString()`,
      `${sso(`${MY_DIRECTORY}.val()`, 'provider')} === ${PROVIDER}`,
      `now < auth.token.auth_time * 1000 + ${sso(`${MY_DIRECTORY}.val()`, 'hours')} * ${HOUR}`,
    ),
  ),
);

/** A company takes no directory but its own, and may take nothing else. */
export const admittedBy = (company: string): string =>
  any(
    all(`!${BY_DIRECTORY}`, `${sso(company, 'isRequired')} !== true`),
    `${sso(company, 'provider')} === ${PROVIDER}`,
  );

/** A directory speaks for its company alone, so its token is no operator's and no seller's. */
export const BY_OWN_LOGIN = all('auth !== null', `!${BY_DIRECTORY}`);

export const OPERATOR = all(
  BY_OWN_LOGIN,
  "root.child('Admin/Operators').child(auth.uid).val() === true",
);

/** Under `User/$uid`. */
export const OWNER = all(SIGNED_IN, 'auth.uid === $uid');

/** The user has proved that this address or number, as a key, is theirs. */
export const isMyContact = (key: string): string =>
  all(
    SIGNED_IN,
    any(
      `auth.token.phone_number === ${key}`,
      all('auth.token.email_verified === true', `${asContactKey('auth.token.email')} === ${key}`),
    ),
  );

export const valid = (condition: string): Rules => ({ '.validate': condition });

export const text = (max: number = LIMITS.shortText): Rules =>
  valid(`newData.isString() && newData.val().length <= ${max}`);

export const choice = (choices: readonly string[]): Rules => valid(oneOf('newData.val()', choices));

export const integer = (min: number, max: number = Number.MAX_SAFE_INTEGER): Rules =>
  valid(
    `newData.isNumber() && newData.val() % 1 === 0 && newData.val() >= ${min} && newData.val() <= ${max}`,
  );

export const PAISE = integer(0);

/** An object with these fields and no others. A name that ends in `?` is optional. */
export function record(fields: Record<string, Rules>, ...conditions: string[]): Rules {
  const required = Object.keys(fields).filter((name) => !name.endsWith('?'));
  const shape = `newData.hasChildren(${required.length > 0 ? `['${required.join("', '")}']` : ''})`;
  return {
    '.validate': [shape, ...conditions].join(' && '),
    ...Object.fromEntries(
      Object.entries(fields).map(([name, rules]) => [name.replace(/\?$/, ''), rules]),
    ),
    $other: { '.validate': false },
  };
}

/** An object whose every child obeys `rules`. */
export const each = (wildcard: `$${string}`, rules: Rules): Rules => ({
  '.validate': 'newData.hasChildren()',
  [wildcard]: rules,
});

export const writableBy = (condition: string, rules: Rules): Rules => ({
  '.write': condition,
  ...rules,
});
