import { History } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { HistoryLine } from '@/lib/api/types';
import type { FormStatus } from '@/lib/forms/use-form';
import { invokerOf } from '@/lib/invoker';
import { usePaged } from '@/lib/live/hooks';
import { useRegistry } from '@/lib/registry/registry';
import { Avatar } from '@/ui/Avatar';
import { IconButton } from '@/ui/Button';
import type { Question } from '@/ui/Confirmation';
import { leaveForm } from '@/ui/form-guard';
import { LoadedItems } from '@/ui/LoadedList';
import { Modal } from '@/ui/Modal';
import { Instant } from '@/ui/Time';
import { DescriptionEdit } from './DescriptionEdit';
import { phrasesOf } from './history-words';
import { type HistoryKind, historyQuery } from './queries';
import './History.css';

function Line({ line, children }: { line: HistoryLine; children: ReactNode }): ReactNode {
  const { kinds } = useRegistry();
  const person = invokerOf(line);
  return (
    <li className="history-line deed">
      <Avatar of={person} />
      <div className="grow">
        <p>
          <b>{person.name}</b>{' '}
          {phrasesOf(line, kinds).map((phrase, index) => (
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
  /** The record's form, if the user may restore an earlier description. */
  form?: DescribedForm | false;
}

const DISCARD_FIRST: Question = {
  title: t('Restore the earlier text?'),
  message: t("The changes that you made won't be saved"),
  yes: t('Restore'),
};

function Lines({
  kind,
  record,
  onRestore,
}: HistoryProps & { onRestore?: (description: string) => void }): ReactNode {
  const history = usePaged(historyQuery(kind, record.project_id, record.id));
  return (
    <section aria-label={t('Changes')} tabIndex={0} className="history">
      <LoadedItems as="ul" from={history} skeletonRows={2} empty={t('Nothing is recorded yet.')}>
        {(line) => (
          <Line key={line.id} line={line}>
            <DescriptionEdit line={line} current={record.description} onRestore={onRestore} />
          </Line>
        )}
      </LoadedItems>
    </section>
  );
}

export function HistoryButton({ form, ...props }: HistoryProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);

  // Restores through the form, so that it is validated and merged like any edit.
  const restoreIn = (open: DescribedForm) => (description: string) =>
    void leaveForm({ ...open, question: DISCARD_FIRST }, () => {
      close();
      open.set({ description });
      void open.save();
    });

  return (
    <>
      <IconButton icon={History} label={t('History')} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Modal title={t('History')} isWide onClose={close}>
          <Lines {...props} onRestore={form ? restoreIn(form) : undefined} />
        </Modal>
      )}
    </>
  );
}
