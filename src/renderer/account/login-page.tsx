import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import type { OtpSent } from '../../domain/api/account.ts';
import { loginMobileField } from '../../domain/fields.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { useLoginRoute } from '../app/session.ts';
import { Button, TextField } from '../ui/index.ts';
import { BrowserWait } from './browser-wait.tsx';
import { CompanyLogin } from './company-login.tsx';
import { GoogleButton } from './google-button.tsx';
import { OtpForm } from './otp-form.tsx';
import { PasswordLogin } from './password-login.tsx';
import { SampleLogin } from './sample-login.tsx';
import { OrRule, SignInFrame, SignInHeading } from './sign-in-frame.tsx';
import { useLogin } from './use-login.ts';

const schema = z.object({ phone: loginMobileField });

const WAYS = {
  otp: 'Sign in with a mobile OTP',
  password: 'Sign in with a password',
  company: 'Sign in with your company',
};
type Way = keyof typeof WAYS;

export function LoginPage(): ReactNode {
  const form = useForm({ resolver: zodResolver(schema), defaultValues: { phone: '' } });
  const [challenge, setChallenge] = useState<{ phone: string; sent: OtpSent } | null>(null);
  const [chosen, choose] = useState<Way | null>(null);
  const managedDomain = useDesk('account.signInSteps').data?.domain;
  const way = chosen ?? (managedDomain ? 'company' : 'otp');
  const logIn = useLogin();
  const registerRoute = useLoginRoute('/register');

  async function sendOtp({ phone }: { phone: string }): Promise<void> {
    setChallenge({ phone, sent: await callDesk('account.sendOtp', { phone }) });
  }

  if (challenge) {
    return (
      <SignInFrame>
        <OtpForm
          phone={challenge.phone}
          firstSent={challenge.sent}
          withPassword={challenge.sent.restores}
          onSubmit={(otp, password) =>
            logIn({ method: 'otp', otp, password }, { phone: form.getValues('phone') })
          }
          backLabel="Change number"
          onBack={() => setChallenge(null)}
        />
      </SignInFrame>
    );
  }
  return (
    <SignInFrame>
      <SignInHeading title="Welcome Back">
        New here? <Link to={registerRoute}>Sign up</Link>
      </SignInHeading>
      {way === 'company' && <CompanyLogin />}
      {way === 'password' && <PasswordLogin />}
      {way === 'otp' && (
        <Form form={form} onSubmit={sendOtp}>
          <TextField
            label="Mobile"
            type="tel"
            autoComplete="tel-national"
            autoFocus
            leading="+91"
            error={form.formState.errors.phone}
            {...form.register('phone')}
          />
          <Button type="submit" variant="primary" size="lg" busy={form.formState.isSubmitting}>
            Login
          </Button>
          <BrowserWait running={form.formState.isSubmitting} />
        </Form>
      )}
      <OrRule />
      <GoogleButton
        run={(sandboxEmail) => logIn({ method: 'google', sandboxEmail }, { email: sandboxEmail })}
      >
        Sign in with Google
      </GoogleButton>
      {(Object.keys(WAYS) as Way[])
        .filter((other) => other !== way)
        .map((other) => (
          <Button key={other} size="lg" onClick={() => choose(other)}>
            {WAYS[other]}
          </Button>
        ))}
      <SampleLogin />
    </SignInFrame>
  );
}
