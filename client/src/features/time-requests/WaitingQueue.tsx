import { type ReactNode, useState } from 'react';
import type { WaitingRequest } from '@/lib/api/types';
import { countOf } from '@/lib/format';
import { Button } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { toggled } from '@/ui/fields/Picker';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { DecisionButtons } from '../decisions/DecisionButtons';
import { markOf, useQueue } from './use-queue';
import { WaitingCard } from './WaitingCard';

export function WaitingQueue(): ReactNode {
  const queue = useQueue();
  const [marks, setMarks] = useState<string[]>([]);
  const batches = queue.data?.data ?? [];
  const chosen = batches.filter((batch) => marks.includes(markOf(batch)));
  const isAllChosen = chosen.length === batches.length;

  const boxFor = (batch: WaitingRequest): ReactNode => (
    <input
      type="checkbox"
      aria-label={`Select ${batch.requests[0]?.member.name}'s request`}
      checked={chosen.includes(batch)}
      onChange={() => setMarks(toggled(marks, markOf(batch)))}
    />
  );

  return (
    <section className="waiting-queue" aria-label="Waiting for you">
      <div className="row">
        <h2>Waiting for you</h2>
        {!!queue.data?.total && <Chip tone="danger">{queue.data.total}</Chip>}
        {batches.length > 1 && (
          <Button
            variant="ghost"
            className="push-right"
            onClick={() => setMarks(isAllChosen ? [] : batches.map(markOf))}
          >
            {isAllChosen ? 'Select none' : 'Select all'}
          </Button>
        )}
      </div>
      {chosen.length > 0 && (
        <DecisionButtons
          subject={countOf(chosen.length, 'request')}
          suffix={String(chosen.length)}
          decide={(verdict) => queue.decide(chosen, verdict)}
        />
      )}
      <Loaded from={queue} skeleton={<Skeleton rows={2} height={120} />}>
        {({ total }) => total === 0 && <p className="muted">Nothing to decide.</p>}
      </Loaded>
      {batches.map((batch) => (
        <WaitingCard
          key={batch.id}
          waiting={batch}
          lead={batches.length > 1 && boxFor(batch)}
          decide={(verdict) => queue.decide([batch], verdict)}
        />
      ))}
      <ShowMore list={queue} />
    </section>
  );
}
