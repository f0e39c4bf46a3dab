import type { ReactNode } from 'react';
import type { Control, FormStatus } from '@/lib/forms/use-form';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/fields/TextField';
import { Logo } from '@/ui/Logo';
import { Notice } from '@/ui/States';
import './AuthForm.css';

interface AuthFormProps {
  form: FormStatus;
  submitLabel: string;
  children: ReactNode;
}

export function AuthForm({ form, submitLabel, children }: AuthFormProps): ReactNode {
  return (
    <form
      className="auth-form stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        void form.save();
      }}
    >
      {children}
      {form.failure && <Notice>{form.failure}</Notice>}
      <Button type="submit" variant="primary" disabled={form.isSaving}>
        {submitLabel}
      </Button>
    </form>
  );
}

/** The frame of the pages that come before signing in. */
export function AuthPage({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <main className="auth-page">
      <title>{`${title} · Weekline`}</title>
      <div className="auth-card stack">
        <Logo />
        <div>
          <h1>{title}</h1>
          {hint && <p className="muted">{hint}</p>}
        </div>
        {children}
      </div>
    </main>
  );
}

export function EmailField(props: Control<string> & { autoFocus?: boolean }): ReactNode {
  return <TextField label="E-mail" type="email" autoComplete="username" {...props} />;
}
