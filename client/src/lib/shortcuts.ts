import { atom } from 'jotai';
import { t } from '@contract/message-text';
import { readStored, writeStored } from './storage';

interface Shortcut {
  label: string;
  /** Any of them. Ctrl also stands for ⌘. */
  keys: string[];
}

export const SHORTCUT_GROUPS = {
  anywhere: {
    palette: { label: t('Search, go somewhere or do something'), keys: ['Ctrl K', '/'] },
    help: { label: t('Show these shortcuts'), keys: ['?'] },
    newTask: { label: t('New task'), keys: ['C'] },
    newBug: { label: t('New bug'), keys: ['B'] },
    undo: { label: t('Undo what the toast offers to'), keys: ['Ctrl Z'] },
    save: { label: t('Save the open drawer'), keys: ['Ctrl S'] },
  },
  moving: {
    down: { label: t('Next card'), keys: ['↓', 'J'] },
    up: { label: t('Previous card'), keys: ['↑', 'K'] },
    left: { label: t('Column to the left'), keys: ['←', 'H'] },
    right: { label: t('Column to the right'), keys: ['→', 'L'] },
    open: { label: t('Open the card'), keys: ['Enter'] },
    lift: { label: t('Pick it up for the arrows, and drop it'), keys: ['Space'] },
    previousWeek: { label: t('Previous week'), keys: ['['] },
    nextWeek: { label: t('Next week'), keys: [']'] },
  },
  selecting: {
    select: { label: t('Select the card'), keys: ['X'] },
    range: { label: t('Select up to a card'), keys: [t('Shift click')] },
    selectAll: { label: t('Select all'), keys: ['Ctrl A'] },
    clear: { label: t('Clear the selection'), keys: ['Esc'] },
  },
  changing: {
    status: { label: t('Change the status'), keys: ['S'] },
    assign: { label: t('Assign'), keys: ['A'] },
    assignToMe: { label: t('Assign to me'), keys: ['I'] },
    priority: { label: t('Change the priority'), keys: ['P'] },
    tags: { label: t('Change the tags'), keys: ['T'] },
    due: { label: t('Change the due date'), keys: ['D'] },
    estimate: { label: t('Change the estimation'), keys: ['E'] },
    relate: { label: t('Add a relation'), keys: ['R'] },
    follow: { label: t('Follow the open record, or stop'), keys: ['F'] },
    copyLink: { label: t('Copy link'), keys: ['Y'] },
    move: { label: t('Move to another goal or week'), keys: ['M'] },
    remove: { label: t('Delete'), keys: ['Delete', 'Backspace'] },
  },
} satisfies Record<string, Record<string, Shortcut>>;

export const SHORTCUT_GROUP_TITLES: Record<keyof typeof SHORTCUT_GROUPS, string> = {
  anywhere: t('Anywhere'),
  moving: t('Moving through a board'),
  selecting: t('Selecting'),
  changing: t('Changing a card, the selection or the open drawer'),
};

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
