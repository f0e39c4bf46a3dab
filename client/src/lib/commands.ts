import { getDefaultStore } from 'jotai';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import {
  isCharacterKey,
  keysOf,
  keysPressedIn,
  type ShortcutName,
  usesCharacterKeysAtom,
} from './shortcuts';
import { holdTyping } from './dom/type-ahead';

/** Something that can be done from the palette, by a shortcut, or both. */
export interface Command {
  /** Without it, the command is not in the palette. */
  entry?: {
    label: string;
    group: string;
    icon: LucideIcon;
    /** Other words that find it. */
    keywords?: string;
  };
  shortcut?: ShortcutName;
  /** By default a command is disabled while a drawer covers the page. */
  worksOverDrawers?: boolean;
  /** It opens a text field, into which people type at once. */
  takesTyping?: boolean;
  run: () => void;
}

const providers = new Set<() => Command[]>();

/** Registers commands while the caller is mounted. `provide` is called at each key press. */
export function useCommands(provide: () => Command[]): void {
  const provideLatest = useEffectEvent(provide);
  useEffect(() => {
    const provider = (): Command[] => provideLatest();
    providers.add(provider);
    return () => void providers.delete(provider);
  }, []);
}

export function currentCommands(): Command[] {
  const isDragging = '[data-rfd-placeholder-context-id]';
  if (document.querySelector(`.modal, .floating, ${isDragging}`)) return [];
  const isCovered = !!document.querySelector('.overlay');
  return [...providers]
    .flatMap((provide) => provide())
    .filter(({ worksOverDrawers }) => worksOverDrawers || !isCovered);
}

/** In a text field only Ctrl K is a shortcut, and the editor uses even that to link a selection. */
function belongsToField({ target }: KeyboardEvent, keys: string): boolean {
  if (!(target instanceof HTMLElement)) return false;
  const isField =
    target.isContentEditable || target.matches('textarea, select, input:not([type="checkbox"])');
  const makesLink = target.isContentEditable && !getSelection()?.isCollapsed;
  return isField && (keys !== 'Ctrl K' || makesLink);
}

export function runShortcut(event: KeyboardEvent): void {
  const keys = keysPressedIn(event);
  if (!keys || event.defaultPrevented || event.isComposing || belongsToField(event, keys)) return;
  if (isCharacterKey(keys) && !getDefaultStore().get(usesCharacterKeysAtom)) return;
  const command = currentCommands().find(
    ({ shortcut }) => shortcut && keysOf(shortcut).includes(keys),
  );
  if (!command) return;
  event.preventDefault();
  if (command.takesTyping) holdTyping();
  command.run();
}
