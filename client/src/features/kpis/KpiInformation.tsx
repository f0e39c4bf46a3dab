import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { KPI_MESSAGES } from '@contract/kpis';
import { LIMITS } from '@contract/limits';
import { t, textOf } from '@contract/message-text';
import { FREQUENCY_OPTIONS } from '@/features/records/RepeatField';
import type { Form } from '@/lib/forms/use-form';
import { useUrlState } from '@/lib/url-state';
import { PersonName } from '@/ui/Avatar';
import { CheckField } from '@/ui/fields/CheckField';
import { Properties } from '@/ui/fields/Field';
import { PersonFact } from '@/ui/fields/PersonFact';
import { MultiSelectField, SelectField } from '@/ui/fields/SelectField';
import { NumberField, TextAreaField, TextField } from '@/ui/fields/TextField';
import type { Option } from '@/ui/Option';
import { Attainment } from './Figures';
import type { KpiValues } from './kpi-values';
import { LogValueButton } from './LogValueButton';
import { PERIOD_WORDS } from './period-words';
import type { Kpi } from './queries';

interface InformationProps {
  form: Form<KpiValues>;
  /** Absent for a new one. */
  kpi?: Kpi;
  isReadOnly: boolean;
}

export function KpiProperties({
  form,
  kpi,
  people,
  isReadOnly,
}: InformationProps & { people: Option[] }): ReactNode {
  const words = PERIOD_WORDS[form.values.frequency];
  const isRetargeted = !!kpi && form.values.value !== kpi.value;
  return (
    <Properties isReadOnly={isReadOnly}>
      <NumberField
        label={t('Target')}
        placeholder={t('A number')}
        hint={isRetargeted ? words.newTarget : words.target}
        {...form.field('value')}
      />
      <TextField
        label={t('Unit')}
        placeholder={t('Such as calls')}
        maxLength={LIMITS.code}
        {...form.field('unit')}
      />
      <SelectField
        label={t('Frequency')}
        options={FREQUENCY_OPTIONS}
        hint={!isReadOnly && kpi?.has_logs && textOf(KPI_MESSAGES.fixedFrequency)}
        disabled={kpi?.has_logs}
        {...form.field('frequency')}
      />
      <MultiSelectField label={t('Assignees')} options={people} {...form.field('assignee_ids')} />
      <TextField
        label={t('Code')}
        placeholder={t('None')}
        maxLength={LIMITS.code}
        {...form.field('code')}
      />
      <CheckField label={t('Running')} words={t('Takes values')} {...form.field('is_running')} />
      {kpi && <PersonFact label={t('Owner')} of={kpi.owner} />}
    </Properties>
  );
}

export function KpiInformation({ form, kpi, isReadOnly }: InformationProps): ReactNode {
  return (
    <>
      {isReadOnly ? (
        <p className="plain-text">
          {form.values.description ?? <span className="muted">{t('No description')}</span>}
        </p>
      ) : (
        <TextAreaField
          label={t('Description')}
          maxLength={LIMITS.plainDescription}
          {...form.field('description')}
        />
      )}
      {kpi && kpi.progress.length > 0 && <PresentPeriod kpi={kpi} />}
    </>
  );
}

function PresentPeriod({ kpi }: { kpi: Kpi }): ReactNode {
  const url = useUrlState();
  const title = PERIOD_WORDS[kpi.frequency].present;
  return (
    <>
      <h3>{title}</h3>
      <ul className="kpi-lines" aria-label={title}>
        {kpi.progress.map((figures) => (
          <li key={figures.member.id} className="row">
            <Link
              replace
              className="kpi-figure"
              href={url.hrefWith({ pane: 'report', of: figures.member.id, report: null })}
            >
              <PersonName person={figures.member} />
              <Attainment label={figures.member.name} figures={figures} target={kpi.value} />
            </Link>
            <LogValueButton kpi={kpi} member={figures.member} />
          </li>
        ))}
      </ul>
    </>
  );
}
