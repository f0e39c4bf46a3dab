import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { activeLocale, nameOfLanguage } from '@contract/locale';
import { t } from '@contract/message-text';
import type { Control, FormStatus } from '@/lib/forms/use-form';
import { pickLanguage } from '@/lib/locale';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/fields/TextField';
import { LANGUAGE_OPTIONS } from '@/ui/language-options';
import { Logo } from '@/ui/Logo';
import { Picker } from '@/ui/Picker';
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

function LanguagePicker(): ReactNode {
  const { language } = activeLocale();
  return (
    <Picker
      label={t('Language')}
      options={LANGUAGE_OPTIONS}
      chosen={[language]}
      onPick={pickLanguage}
    >
      <Button className="push-right" variant="ghost" icon={Languages}>
        {nameOfLanguage(language)}
      </Button>
    </Picker>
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
        <div className="row">
          <Logo />
          <LanguagePicker />
        </div>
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
  return <TextField label={t('E-mail')} type="email" autoComplete="username" {...props} />;
}
