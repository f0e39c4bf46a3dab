import { atom } from 'jotai';
import { readStored, writeStored } from './storage';

interface Shortcut {
  label: string;
  /** Any of them. Ctrl also stands for ⌘. */
  keys: string[];
}

export const SHORTCUT_GROUPS = {
  Anywhere: {
    palette: { label: 'Search, go somewhere or do something', keys: ['Ctrl K', '/'] },
    help: { label: 'Show these shortcuts', keys: ['?'] },
    newTask: { label: 'New task', keys: ['C'] },
    newBug: { label: 'New bug', keys: ['B'] },
    undo: { label: 'Undo what the toast offers to', keys: ['Ctrl Z'] },
    save: { label: 'Save the open drawer', keys: ['Ctrl S'] },
  },
  'Moving through a board': {
    down: { label: 'Next card', keys: ['↓', 'J'] },
    up: { label: 'Previous card', keys: ['↑', 'K'] },
    left: { label: 'Column to the left', keys: ['←', 'H'] },
    right: { label: 'Column to the right', keys: ['→', 'L'] },
    open: { label: 'Open the card', keys: ['Enter'] },
    lift: { label: 'Pick it up for the arrows, and drop it', keys: ['Space'] },
    previousWeek: { label: 'Previous week', keys: ['['] },
    nextWeek: { label: 'Next week', keys: [']'] },
  },
  Selecting: {
    select: { label: 'Select the card', keys: ['X'] },
    range: { label: 'Select up to a card', keys: ['Shift click'] },
    selectAll: { label: 'Select all', keys: ['Ctrl A'] },
    clear: { label: 'Clear the selection', keys: ['Esc'] },
  },
  'Changing the card or the selection': {
    status: { label: 'Change the status', keys: ['S'] },
    assign: { label: 'Assign', keys: ['A'] },
    assignToMe: { label: 'Assign to me', keys: ['I'] },
    priority: { label: 'Change the priority', keys: ['P'] },
    move: { label: 'Move to another goal or week', keys: ['M'] },
    remove: { label: 'Delete', keys: ['Delete', 'Backspace'] },
  },
} satisfies Record<string, Record<string, Shortcut>>;

type KeysOfEach<Group> = Group extends unknown ? keyof Group : never;
export type ShortcutName = KeysOfEach<(typeof SHORTCUT_GROUPS)[keyof typeof SHORTCUT_GROUPS]>;

const SHORTCUTS = Object.assign({}, ...Object.values(SHORTCUT_GROUPS)) as Record<
  ShortcutName,
  Shortcut
>;

export const keysOf = (name: ShortcutName): string[] => SHORTCUTS[name].keys;

const ARROWS: Record<string, string> = {
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** As the table above spells it. Nothing for a combination that belongs to the browser. */
export function keysPressedIn(event: KeyboardEvent): string | undefined {
  // Autofill sends this event without a key.
  const { key = '', ctrlKey, metaKey, altKey, shiftKey } = event;
  // Many layouts need Shift or AltGr to type a sign at all.
  const isSign = /^[^\p{L}\s]$/u.test(key);
  const isTypedWithAltGr = isSign && event.getModifierState('AltGraph');
  if (isTypedWithAltGr) return key;
  if (altKey || (shiftKey && !isSign)) return undefined;
  const name = ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return ctrlKey || metaKey ? `Ctrl ${name}` : name;
}

export const isCharacterKey = (keys: string): boolean => /^[!-~]$/.test(keys);

const CHARACTER_KEYS_KEY = 'character-keys';
const chosenAtom = atom(readStored(CHARACTER_KEYS_KEY) !== 'off');

/** Speech input and screen readers type such keys by accident, so they can be turned off. */
export const usesCharacterKeysAtom = atom(
  (get) => get(chosenAtom),
  (_get, set, isOn: boolean) => {
    set(chosenAtom, isOn);
    writeStored(CHARACTER_KEYS_KEY, isOn ? 'on' : 'off');
  },
);
