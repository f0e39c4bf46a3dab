import { LIMITS } from '@contract/limits';
import { Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { messageOf } from '@/lib/api/client';
import { isPlainEnter } from '@/lib/keyboard';
import { Button } from '../Button';
import { FieldError } from './Field';
import './InlineAdd.css';

interface ComposerProps {
  label: string;
  /** One name for each line. The key is the same when the same text is sent again. */
  onAdd: (names: string[], idempotencyKey: string) => Promise<unknown>;
  /** Choices that go with the names, such as a goal. */
  children?: ReactNode;
}

const namesIn = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** Adds by name alone, and stays open for the next. Pasting a list adds one for each line. */
export function Composer({
  label,
  onAdd,
  onClose,
  children,
}: ComposerProps & { onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const failed = useRef<{ text: string; key: string }>(null);
  const names = namesIn(text);

  const add = async (): Promise<void> => {
    if (names.length === 0) return;
    if (names.some((name) => [...name].length > LIMITS.name)) {
      return setError(`Name must be at most ${LIMITS.name} characters`);
    }
    const key = failed.current?.text === text ? failed.current.key : uuid();
    failed.current = null;
    setText('');
    setError(undefined);
    try {
      await onAdd(names, key);
    } catch (failure) {
      failed.current = { text, key };
      setText((typedSince) => [text, typedSince].filter(Boolean).join('\n'));
      setError(messageOf(failure));
    }
  };

  return (
    <div className="composer">
      <textarea
        autoFocus
        data-handles-escape
        rows={1}
        aria-label={label}
        placeholder="Type a name, or paste a list"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Escape' && !event.nativeEvent.isComposing) onClose();
          if (!isPlainEnter(event)) return;
          event.preventDefault();
          void add();
        }}
      />
      {error && <FieldError>{error}</FieldError>}
      {children}
      <div className="row">
        <Button variant="ghost" className="push-right" onClick={onClose}>
          Cancel
        </Button>
        <Button variant="primary" disabled={names.length === 0} onClick={() => void add()}>
          {names.length > 1 ? `Add ${names.length}` : 'Add'}
        </Button>
      </div>
    </div>
  );
}

/** A button that turns into a composer. */
export function InlineAdd(props: ComposerProps): ReactNode {
  const [state, setState] = useState<'fresh' | 'open' | 'closed'>('fresh');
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
