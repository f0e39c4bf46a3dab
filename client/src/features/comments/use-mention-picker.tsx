import { mentionsIn } from '@contract/comment-markdown';
import { type Mentionable, mentionOf } from '@contract/mentions';
import { bestMatches, startsWords, wordsOf } from '@contract/word-matching';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { t } from '@contract/message-text';
import type { Schemas } from '@/lib/api/types';
import { isPlainEnter } from '@/lib/dom/keyboard';
import { namesakeHints } from '@/lib/names';
import { Avatar } from '@/ui/Avatar';
import { OptionLabel } from '@/ui/Option';
import { isInCode } from './comment-typing';

const MOST_SHOWN = 6;
/** An `@` that starts a word, and what has been typed since, unless punctuation has ended it. */
const TYPED_MENTION = /(?<=^|[\s([*_~])@(?! )([^\n@,;:!?]{0,100})(?<=[@\p{L}\p{M}\p{N}] ?)$/u;

type Person = Schemas['ProjectPerson'];

/** After a space, offers only names that start with the text, since the sentence may just continue. */
function peopleOffered(people: Person[], typed: string): Person[] {
  if (!typed.includes(' '))
    return bestMatches(people, ({ name, email }) => `${name} ${email?.split('@')[0] ?? ''}`, typed);
  const wordsBegun = wordsOf(typed).length + (typed.endsWith(' ') ? 1 : 0);
  const named = people.filter(
    ({ name }) => wordsOf(name).length >= wordsBegun && startsWords(name, typed),
  );
  const isFinished = typed.endsWith(' ') && mentionsIn(`@${typed}`, people)[0]?.people.length === 1;
  return isFinished ? [] : bestMatches(named, ({ name }) => name, typed);
}

interface MentionPicker {
  list: ReactNode;
  /** For the text box. */
  attributes: Omit<ComponentProps<'textarea'>, 'style'>;
  isOpen: boolean;
  /** Returns whether the picker took the key. */
  takeKey: (event: KeyboardEvent) => boolean;
}

interface PickerOptions {
  text: string;
  /** Undefined while the box lacks the focus. */
  caret: number | undefined;
  people: Person[];
  /** `before` is to replace the text before the caret. */
  onPick: (before: string, person: Mentionable) => void;
}

export function useMentionPicker({ text, caret, people, onPick }: PickerOptions): MentionPicker {
  const listId = useId();
  const [highlighted, setHighlighted] = useState(0);
  const [dismissedAt, setDismissedAt] = useState<number>();

  const typed = caret === undefined ? null : TYPED_MENTION.exec(text.slice(0, caret));
  const matches =
    typed && typed.index !== dismissedAt && !isInCode(text.slice(0, typed.index))
      ? peopleOffered(people, typed[1] ?? '').slice(0, MOST_SHOWN)
      : [];
  const current = Math.min(highlighted, matches.length - 1);

  const pick = (person: Mentionable | undefined): void => {
    if (!typed || !person) return;
    onPick(`${text.slice(0, typed.index)}${mentionOf(person)} `, person);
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
      onInput: ({ currentTarget: { value, selectionStart } }) => {
        setHighlighted(0);
        if (value[selectionStart - 1] === '@') setDismissedAt(undefined);
      },
    },
    list: isOpen && (
      <ul
        id={listId}
        className="floating mention-list"
        role="listbox"
        aria-label={t('Mention')}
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
