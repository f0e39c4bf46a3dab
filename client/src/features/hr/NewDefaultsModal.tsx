import { type ReactNode, useState } from 'react';
import { type Day, formatDay, shiftDay, yearOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { isYearlyTerm, UPGRADED_TERMS } from '@contract/terms';
import type { Schemas } from '@/lib/api/types';
import { allLoaded, useApi, useLive } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { useBusy } from '@/lib/use-busy';
import { Button } from '@/ui/Button';
import { DateField } from '@/ui/fields/DateField';
import { Modal } from '@/ui/Modal';
import { Loaded } from '@/ui/States';
import { LivePreview } from '../dated-changes/LivePreview';
import { usePreview } from '../dated-changes/use-preview';
import { lockedMonthsQuery } from '../members/queries';
import { termsHistoryQuery } from '../time-requests/queries';
import { differingTerms, pickTerms, termsOn } from './term-words';
import { TermChange } from './TermChange';
import { useOpenDates } from '../members/use-open-dates';

export default function NewDefaultsModal({
  year,
  onClose,
}: {
  year: number;
  onClose: () => void;
}): ReactNode {
  const api = useApi();
  const { isBusy, run } = useBusy();
  const { defaultFrom, isLocked } = useOpenDates();
  const loaded = allLoaded({
    history: useLive(termsHistoryQuery),
    locks: useLive(lockedMonthsQuery),
  });
  const [chosen, setChosen] = useState<Day>();
  const planned = `${year}-01-01`;
  const from = chosen ?? (defaultFrom < planned ? defaultFrom : null);
  const history = loaded.data?.history.data;
  const change =
    history && from
      ? { ...pickTerms(termsOn(history, planned), UPGRADED_TERMS), effective_from: from }
      : null;
  const preview = usePreview(change, (_api, body) => api.post('/v1/settings/preview', { body }));

  const answer = (terms: Schemas['UpdateSettings'], date: Day): void =>
    run(async () => {
      await api.put('/v1/settings', { body: { ...terms, leave_defaults_from: null } });
      toast(t('The new leave defaults apply from {day}.', { day: formatDay(date) }));
      onClose();
    });

  const actions = (
    <>
      <Button variant="ghost" onClick={onClose}>
        {t('Later')}
      </Button>
      <Button disabled={isBusy} onClick={() => answer({}, planned)}>
        {t('Keep {day}', { day: formatDay(planned) })}
      </Button>
      <Button
        variant="primary"
        disabled={!change || preview.isWaiting || isBusy}
        onClick={() => change && answer(change, change.effective_from)}
      >
        {t('Bring forward')}
      </Button>
    </>
  );

  return (
    <Modal title={t('Bring the new leave defaults forward?')} actions={actions} onClose={onClose}>
      <Loaded from={loaded}>
        {({ history: { data } }) => {
          const before = termsOn(data, from ?? shiftDay(planned, -1));
          const after = { ...before, ...pickTerms(termsOn(data, planned), UPGRADED_TERMS) };
          return (
            <>
              <DateField
                label={t('Apply them from')}
                hint={t('Locked months keep their figures.')}
                isFarReaching
                isDayDisabled={(day) => day >= planned || isLocked(day)}
                value={from}
                error={preview.refusal}
                onChange={setChosen}
              />
              <ul>
                {differingTerms(before, after).map((name) => (
                  <TermChange
                    key={name}
                    name={name}
                    before={before}
                    after={after}
                    note={
                      from && isYearlyTerm(name)
                        ? t('For all of {year}', { year: yearOf(from) })
                        : undefined
                    }
                  />
                ))}
              </ul>
              <LivePreview from={preview} />
            </>
          );
        }}
      </Loaded>
    </Modal>
  );
}
