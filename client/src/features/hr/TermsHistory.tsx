import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, monthOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { isAdmin } from '@contract/people';
import { isYearlyTerm, TERM_LABELS, type TermName, type Terms } from '@contract/terms';
import type { Schemas } from '@/lib/api/types';
import { useApi } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { useBusy } from '@/lib/use-busy';
import { IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { confirmChange } from '../dated-changes/confirm-change';
import { differingTerms, formatTerm, pickTerms } from './term-words';
import { TermChange } from './TermChange';
import { useOpenDates } from '../members/use-open-dates';

type Entry = Schemas['TermsHistoryEntry'];

function Changes({ entry, before }: { entry: Entry; before: Terms }): ReactNode {
  const { me, today } = useStudio();
  const api = useApi();
  const { run } = useBusy();
  const { lockedMonths } = useOpenDates();
  const { effective_from, terms } = entry;
  const names = differingTerms(before, terms);
  if (names.length === 0) return null;

  const reachesLock = [...lockedMonths].some((month) => month >= monthOf(effective_from));
  const mayTakeBack = (name: TermName): boolean =>
    (isYearlyTerm(name) || !reachesLock) && (name !== 'credit_hours' || isAdmin(me));

  const takeBack = async (name: TermName): Promise<void> => {
    const body = {
      ...pickTerms(before, [name]),
      effective_from,
      expected: pickTerms(terms, [name]),
    };
    const isSure = await confirmChange({
      title: t('Take back the change of {day}?', { day: formatDay(effective_from) }),
      message: t('“{term}” stays as it was before: {value}.', {
        term: TERM_LABELS[name],
        value: formatTerm(name, before),
      }),
      loadPreview: () => api.post('/v1/settings/preview', { body }),
      yes: t('Take back'),
    });
    if (!isSure) return;
    await api.put('/v1/settings', { body });
    toast(t('The change has been taken back.'));
  };

  const title = t('From {day}', { day: formatDay(effective_from) });
  return (
    <section aria-label={title}>
      <div className="row">
        <h3>{title}</h3>
        {effective_from > today && (
          <Chip tone="info">{t({ context: 'change of policy', template: 'Planned' })}</Chip>
        )}
      </div>
      <ul>
        {names.map((name) => (
          <TermChange key={name} name={name} before={before} after={terms}>
            {mayTakeBack(name) && (
              <IconButton
                icon={Undo2}
                label={t('Take back: {term}', { term: TERM_LABELS[name] })}
                onClick={() => run(() => takeBack(name))}
              />
            )}
          </TermChange>
        ))}
      </ul>
    </section>
  );
}

/** Latest first. */
export function TermsHistory({ history }: { history: Entry[] }): ReactNode {
  const changes = history.flatMap((entry, index) => {
    const before = history[index - 1]?.terms;
    return before ? <Changes key={entry.effective_from} entry={entry} before={before} /> : [];
  });
  return (
    <section className="terms-history panel" aria-label={t('History')}>
      <h2>{t('History')}</h2>
      {changes.length > 0 ? (
        changes.reverse()
      ) : (
        <p className="muted">
          {t('The terms have not changed. Past and planned changes show here.')}
        </p>
      )}
    </section>
  );
}
