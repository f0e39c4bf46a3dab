import type { ReactNode } from 'react';
import { activeLocale, DATE_STYLES } from '@contract/locale';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toastError } from '@/lib/toasts';
import { FieldGrid } from '@/ui/fields/Field';
import { SelectField } from '@/ui/fields/SelectField';
import { LANGUAGE_OPTIONS } from '@/ui/language-options';
import { labelled } from '@/ui/Picker';

const BROWSER = 'BROWSER';
const LANGUAGES = [
  { value: BROWSER, label: t('Follow the browser') } as const,
  ...LANGUAGE_OPTIONS,
];

const DATE_STYLE_OPTIONS = labelled(DATE_STYLES, {
  NUMERIC: t('Numbers: 31/12/2026'),
  MONTH_NAMES: t('Month names: 31 Dec 2026'),
});

export function LocaleChoices(): ReactNode {
  const { me } = useStudio();
  const cache = useLiveCache();
  const choose = (body: Schemas['UpdateLocale']): void =>
    void cache.api
      .put('/v1/members/me/locale', { body })
      .then(() => cache.readAgain('locale'))
      .catch(toastError);

  return (
    <section className="panel" aria-label={t('Language and dates')}>
      <div>
        <h2>{t('Language and dates')}</h2>
        <p className="muted">{t('For your screens, notifications, mail and exports.')}</p>
      </div>
      <FieldGrid>
        <SelectField
          label={t('Language')}
          options={LANGUAGES}
          value={me.locale?.language ?? BROWSER}
          onChange={(picked) => choose({ language: picked === BROWSER ? null : picked })}
        />
        <SelectField
          label={t('Dates')}
          options={DATE_STYLE_OPTIONS}
          value={activeLocale().dateStyle}
          onChange={(date_style) => choose({ date_style })}
        />
      </FieldGrid>
    </section>
  );
}
