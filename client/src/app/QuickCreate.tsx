import { SquarePen } from 'lucide-react';
import { type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { t } from '@contract/message-text';
import { asLowerCase } from '@contract/messages';
import { isDrawerKind } from '@contract/record-kinds';
import { useCommands } from '@/lib/commands';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { QuickCreateChoice } from '@/lib/registry/feature';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { IconButton } from '@/ui/Button';
import { Menu, MenuItem } from '@/ui/Menu';
import { REGISTRY } from './features';

const QuickCreateDrawer = lazyAndPreloaded(() => import('@/features/records/QuickCreateDrawer'));

function useChoices(): (QuickCreateChoice & { open: () => void })[] {
  const { me } = useStudio();
  const url = useUrlState();
  const [, navigate] = useLocation();
  return REGISTRY.quickCreate
    .filter(({ isFor }) => isFor?.(me) ?? true)
    .map((choice) => ({
      ...choice,
      open: () => (choice.href ? navigate(choice.href) : url.set({ new: choice.value })),
    }));
}

export function QuickCreateButton(): ReactNode {
  return (
    <Menu
      align="start"
      trigger={<IconButton className="quick-create" icon={SquarePen} label={t('Quick create')} />}
    >
      {useChoices().map(({ value, label, icon, open }) => (
        <MenuItem key={value} icon={icon} onSelect={open}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}

/** Opens over any page. */
export function QuickCreate(): ReactNode {
  const url = useUrlState();
  const choices = useChoices();
  useCommands(() =>
    choices.map(({ label, icon, shortcut, open }) => ({
      entry: { label: t('New {noun}', { noun: asLowerCase(label) }), icon, group: t('Create') },
      shortcut,
      takesTyping: true,
      run: open,
    })),
  );
  const chosen = choices.find(({ value }) => value === url.text('new'));
  if (!chosen) return null;
  const { value, Drawer } = chosen;
  const close = (): void => url.set({ new: null, date: null }, { replace: true });
  return (
    <>
      {Drawer && <Drawer onClose={close} />}
      {isDrawerKind(value) && <QuickCreateDrawer key={value} kind={value} onClose={close} />}
    </>
  );
}
