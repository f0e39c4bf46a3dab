import { History } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import type { HistoryLine } from '@/lib/api/types';
import type { FormStatus } from '@/lib/forms/use-form';
import { invokerOf } from '@/lib/invoker';
import { usePaged } from '@/lib/live/hooks';
import { Avatar } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import type { Question } from '@/ui/Confirmation';
import { leaveForm } from '@/ui/form-guard';
import { Modal } from '@/ui/Modal';
import { ShowMore } from '@/ui/ShowMore';
import { Loaded, Skeleton } from '@/ui/States';
import { Instant } from '@/ui/Time';
import { DescriptionEdit } from './DescriptionEdit';
import { phrasesOf } from './history-words';
import { type HistoryKind, historyQuery } from './queries';
import './History.css';

function Line({ line, children }: { line: HistoryLine; children: ReactNode }): ReactNode {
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
        <span className="small">
          <Instant of={line.created_at} />
        </span>
        {children}
      </div>
    </li>
  );
}

interface DescribedForm extends FormStatus {
  set: (edits: { description: string }) => void;
}

interface HistoryProps {
  kind: HistoryKind;
  record: { id: string; project_id?: string; description?: string | null };
  /** The open record's, for someone who may bring back an earlier description. */
  form?: DescribedForm | false;
}

const DISCARD_FIRST: Question = {
  title: 'Restore the earlier text?',
  message: "The changes that you made won't be saved",
  yes: 'Restore',
  no: 'Cancel',
};

function Lines({
  kind,
  record,
  onRestore,
}: HistoryProps & { onRestore?: (description: string) => void }): ReactNode {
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
                <Line key={line.id} line={line}>
                  <DescriptionEdit line={line} current={record.description} onRestore={onRestore} />
                </Line>
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore list={history} />
    </section>
  );
}

export function HistoryButton({ form, ...props }: HistoryProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);

  // Through the form, so that it is checked and merged as any edit is.
  const restoreIn = (open: DescribedForm) => (description: string) =>
    void leaveForm({ ...open, question: DISCARD_FIRST }, () => {
      close();
      open.set({ description });
      void open.save();
    });

  return (
    <>
      <IconButton icon={History} label="History" onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Modal
          title="History"
          isWide
          onClose={close}
          actions={<Button onClick={close}>Close</Button>}
        >
          <Lines {...props} onRestore={form ? restoreIn(form) : undefined} />
        </Modal>
      )}
    </>
  );
}
