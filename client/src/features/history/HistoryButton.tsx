import { History } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import type { HistoryLine } from '@/lib/api/types';
import { invokerOf } from '@/lib/invoker';
import { usePaged } from '@/lib/live/hooks';
import { Avatar } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { Modal } from '@/ui/Modal';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { Instant } from '@/ui/Time';
import { phrasesOf } from './history-words';
import { type HistoryKind, historyQuery } from './queries';
import './History.css';

function Line({ line }: { line: HistoryLine }): ReactNode {
  const person = invokerOf(line);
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
        <p className="small">
          <Instant of={line.created_at} />
        </p>
      </div>
    </li>
  );
}

interface HistoryProps {
  kind: HistoryKind;
  record: { id: string; project_id: string };
}

function Lines({ kind, record }: HistoryProps): ReactNode {
  const history = usePaged(historyQuery(kind, record.project_id, record.id));
  return (
    <section aria-label="Changes" tabIndex={0} className="history">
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

export function HistoryButton(props: HistoryProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <IconButton icon={History} label="History" onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Modal title="History" onClose={close} actions={<Button onClick={close}>Close</Button>}>
          <Lines {...props} />
        </Modal>
      )}
    </>
  );
}
