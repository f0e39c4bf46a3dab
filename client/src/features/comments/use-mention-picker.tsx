import { type Mentionable, mentionOf } from '@contract/comments';
import { containsText } from '@contract/text';
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useId,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import type { Schemas } from '@/lib/api/types';
import { isPlainEnter } from '@/lib/keyboard';
import { namesakeHints } from '@/lib/names';
import { Avatar } from '@/ui/Avatar';
import { OptionLabel } from '@/ui/fields/Picker';

const MOST_SHOWN = 6;
/** An `@` that starts a word, and what has been typed since: at most two words of a name. */
const TYPED_MENTION = /(?<=^|[\s(])@([^\s@]*(?: [^\s@]+)?)$/u;

interface MentionPicker {
  list: ReactNode;
  /** For the text box. */
  attributes: Omit<ComponentProps<'textarea'>, 'style'>;
  isOpen: boolean;
  /** Returns whether the picker took the key. */
  takeKey: (event: KeyboardEvent) => boolean;
}

interface PickerOptions {
  box: RefObject<HTMLTextAreaElement | null>;
  text: string;
  people: Schemas['ProjectPerson'][];
  onPick: (text: string, person: Mentionable) => void;
}

export function useMentionPicker({ box, text, people, onPick }: PickerOptions): MentionPicker {
  const listId = useId();
  const [caret, setCaret] = useState<number>();
  const [highlighted, setHighlighted] = useState(0);
  const [dismissedAt, setDismissedAt] = useState<number>();

  const typed = caret === undefined ? null : TYPED_MENTION.exec(text.slice(0, caret));
  const matches =
    typed && typed.index !== dismissedAt
      ? people
          .filter(({ name, email }) =>
            containsText(`${name} ${email?.split('@')[0] ?? ''}`, typed[1] ?? ''),
          )
          .slice(0, MOST_SHOWN)
      : [];
  const current = Math.min(highlighted, matches.length - 1);

  const pick = (person: Mentionable | undefined): void => {
    if (!typed || !person) return;
    const start = `${text.slice(0, typed.index)}${mentionOf(person)} `;
    flushSync(() => onPick(start + text.slice(caret), person));
    box.current?.setSelectionRange(start.length, start.length);
    setCaret(start.length);
    setDismissedAt(typed.index);
  };

  const takeKey = (event: KeyboardEvent): boolean => {
    if (matches.length === 0 || event.nativeEvent.isComposing) return false;
    if (event.key === 'ArrowDown') setHighlighted((current + 1) % matches.length);
    else if (event.key === 'ArrowUp')
      setHighlighted((current + matches.length - 1) % matches.length);
    else if (event.key === 'Escape') setDismissedAt(typed?.index);
    else if (event.key === 'Tab' || isPlainEnter(event)) pick(matches[current]);
    else return false;
    event.preventDefault();
    return true;
  };

  const isOpen = matches.length > 0;
  const hints = namesakeHints(isOpen ? people : []);
  return {
    isOpen,
    takeKey,
    attributes: {
      'aria-autocomplete': 'list',
      'aria-controls': isOpen ? listId : undefined,
      'aria-activedescendant': isOpen ? `${listId}-${current}` : undefined,
      onSelect: ({ currentTarget }) => setCaret(currentTarget.selectionStart),
      onInput: ({ currentTarget: { value, selectionStart } }) => {
        setCaret(selectionStart);
        setHighlighted(0);
        if (value[selectionStart - 1] === '@') setDismissedAt(undefined);
      },
      onBlur: () => setCaret(undefined),
    },
    list: isOpen && (
      <ul
        id={listId}
        className="floating mention-list"
        role="listbox"
        aria-label="Mention"
        onMouseDown={(event) => event.preventDefault()}
      >
        {matches.map((person, index) => (
          <li
            key={person.id}
            id={`${listId}-${index}`}
            className="floating-item"
            role="option"
            aria-selected={index === current}
            data-selected={index === current}
            onClick={() => pick(person)}
          >
            <Avatar of={person} />
            <OptionLabel
              option={{
                value: person.id,
                label: person.name,
                hint: hints.get(person.id),
                isPerson: true,
              }}
            />
            {!hints.has(person.id) && (
              <span className="picker-hint truncate muted small">{person.email}</span>
            )}
          </li>
        ))}
      </ul>
    ),
  };
}
