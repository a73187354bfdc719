import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useLocation } from 'react-router-dom';
import type { OtpSent, RegisterInput } from '../../domain/api/account.ts';
import { emailField } from '../../domain/fields.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { BECOME_A_SELLER_ROUTE } from '../../domain/routes.ts';
import { callDesk } from '../app/desk.ts';
import { showRefusal } from '../app/form-refusal.ts';
import { Form } from '../app/form.tsx';
import { useLoginRoute, useReturnRoute } from '../app/session.ts';
import { Button, NamesMissingFields, Notice, toast } from '../ui/index.ts';
import { BrowserWait } from './browser-wait.tsx';
import { NO_BUSINESS } from './business-fields.tsx';
import { GoogleButton } from './google-button.tsx';
import { OtpForm } from './otp-form.tsx';
import { RegisterFields } from './register-fields.tsx';
import { registerFormSchema, type Details } from './register-values.ts';
import { SignInFrame, SignInHeading } from './sign-in-frame.tsx';
import type { KnownContact } from './use-login.ts';

export function RegisterPage(): ReactNode {
  const known = useLocation().state as KnownContact | null;
  const sellsOnly = useReturnRoute().startsWith(BECOME_A_SELLER_ROUTE);
  const form = useForm({
    resolver: zodResolver(registerFormSchema),
    defaultValues: {
      person: { name: '', email: known?.email ?? '', phone: known?.phone ?? '' },
      business: NO_BUSINESS,
      password: '',
      invited: false,
      sellsOnly,
      withPhone: true,
    },
  });
  const [byGoogle, setByGoogle] = useState(false);
  const [challenge, setChallenge] = useState<{ details: Details; sent: OtpSent } | null>(null);
  const signInRoute = useLoginRoute();
  const { isSubmitting } = form.formState;

  /** A refusal of the details leads back to them. Any other belongs to the step that met it. */
  function backToDetails(error: unknown): void {
    const duplicate = isRefusal(error, 'duplicate-user');
    if (!duplicate && !(isRefusal(error) && error.field?.startsWith('person.'))) throw error;
    setChallenge(null);
    setByGoogle(false);
    if (duplicate) {
      form.setValue('person.email', '');
      form.setValue('person.phone', '');
    }
    showRefusal(form, error);
  }

  function register({ person, business }: Details, proof: RegisterInput['proof']): Promise<void> {
    return callDesk('account.register', { person, business, proof }).then(
      () => toast.success('Registered Successfully.'),
      backToDetails,
    );
  }

  async function submit(details: Details): Promise<void> {
    if (byGoogle && !details.withPhone) return register(details, { method: 'google' });
    setChallenge({
      details,
      sent: await callDesk('account.sendOtp', { phone: details.person.phone }),
    });
  }

  async function verifyGoogle(sandboxEmail: string | undefined): Promise<void> {
    const { name, email } = form.getValues('person');
    form.clearErrors();
    await callDesk('account.verifyGoogle', {
      email: emailField.safeParse(email).data,
      sandboxEmail,
    }).then((user) => {
      form.setValue('person.email', user.email);
      form.setValue('person.name', name || (user.name ?? ''));
      form.setValue('password', '');
      setByGoogle(true);
    }, backToDetails);
  }

  if (challenge) {
    const { details, sent } = challenge;
    return (
      <SignInFrame>
        <OtpForm
          phone={details.person.phone}
          firstSent={sent}
          onSubmit={(otp) =>
            register(
              details,
              byGoogle
                ? { method: 'google', otp }
                : { method: 'otp', otp, password: details.password },
            )
          }
          backLabel="Change details"
          onBack={() => setChallenge(null)}
        />
      </SignInFrame>
    );
  }
  return (
    <SignInFrame>
      <SignInHeading title="Register">
        It is free for businesses. Already registered? <Link to={signInRoute}>Sign in</Link>
      </SignInHeading>
      {byGoogle && (
        <Notice
          tone="success"
          action={
            <Button size="sm" onClick={() => setByGoogle(false)}>
              Use another address
            </Button>
          }
        >
          Mail authentication successfully.
        </Notice>
      )}
      <Form form={form} onSubmit={submit}>
        {/* The marketplace's own sentence stands under each empty field here. */}
        <NamesMissingFields value={false}>
          <RegisterFields byGoogle={byGoogle} />
        </NamesMissingFields>
        <Button type="submit" variant="primary" size="lg" busy={isSubmitting}>
          Submit Details
        </Button>
        <BrowserWait running={isSubmitting && (!byGoogle || form.getValues('withPhone'))} />
      </Form>
      {!byGoogle && <GoogleButton run={verifyGoogle}>Sign up with Google</GoogleButton>}
    </SignInFrame>
  );
}
