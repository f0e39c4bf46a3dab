import { formatInstant } from '@contract/dates';
import { Fragment, type ReactNode } from 'react';
import type { HistoryLine, Task } from '@/lib/api/types';
import { usePaged } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Avatar } from '@/ui/Avatar';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { phrasesOf } from './history-words';
import { historyQuery } from './queries';

const SYSTEM = { id: '', name: 'Weekline' };

function Line({ line }: { line: HistoryLine }): ReactNode {
  const { settings } = useStudio();
  const person = line.invoker ?? SYSTEM;
  return (
    <li className="history-line">
      <Avatar of={person} />
      <div>
        <p>
          <b>{person.name}</b>{' '}
          {phrasesOf(line).map((phrase, index) => (
            <Fragment key={index}>
              {index > 0 && ', '}
              {phrase}
            </Fragment>
          ))}
        </p>
        <time className="small" dateTime={line.created_at}>
          {formatInstant(line.created_at, settings.time_zone)}
        </time>
      </div>
    </li>
  );
}

export function History({ task }: { task: Task }): ReactNode {
  const history = usePaged(historyQuery(task.project_id, task.id));
  return (
    <section className="history" aria-label="History">
      <h3>History</h3>
      <Loaded from={history} skeleton={<Skeleton rows={2} />}>
        {({ data }) =>
          data.length === 0 ? (
            <p className="muted">Nothing is recorded yet.</p>
          ) : (
            <ul>
              {data.map((line) => (
                <Line key={line.id} line={line} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore list={history} />
    </section>
  );
}
