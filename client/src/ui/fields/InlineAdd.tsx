import { LIMITS } from '@contract/limits';
import { Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import TextareaAutosize from 'react-textarea-autosize';
import { v4 as uuid } from 'uuid';
import { t } from '@contract/message-text';
import { messageOf } from '@/lib/api/client';
import { isPlainEnter } from '@/lib/dom/keyboard';
import { excessOfLines } from '@/lib/forms/too-long';
import { type Keep, useKept } from '@/lib/forms/use-kept';
import { toast } from '@/lib/toasts';
import { Button } from '../Button';
import { FieldError } from './Field';
import './InlineAdd.css';

interface Unsent {
  text: string;
  /** Set after a failure, so that sending the same text again cannot add it twice. */
  key?: string;
}

/** Outlives a composer, which may be closed before its request fails. */
const useUnsent = (id: string): [Unsent, Keep<Unsent>] =>
  useKept<Unsent>(`inline-add:${id}`, { text: '' });

interface ComposerProps {
  /** Tells this composer's unsent text from that of others. */
  id: string;
  label: string;
  /** One name for each line. */
  onAdd: (names: string[], idempotencyKey: string) => Promise<unknown>;
  /** Choices that go with the names, such as a goal. */
  children?: ReactNode;
}

const LIST_MARKER = /^(?:[-*•]|\d+[.)])\s+(?:\[[ x]\]\s+)?/i;

function linesIn(text: string): { number: number; name: string }[] {
  const lines = text
    .split('\n')
    .map((line, index) => ({ number: index + 1, name: line.trim() }))
    .filter(({ name }) => name);
  if (lines.length === 1) return lines;
  return lines.map(({ number, name }) => ({ number, name: name.replace(LIST_MARKER, '') }));
}

/** Adds by name alone, and stays open for the next. Pasting a list adds one for each line. */
export function Composer({
  id,
  label,
  onAdd,
  onClose,
  children,
}: ComposerProps & { onClose: () => void }): ReactNode {
  const [{ text, key: earlierKey }, keep] = useUnsent(id);
  const [error, setError] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const lines = linesIn(text);
  const names = lines.map(({ name }) => name);
  const excesses = excessOfLines(lines, LIMITS.name);
  const canAdd = names.length > 0 && excesses.length === 0;

  const type = (typed: string): void => keep(() => ({ text: typed }));
  const cancel = (): void => {
    type('');
    onClose();
  };

  const add = async (): Promise<void> => {
    if (!canAdd) return;
    const key = earlierKey ?? uuid();
    type('');
    setError(undefined);
    box.current?.focus();
    try {
      await onAdd(names, key);
    } catch (failure) {
      keep((since) => (since.text ? { text: `${text}\n${since.text}` } : { text, key }));
      if (box.current) setError(messageOf(failure));
      else
        toast(
          t('{name} was not added: {reason}', { name: names[0] ?? '', reason: messageOf(failure) }),
          'error',
        );
    }
  };

  return (
    <div className="composer one-column">
      <TextareaAutosize
        ref={box}
        autoFocus
        data-handles-escape
        rows={1}
        aria-label={label}
        aria-invalid={excesses.length > 0 || undefined}
        placeholder={t('Type a name, or paste a list')}
        value={text}
        onChange={(event) => type(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape' && !event.nativeEvent.isComposing) cancel();
          if (!isPlainEnter(event)) return;
          event.preventDefault();
          void add();
        }}
      />
      {excesses.map((excess, index) => (
        <FieldError key={index}>{excess}</FieldError>
      ))}
      {error && <FieldError>{error}</FieldError>}
      {children}
      <div className="row">
        <Button variant="ghost" className="push-right" onClick={cancel}>
          {t('Cancel')}
        </Button>
        <Button variant="primary" disabled={!canAdd} onClick={() => void add()}>
          {names.length > 1 ? t('Add {count}', { count: names.length }) : t('Add')}
        </Button>
      </div>
    </div>
  );
}

/** A button that turns into a composer. It starts open if it has unsent text. */
export function InlineAdd(props: ComposerProps): ReactNode {
  const [{ text }] = useUnsent(props.id);
  const [state, setState] = useState<'fresh' | 'open' | 'closed'>(text ? 'open' : 'fresh');
  if (state === 'open') return <Composer {...props} onClose={() => setState('closed')} />;
  return (
    <Button
      variant="ghost"
      icon={Plus}
      className="inline-add"
      autoFocus={state === 'closed'}
      onClick={() => setState('open')}
    >
      {props.label}
    </Button>
  );
}
