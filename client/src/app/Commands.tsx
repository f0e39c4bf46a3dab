import { atom, getDefaultStore, useAtom, useSetAtom } from 'jotai';
import { Keyboard, KeyRound, LogOut, Search, Settings, UserRound } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import { t } from '@contract/message-text';
import { THEME_CHOICES } from '@/features/account/theme-choices';
import { type Command, currentCommands, runShortcut, useCommands } from '@/lib/commands';
import { lazy, lazyAndPreloaded, usePreload } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import { keysOf } from '@/lib/shortcuts';
import { themeAtom } from '@/lib/theme';
import { toastsAtom, undoToast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { leaveOpenForm } from '@/ui/form-guard';
import { Keys } from '@/ui/Keys';
import { useMenu } from './menu';
import { useSignOut } from './use-sign-out';
import { OptionList } from '@/ui/Picker';

const Palette = lazy(() => import('@/features/search/Palette'));
const ShortcutsModal = lazyAndPreloaded(() => import('@/features/search/ShortcutsModal'));

const TYPED_INTO_DELAY_MS = 50;

/** The commands are captured on opening: they depend on the focus, which the palette takes. */
const paletteAtom = atom<Command[] | null>(null);
export const showsShortcutsAtom = atom(false);

const openPalette = (): void => getDefaultStore().set(paletteAtom, currentCommands());

const ACCOUNT_PAGES = [
  { label: t('Profile'), icon: UserRound, href: paths.profile },
  {
    label: t('Settings'),
    icon: Settings,
    href: paths.settings,
    keywords: t('API tokens calendar feeds sessions mail notifications'),
  },
  { label: t('Change password'), icon: KeyRound, href: paths.changePassword },
];

function usePageCommands(): Command[] {
  const [, navigate] = useLocation();
  const inMenu = useMenu()
    .flatMap(({ entries }) => entries.filter(({ path }) => path))
    .flatMap(({ children = [], ...entry }) => [
      entry,
      ...children.map(({ label, href }) => ({
        icon: entry.icon,
        keywords: undefined,
        label: `${entry.label} › ${label}`,
        href,
      })),
    ]);
  return [...inMenu, ...ACCOUNT_PAGES].map(({ label, icon, href, keywords }) => ({
    entry: { label, icon, group: t('Go to'), keywords },
    run: () => leaveOpenForm(() => navigate(href)),
  }));
}

function useAccountCommands(): Command[] {
  const signOut = useSignOut();
  const setTheme = useSetAtom(themeAtom);
  const showShortcuts = useSetAtom(showsShortcutsAtom);
  const group = t('Account');
  return [
    {
      entry: { label: t('Keyboard shortcuts'), icon: Keyboard, group },
      shortcut: 'help',
      run: () => showShortcuts(true),
    },
    ...THEME_CHOICES.map(({ value, label, icon }) => ({
      entry: { label: t('Theme: {theme}', { theme: label }), icon, group },
      run: () => setTheme(value),
    })),
    { entry: { label: t('Sign out'), icon: LogOut, group }, run: signOut },
  ];
}

function undoCommands(): Command[] {
  const latest = getDefaultStore()
    .get(toastsAtom)
    .findLast(({ undo }) => undo);
  return latest ? [{ shortcut: 'undo', run: () => undoToast(latest) }] : [];
}

export function SearchButton(): ReactNode {
  return (
    <Button
      className="search-button"
      icon={Search}
      aria-label={t('Search everything')}
      aria-keyshortcuts="Control+K"
      onClick={openPalette}
    >
      <span>{t('Search')}</span>
      <Keys of={keysOf('palette')[0]} />
    </Button>
  );
}

/** Runs keyboard shortcuts, registers the global commands, and renders the palette. */
export function Commands(): ReactNode {
  const [commands, setCommands] = useAtom(paletteAtom);
  const [showsShortcuts, setShowsShortcuts] = useAtom(showsShortcutsAtom);
  // Keys are typed into these at once, so they come before any other code.
  usePreload([Palette, OptionList], TYPED_INTO_DELAY_MS);
  const lasting: Command[] = [
    { shortcut: 'palette', takesTyping: true, run: openPalette },
    ...usePageCommands(),
    ...useAccountCommands(),
  ];
  useCommands(() =>
    [...lasting, ...undoCommands()].map((command) => ({ ...command, worksOverDrawers: true })),
  );
  useEffect(() => {
    window.addEventListener('keydown', runShortcut);
    return () => {
      window.removeEventListener('keydown', runShortcut);
      setCommands(null);
    };
  }, [setCommands]);

  return (
    <>
      {commands && <Palette commands={commands} onClose={() => setCommands(null)} />}
      {showsShortcuts && <ShortcutsModal onClose={() => setShowsShortcuts(false)} />}
    </>
  );
}
