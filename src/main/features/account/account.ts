import type { accountCalls } from '../../../domain/api/account.ts';
import type { Handlers } from '../../../domain/api/call.ts';
import type { Feature } from '../feature.ts';
import { REGISTRATION } from '../../../marketplace/registration-record.ts';
import { signsInByBrowser } from '../../platform/sign-in/browser-sign-in.ts';
import { BrowserStep } from './browser-step.ts';
import { DirectoryLogin } from './directory.ts';
import { GoogleProof } from './google.ts';
import { logIn } from './log-in.ts';
import { Otp } from './otp.ts';
import { changeProfile, profileOf, updateProfile } from './profile.ts';
import { register, verifyGoogle } from './register.ts';
import { logOut, type SignInContext } from './sign-in.ts';

export const account: Feature<Handlers<typeof accountCalls>> = {
  watches: [{ owner: 'user', node: REGISTRATION, topics: ['profile'] }],
  commands: [updateProfile],
  open(desk) {
    const {
      link,
      sync: { session },
    } = desk;
    const browser = new BrowserStep();
    const otp = new Otp(desk, browser);
    const google = new GoogleProof(desk, browser);
    const directory = new DirectoryLogin(browser);
    const context = async (): Promise<SignInContext> => ({
      desk,
      marketplace: await link.reach(),
      otp,
      google,
    });
    return {
      'account.session': () =>
        session.uid === null ? null : { uid: session.uid, expired: session.expired },
      'account.sendOtp': async ({ phone }) => ({
        ...(await otp.send(phone)),
        restores: google.tokenToRestore(phone) !== null,
      }),
      'account.login': async (input) => logIn(await context(), directory, input),
      'account.register': async (input) => register(await context(), input),
      'account.verifyGoogle': async (typed) => verifyGoogle(await context(), typed),
      'account.signInSteps': () => ({
        inBrowser: link.located ? signsInByBrowser(link.located.address) : !desk.sandbox,
        domain: desk.host.managed?.SignInDomain ?? null,
      }),
      'account.cancelSignIn': () => browser.cancel(),
      'account.requestPasswordReset': async ({ email }) => ({
        sandboxCode: await (await link.reach()).auth.requestPasswordReset(email),
      }),
      'account.resetPassword': async ({ code, password }) =>
        (await link.reach()).auth.resetPassword(code, password),
      'account.logout': () => logOut(desk),
      'profile.get': () => profileOf(desk),
      'profile.update': (change) => changeProfile(desk, change),
    };
  },
};
