import type { ReactNode } from 'react';
import type { Day } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { tJsx } from '@/lib/t-jsx';
import { toast } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { Chip } from '@/ui/Chip';
import { Drawer } from '@/ui/Drawer';
import { FieldError } from '@/ui/fields/Field';
import { SelectField } from '@/ui/fields/SelectField';
import { leaveForm } from '@/ui/form-guard';
import { TextInput } from '@/ui/fields/TextField';
import { Loaded, Skeleton } from '@/ui/States';
import { confirmSave } from '../dated-changes/confirm-change';
import { formatWithWeekday } from '../time-requests/request-words';
import { useTimeRules } from '../time-requests/use-time-rules';
import { countryHolidaysQuery } from './queries';
import './Hr.css';

/** The country whose law the default terms follow. */
export const DEFAULT_COUNTRY = 'VN';

type Listed = Schemas['CountryHoliday'];
type Row = Listed & { isTicked: boolean };

function Credit(): ReactNode {
  const link = (href: string, text: string): ReactNode => (
    <a className="text-link" href={href} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
  return (
    <p className="muted small">
      {tJsx(
        'The list is from {source}, which draws on Wikipedia, under {licence}. Long holidays are split into days here.',
        {
          source: link('https://github.com/commenthol/date-holidays', 'date-holidays'),
          licence: link('https://creativecommons.org/licenses/by-sa/4.0/', 'CC BY-SA 4.0'),
        },
      )}
    </p>
  );
}

interface Props {
  country: string;
  year: number;
  onClose: () => void;
}

/** A country's public holidays, to tick and rename before they count. */
export function CountryHolidaysDrawer({ country, year, onClose }: Props): ReactNode {
  const api = useApi();
  const url = useUrlState();
  const rules = useTimeRules();
  const listed = useLive(countryHolidaysQuery(country, year));
  const { data: defaultList } = useLive(countryHolidaysQuery(DEFAULT_COUNTRY, year));
  const countries =
    defaultList?.countries.map(({ code, name }) => ({ value: code, label: name })) ?? [];
  const isFree = (date: Day): boolean => !rules.holidays.has(date) && !rules.isLocked(date);
  const chosenOf = (rows: Row[]): Listed[] =>
    rows.flatMap(({ isTicked, ...day }) => (isTicked && isFree(day.date) ? day : []));

  const form = useForm<{ rows: Row[] }>({
    record: { rows: listed.data?.items.map((day) => ({ ...day, isTicked: true })) ?? [] },
    validate: ({ rows }) => ({
      rows:
        chosenOf(rows).length === 0
          ? t('Tick at least one day')
          : chosenOf(rows).some(({ name }) => !name.trim()) && t('Each ticked day needs a name'),
    }),
    submit: async ({ values, idempotencyKey }) => {
      const body = { items: chosenOf(values.rows) };
      const count = body.items.length;
      await confirmSave({
        title: t('Add {count, plural, one {# holiday} other {# holidays}}?', { count }),
        message: t('Leave, WFH and time off on those days are cancelled, and their members told.'),
        loadPreview: () => api.post('/v1/holidays/preview', { body }),
        yes: t('Add'),
      });
      await api.post('/v1/holidays/bulk-create', { body, key: idempotencyKey });
      toast(
        t('{count, plural, one {# holiday} other {# holidays}} added to {year}.', { count, year }),
      );
      onClose();
    },
  });
  const { value: rows, onChange, error } = form.field('rows');

  const remarkOn = (date: Day): string | false => {
    if (rules.holidays.has(date)) return t('Already added');
    return rules.isLocked(date) ? t('Locked month') : !rules.isWorkDay(date) && t('Not a work day');
  };

  const lineOf = (row: Row): ReactNode => {
    const { date, name } = row;
    const edit = (changes: Partial<Row>): void =>
      onChange(rows.map((each) => (each === row ? { ...row, ...changes } : each)));
    const isTicked = row.isTicked && isFree(date);
    return (
      <li key={date} className="country-holiday field">
        <label className="row">
          <input
            type="checkbox"
            checked={isTicked}
            disabled={!isFree(date)}
            onChange={({ target }) => edit({ isTicked: target.checked })}
          />
          {formatWithWeekday(date)}
        </label>
        {isTicked ? (
          <TextInput
            aria-label={t('Name of {day}', { day: formatWithWeekday(date) })}
            aria-invalid={(!!error && !name.trim()) || undefined}
            maxLength={LIMITS.name}
            value={name}
            onChange={(text) => edit({ name: text })}
          />
        ) : (
          <span className="truncate muted">{rules.holidays.get(date) ?? name}</span>
        )}
        {remarkOn(date) && <Chip>{remarkOn(date)}</Chip>}
      </li>
    );
  };

  return (
    <Drawer
      label={t('Public holidays of {year}', { year })}
      isNarrow
      form={form}
      createLabel={t('Add {count, plural, one {# holiday} other {# holidays}}', {
        count: chosenOf(rows).length,
      })}
      onClose={onClose}
    >
      <SelectField
        label={t('Country')}
        hint={t(
          "Check the list against the year's official notice, and add the days that it sets, such as days in lieu and Vietnam's second National Day.",
        )}
        options={countries}
        value={country}
        onChange={(code) =>
          void leaveForm(form, () => url.set({ country: code }, { replace: true }))
        }
      />
      <Loaded from={listed} skeleton={<Skeleton rows={8} height={30} />}>
        {() =>
          rows.length > 0 ? (
            <ul aria-label={t('Days to add')}>{rows.map(lineOf)}</ul>
          ) : (
            <p className="muted">{t('The list has no days in {year}.', { year })}</p>
          )
        }
      </Loaded>
      {error && <FieldError>{error}</FieldError>}
      <Credit />
    </Drawer>
  );
}
