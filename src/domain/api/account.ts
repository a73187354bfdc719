import { z } from 'zod';
import { businessDetailsSchema } from '../company.ts';
import {
  emailField,
  keyField,
  loginMobileField,
  mobileField,
  optionalText,
  otpField,
  passwordField,
  REQUIRED,
  requiredText,
} from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { call, noInput } from './call.ts';

export interface Session {
  uid: string;
  /** The marketplace no longer accepts this sign-in. Local data stays; sending waits for a login. */
  expired: boolean;
}

export interface Profile {
  name: string;
  email: string | null;
  phone: string | null;
  /** `yyyy-mm-dd`. */
  joinDate: string | null;
  registeredBy: 'mobile' | 'email' | null;
  addressLine1: string;
  addressLine2: string;
}

export interface OtpSent {
  /** Shown on screen, since the sandbox sends no text messages. Null on a real marketplace. */
  sandboxCode: string | null;
  resendAfterSeconds: number;
  /** Logging in with this OTP gives an account its number back, and takes its password anew. */
  restores?: boolean;
}

/** Who Google says the user is. */
export interface GoogleUser {
  email: string;
  name: string | null;
}

/** The sandbox has no Google, so there the buyer types the address that Google would give. */
const sandboxEmail = emailField.optional();

export const personSchema = z.object({
  name: requiredText(),
  email: emailField,
  phone: mobileField,
});

export const passwordLoginSchema = z.object({
  email: emailField,
  password: z.string().min(1, REQUIRED),
});

const loginSchema = z.discriminatedUnion('method', [
  z.object({ method: z.literal('otp'), otp: otpField, password: passwordField.optional() }),
  passwordLoginSchema.extend({ method: z.literal('password') }),
  z.object({ method: z.literal('google'), sandboxEmail }),
  /** Through the directory for this address. Without it, an older account could not be kept whole. */
  z.object({ method: z.literal('sso'), email: emailField }),
  /** One click, in the sandbox only. */
  z.object({ method: z.literal('sample'), uid: keyField }),
]);

const proofSchema = z.discriminatedUnion('method', [
  /** With a password, the email address signs in too. */
  z.object({ method: z.literal('otp'), otp: otpField, password: passwordField.optional() }),
  /** After `account.verifyGoogle`. With an OTP, the mobile number signs in too. */
  z.object({ method: z.literal('google'), otp: otpField.optional() }),
]);

const registerSchema = z.object({
  person: personSchema,
  /** Null for someone who will join a company that exists. */
  business: businessDetailsSchema.nullable(),
  proof: proofSchema,
});
export type RegisterInput = z.output<typeof registerSchema>;
export type LoginInput = z.output<typeof loginSchema>;

export const profileChangeSchema = z.object({
  name: requiredText(),
  email: emailField.optional(),
  phone: mobileField.optional(),
  addressLine1: optionalText(LIMITS.longText).optional(),
  addressLine2: optionalText(LIMITS.longText).optional(),
});

export type ProfileChange = z.output<typeof profileChangeSchema>;

export const accountCalls = {
  'account.session': call(noInput, 'session').returns<Session | null>(),
  'account.sendOtp': call(z.object({ phone: loginMobileField })).returns<OtpSent>(),
  /** Refuses with `not-registered` when the sign-in has no registration. */
  'account.login': call(loginSchema).returns(),
  /** Refuses with `duplicate-user` when the number or address is taken. */
  'account.register': call(registerSchema).returns(),
  /** Google's step of signing up. With `email`, Google must give that address. */
  'account.verifyGoogle': call(
    z.object({ email: emailField.optional(), sandboxEmail }),
  ).returns<GoogleUser>(),
  /** `inBrowser` says whether Google's step, and the check before an OTP, open the system's browser. */
  'account.signInSteps': call(noInput, 'status').returns<{
    inBrowser: boolean;
    /** The one that policy names for single sign-on. */
    domain: string | null;
  }>(),
  /** Stops waiting for the browser. The call that waited is refused with `declined`. */
  'account.cancelSignIn': call(noInput).returns(),
  /** The sandbox sends no mail, so it tells the code that the link would carry. */
  'account.requestPasswordReset': call(z.object({ email: emailField })).returns<{
    sandboxCode: string | null;
  }>(),
  'account.resetPassword': call(
    z.object({ code: requiredText(), password: passwordField }),
  ).returns(),
  'account.logout': call(noInput).returns(),
  'profile.get': call(noInput, 'profile').returns<Profile | null>(),
  'profile.update': call(profileChangeSchema).returns(),
};
