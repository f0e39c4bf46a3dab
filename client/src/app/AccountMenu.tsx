import { useAtom, useSetAtom } from 'jotai';
import { ChartColumn, Keyboard, KeyRound, LogOut, Settings, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { reportPath } from '@contract/points';
import { THEME_CHOICES } from '@/features/account/theme-choices';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { themeAtom } from '@/lib/theme';
import { Avatar } from '@/ui/Avatar';
import { Menu, MenuChoices, MenuHeading, MenuItem, MenuSeparator } from '@/ui/Menu';
import { Name } from '@/ui/Name';
import { showsShortcutsAtom } from './Commands';
import { useSignOut } from './use-sign-out';

export function AccountMenu(): ReactNode {
  const { me } = useStudio();
  const signOut = useSignOut();
  const [theme, setTheme] = useAtom(themeAtom);
  const showShortcuts = useSetAtom(showsShortcutsAtom);
  const [, navigate] = useLocation();

  const trigger = (
    <button
      type="button"
      className="account hoverable row"
      aria-label={t('{name}: account', { name: me.name })}
    >
      <Avatar of={me} />
      <span className="navigation-text truncate wide-only">
        <Name of={me} />
      </span>
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuHeading>{me.email}</MenuHeading>
      <MenuChoices label={t('Theme')} choices={THEME_CHOICES} value={theme} onChange={setTheme} />
      <MenuSeparator />
      <MenuItem icon={UserRound} onSelect={() => navigate(paths.profile)}>
        {t('Profile')}
      </MenuItem>
      {isStaff(me) && (
        <MenuItem icon={ChartColumn} onSelect={() => navigate(reportPath(me.id))}>
          {t('My Report')}
        </MenuItem>
      )}
      <MenuItem icon={Settings} onSelect={() => navigate(paths.settings)}>
        {t('Settings')}
      </MenuItem>
      <MenuItem icon={KeyRound} onSelect={() => navigate(paths.changePassword)}>
        {t('Change password')}
      </MenuItem>
      <MenuItem icon={Keyboard} onSelect={() => showShortcuts(true)}>
        {t('Keyboard shortcuts')}
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={signOut}>
        {t('Sign out')}
      </MenuItem>
    </Menu>
  );
}
