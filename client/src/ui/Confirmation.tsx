import { atom, getDefaultStore, useAtom } from 'jotai';
import { type ReactNode, useEffect } from 'react';
import { t } from '@contract/message-text';
import { type Phrase } from '@contract/messages';
import { Button } from './Button';
import { Modal } from './Modal';

export interface Question {
  title: string;
  message: string;
  /** More to read before answering. It is rendered outside the studio's context. */
  details?: ReactNode;
  yes: string;
  /** By default, Cancel. */
  no?: string;
  isDanger?: boolean;
}

const questionAtom = atom<(Question & { answer: (isYes: boolean) => void }) | null>(null);

export function confirm(question: Question): Promise<boolean> {
  return new Promise((answer) => getDefaultStore().set(questionAtom, { ...question, answer }));
}

export function confirmDeletion(noun: Phrase, message: string): Promise<boolean> {
  const title = t('Are you sure you want to delete this {noun} from the system?', { noun });
  return confirm({ title, message, yes: t('Delete'), no: t('No, keep it'), isDanger: true });
}

export function Confirmation(): ReactNode {
  const [question, setQuestion] = useAtom(questionAtom);

  // Dismissed on Back, which leaves the record that the question is about.
  useEffect(() => {
    if (!question) return;
    const withdraw = (): void => {
      setQuestion(null);
      question.answer(false);
    };
    window.addEventListener('popstate', withdraw);
    return () => window.removeEventListener('popstate', withdraw);
  }, [question, setQuestion]);

  // Dismissed on sign-out, so that the next user does not see it.
  useEffect(() => () => setQuestion(null), [setQuestion]);

  if (!question) return null;

  const { title, message, details, yes, no = t('Cancel'), isDanger } = question;
  const answer = (isYes: boolean): void => {
    setQuestion(null);
    question.answer(isYes);
  };
  const actions = (
    <>
      <Button data-autofocus onClick={() => answer(false)}>
        {no}
      </Button>
      <Button variant={isDanger ? 'danger' : 'primary'} onClick={() => answer(true)}>
        {yes}
      </Button>
    </>
  );
  return (
    <Modal title={title} actions={actions} onClose={() => answer(false)}>
      <p className="muted">{message}</p>
      {details}
    </Modal>
  );
}
