import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { DEFAULT_TIME_ZONE } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { nameOfLanguage } from '@contract/locale';
import { t } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { HR_PATHS } from '@contract/pages';
import type { TermName } from '@contract/terms';
import type { Schemas } from '@/lib/api/types';
import { type Control, useForm } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { FieldGrid, type FieldProps } from '@/ui/fields/Field';
import { SelectField } from '@/ui/fields/SelectField';
import { NumberField, TextField } from '@/ui/fields/TextField';
import { LANGUAGE_OPTIONS } from '@/ui/language-options';
import { PageHeader } from '@/ui/Page';
import { PageForm } from '@/ui/PageForm';
import type { Option } from '@/ui/Option';
import { MailPanel } from './MailPanel';
import { MaintenanceSwitch } from './MaintenanceSwitch';

type Settings = Omit<Schemas['Settings'], 'maintenance' | 'leave_defaults_from' | TermName>;
type Values = {
  [Field in keyof Settings]: Settings[Field] extends number ? number | null : Settings[Field];
};

const LABELS: Record<keyof Settings, string> = {
  name: t('Studio name'),
  time_zone: t('Time zone'),
  language: t('Studio language'),
  good_week_percent: t('A good week'),
  org_chart_url: t('Organisation chart'),
  role_definitions_url: t('Role definitions'),
  feedback_url: t({ context: 'link', template: 'Feedback' }),
};

const LINKS = ['org_chart_url', 'role_definitions_url', 'feedback_url'] as const;

/** Browsers list some zones by older names, so the current one is added. */
const zonesWith = (...zones: string[]): Option[] =>
  [...new Set([...zones, DEFAULT_TIME_ZONE, 'UTC', ...Intl.supportedValuesOf('timeZone')])].map(
    (value) => ({
      value,
      label: value.replaceAll('_', ' '),
    }),
  );

const VIEWS: FieldViews<Values> = {
  ...Object.fromEntries(Object.entries(LABELS).map(([field, label]) => [field, [label]])),
  language: [LABELS.language, nameOfLanguage],
  good_week_percent: [
    LABELS.good_week_percent,
    (percent) => percent !== null && formatNumber(percent),
  ],
};

export default function StudioSettingsPage(): ReactNode {
  const { settings } = useStudio();
  const cache = useLiveCache();
  const form = useForm<Values>({
    record: settings,
    draftKey: 'studio-settings',
    submit: async ({ changes, expected }) => {
      const body = { ...changes, expected } as Schemas['UpdateSettings'];
      const saved = await cache.api.put('/v1/settings', { body });
      await cache.readAgain('settings');
      toast(t('The settings have been updated.'));
      return saved;
    },
  });
  const field = <Field extends keyof Values>(name: Field): Control<Values[Field]> & FieldProps => ({
    label: LABELS[name],
    ...form.field(name),
  });
  const { time_zone } = form.values;

  return (
    <>
      <PageHeader title={t('Studio settings')} />
      <PageForm form={form}>
        <FieldGrid title={t('Studio')}>
          <TextField autoComplete="off" maxLength={LIMITS.name} {...field('name')} />
          <SelectField
            hint={t("Decides today's date and every cut-off")}
            options={zonesWith(settings.time_zone, time_zone)}
            {...field('time_zone')}
          />
          <SelectField
            hint={t('For Discord, and for people who have not joined yet')}
            options={LANGUAGE_OPTIONS}
            {...field('language')}
          />
          <NumberField
            unit="%"
            hint={t('Of the due hours on time, for a streak')}
            {...field('good_week_percent')}
          />
        </FieldGrid>
        <p className="muted">
          {tJsx(
            'The work week, leave, overtime, parking and the hours in a credit each apply from a date, and are under <link>Policy</link>.',
            {
              link: (text) => (
                <Link className="text-link" href={HR_PATHS.policy}>
                  {text}
                </Link>
              ),
            },
          )}
        </p>
        <FieldGrid title={t('Links in the menu, hidden while empty')}>
          {LINKS.map((name) => (
            <TextField
              key={name}
              type="url"
              placeholder="https://"
              maxLength={LIMITS.url}
              {...field(name)}
            />
          ))}
        </FieldGrid>
        <MailPanel />
        <section className="panel">
          <h2>{t('Maintenance')}</h2>
          <div className="row row-wrap">
            <p className="muted">
              {t('While it is on, everyone but admins sees a maintenance page.')}
            </p>
            <MaintenanceSwitch />
          </div>
        </section>
      </PageForm>
      <ConflictDialog form={form} views={VIEWS} />
    </>
  );
}
