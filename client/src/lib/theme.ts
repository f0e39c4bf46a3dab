import { atom } from 'jotai';
import { readStored, writeStored } from './storage';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const THEME_KEY = 'theme';
const storedTheme = (): Theme =>
  THEMES.find((theme) => theme === readStored(THEME_KEY)) ?? 'system';

function show(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

export const applyStoredTheme = (): void => show(storedTheme());

const chosenAtom = atom(storedTheme());

export const themeAtom = atom(
  (get) => get(chosenAtom),
  (_get, set, theme: Theme) => {
    set(chosenAtom, theme);
    writeStored(THEME_KEY, theme);
    show(theme);
  },
);
