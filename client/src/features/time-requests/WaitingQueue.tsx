import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { Verdict } from '@/features/decisions/DecisionButtons';
import type { RequestRange } from '@/lib/api/types';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { toggled } from '@/ui/Picker';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { DecisionButtons } from '../decisions/DecisionButtons';
import { keyOf } from './ranges';
import { useQueue } from './use-queue';
import { WaitingCard } from './WaitingCard';

export function WaitingQueue(): ReactNode {
  const queue = useQueue();
  const [chosenKeys, setChosenKeys] = useState<string[]>([]);
  const batches = queue.data?.data ?? [];
  const chosen = batches.filter(({ requests }) => chosenKeys.includes(keyOf(requests)));
  const isAllChosen = chosen.length === batches.length;

  const decideChosen = async (verdict: Verdict): Promise<void> => {
    await queue.decide(chosen, verdict);
    setChosenKeys([]);
  };

  const boxFor = (batch: RequestRange): ReactNode => (
    <input
      type="checkbox"
      aria-label={t("Select {name}'s request", { name: batch.requests[0]?.member.name ?? '' })}
      checked={chosen.includes(batch)}
      onChange={() => setChosenKeys(toggled(chosenKeys, keyOf(batch.requests)))}
    />
  );

  return (
    <section className="waiting-queue" aria-label={t('Waiting for you')} tabIndex={-1}>
      <div className="row">
        <h2>{t('Waiting for you')}</h2>
        {!!queue.data?.total && <Chip tone="danger">{queue.data.total}</Chip>}
        {batches.length > 1 && (
          <Button
            variant="ghost"
            className="push-right"
            onClick={() =>
              setChosenKeys(isAllChosen ? [] : batches.map(({ requests }) => keyOf(requests)))
            }
          >
            {isAllChosen ? t('Select none') : t('Select all')}
          </Button>
        )}
      </div>
      {chosen.length > 0 && (
        <DecisionButtons
          rejectTitle={t('Reject {count, plural, one {# request} other {# requests}}', {
            count: chosen.length,
          })}
          amount={String(chosen.length)}
          review={queue.reviewOf(...chosen)}
          decide={decideChosen}
        />
      )}
      <Loaded from={queue} skeleton={<Skeleton rows={2} height={120} />}>
        {({ total }) => total === 0 && <p className="muted">{t('Nothing to decide.')}</p>}
      </Loaded>
      {batches.map((batch) => (
        <WaitingCard
          key={keyOf(batch.requests)}
          waiting={batch}
          lead={batches.length > 1 && boxFor(batch)}
          queue={queue}
        />
      ))}
      <ShowMore list={queue} />
    </section>
  );
}
