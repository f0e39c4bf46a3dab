import type { ReactNode } from 'react';
import { type Day, formatDay, isDay, yearOf } from '@contract/dates';
import { type LeaveRule, problemOfLeaveRule } from '@contract/leave-types';
import { t, textOf } from '@contract/message-text';
import type { Words } from '@contract/messages';
import { isYearlyTerm, TERM_LABELS, TERM_NAMES, type TermName, type Terms } from '@contract/terms';
import type { Schemas } from '@/lib/api/types';
import { type FormErrors, useForm } from '@/lib/forms/use-form';
import { allLoaded, useLive, useLiveCache } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { DateField } from '@/ui/fields/DateField';
import { PageHeader, PageSkeleton } from '@/ui/Page';
import { PageForm } from '@/ui/PageForm';
import { Loaded } from '@/ui/States';
import { confirmSave } from '../dated-changes/confirm-change';
import { lockedMonthsQuery } from '../members/queries';
import { termsHistoryQuery } from '../time-requests/queries';
import { NewDefaultsPrompt } from './NewDefaultsPrompt';
import { PolicyFields, type PolicyValues } from './PolicyFields';
import { differingTerms, formatTerm, laterChangeOf, pickTerms, termsOn } from './term-words';
import { TermChange } from './TermChange';
import { TermsHistory } from './TermsHistory';
import { useOpenDates } from '../members/use-open-dates';
import './Hr.css';

type History = Schemas['TermsHistoryEntry'][];

const VIEWS: FieldViews<PolicyValues> = Object.fromEntries(
  TERM_NAMES.map((name) => [
    name,
    [textOf(TERM_LABELS[name]), (_value: unknown, terms: Terms) => formatTerm(name, terms)],
  ]),
);

function problemOfRule(rule: LeaveRule): Words | undefined {
  const limit = rule.limit ?? 0;
  const isInRange = limit >= 0 && limit <= 366 && Number.isInteger(limit * 2);
  return isInRange ? problemOfLeaveRule(rule) : t('Enter whole or half days, from 0 to 366');
}

function problemOf(name: TermName, value: PolicyValues[TermName]): Words | undefined {
  if (value === null) return t('{label} is required', { label: TERM_LABELS[name] });
  return typeof value === 'object' && !Array.isArray(value) ? problemOfRule(value) : undefined;
}

const validate = (values: PolicyValues): FormErrors<PolicyValues> =>
  Object.fromEntries(TERM_NAMES.map((name) => [name, problemOf(name, values[name])]));

/** The date in the URL. The default is never before the latest change, so the form shows today's terms. */
function useEffectiveFrom(history: History): Day {
  const { today } = useStudio();
  const { defaultFrom } = useOpenDates();
  const latest = history.filter(({ effective_from }) => effective_from <= today).at(-1);
  const since = latest?.effective_from ?? defaultFrom;
  return useUrlState().valid('from', isDay) ?? (since > defaultFrom ? since : defaultFrom);
}

function PolicyForm({ history }: { history: History }): ReactNode {
  const cache = useLiveCache();
  const url = useUrlState();
  const { isLocked } = useOpenDates();
  const from = useEffectiveFrom(history);
  const before = termsOn(history, from);

  const form = useForm<PolicyValues>({
    record: before,
    draftKey: 'policy',
    validate,
    submit: async ({ values }) => {
      const after = values as Terms;
      const names = differingTerms(before, after);
      if (names.length === 0) return;
      // The date may have changed since the edit, so `expected` uses the values that the
      // confirmation shows.
      const body = {
        ...pickTerms(after, names),
        effective_from: from,
        expected: pickTerms(before, names),
      };
      const noteOn = (name: TermName): string =>
        [
          isYearlyTerm(name) && t('From the start of {year}', { year: yearOf(from) }),
          laterChangeOf(history, name, from, after),
        ]
          .filter(Boolean)
          .join('. ');
      await confirmSave({
        title: t('Change the policy from {day}?', { day: formatDay(from) }),
        message: names.some(isYearlyTerm)
          ? t('A yearly quota applies to its whole year. Locked months keep their figures.')
          : t('Earlier dates keep their terms.'),
        loadPreview: () => cache.api.post('/v1/settings/preview', { body }),
        details: (
          <ul>
            {names.map((name) => (
              <TermChange
                key={name}
                name={name}
                before={before}
                after={after}
                note={noteOn(name)}
              />
            ))}
          </ul>
        ),
      });
      await cache.api.put('/v1/settings', { body });
      await cache.readAgain('settings');
      toast(t('The policy has been updated.'));
    },
  });

  return (
    <>
      <PageForm form={form}>
        <div className="policy one-column">
          <div className="stack">
            <NewDefaultsPrompt />
            <div className="policy-date">
              <DateField
                label={t('Applies from')}
                isFarReaching
                isDayDisabled={isLocked}
                value={from}
                onChange={(day) => url.set({ from: day }, { replace: true })}
              />
              <p className="muted small">
                {t(
                  'These are the terms on that date. A change applies from it, and you see what it moves before it is saved.',
                )}
              </p>
            </div>
            <PolicyFields
              form={form}
              year={yearOf(from)}
              laterChangeOf={(name) => laterChangeOf(history, name, from, before)}
            />
          </div>
          <div className="stack">
            <section className="panel">
              <h2>{t('About the defaults')}</h2>
              <p className="muted">
                {t(
                  "They follow Vietnam's Labour Code 2019 and Decree 145/2020. Check them against the studio's contracts: they are not legal advice.",
                )}
              </p>
            </section>
            <TermsHistory history={history} />
          </div>
        </div>
      </PageForm>
      <ConflictDialog form={form} views={VIEWS} />
    </>
  );
}

export default function PolicyPage(): ReactNode {
  // Waits for the locked months, which decide the default date.
  const loaded = allLoaded({
    history: useLive(termsHistoryQuery),
    locks: useLive(lockedMonthsQuery),
  });
  return (
    <>
      <PageHeader title={t('Policy')} />
      <Loaded from={loaded} skeleton={<PageSkeleton />}>
        {({ history }) => <PolicyForm history={history.data} />}
      </Loaded>
    </>
  );
}
