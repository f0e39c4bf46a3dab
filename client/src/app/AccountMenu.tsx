import { useAtom } from 'jotai';
import { KeyRound, LogOut, Monitor, Moon, Sun, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { themeAtom } from '@/lib/theme';
import { Avatar } from '@/ui/Avatar';
import { Menu, MenuChoices, MenuHeading, MenuItem, MenuSeparator } from '@/ui/Menu';
import { useSignOut } from './use-sign-out';

const THEME_CHOICES = [
  { value: 'system', label: 'Follow the system', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
] as const;

export function AccountMenu(): ReactNode {
  const { me } = useStudio();
  const signOut = useSignOut();
  const [theme, setTheme] = useAtom(themeAtom);
  const [, navigate] = useLocation();

  const trigger = (
    <button type="button" className="account row" aria-label={`${me.name}: account`}>
      <Avatar of={me} />
      <span className="navigation-text truncate wide-only">{me.name}</span>
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuHeading>{me.email}</MenuHeading>
      <MenuChoices label="Theme" choices={[...THEME_CHOICES]} value={theme} onChange={setTheme} />
      <MenuSeparator />
      <MenuItem icon={UserRound} onSelect={() => navigate(paths.profile)}>
        Profile
      </MenuItem>
      <MenuItem icon={KeyRound} onSelect={() => navigate(paths.changePassword)}>
        Change password
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={signOut}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
