import { isDay } from '@contract/dates';
import { canCreateProjects } from '@contract/projects';
import {
  BugIcon,
  CalendarPlus,
  FolderKanban,
  OctagonAlert,
  Receipt,
  SquareCheck,
  SquarePen,
  Target,
} from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useLocation } from 'wouter';
import { type Command, useCommands } from '@/lib/commands';
import { lazyAndPreloaded } from '@/lib/lazy';
import { CREATE, paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { IconButton } from '@/ui/Button';
import { Menu, MenuItem } from '@/ui/Menu';

const QuickCreateDrawer = lazyAndPreloaded(() => import('./QuickCreateDrawer'));
const NewRequestDrawer = lazyAndPreloaded(
  () => import('@/features/time-requests/NewRequestDrawer'),
);
const NewPaymentDrawer = lazyAndPreloaded(() => import('@/features/payments/NewPaymentDrawer'));

const CHOICES = [
  { kind: 'task', label: 'Task', icon: SquareCheck },
  { kind: 'bug', label: 'Bug', icon: BugIcon },
  { kind: 'blocker', label: 'Blocker', icon: OctagonAlert },
  { kind: 'goal', label: 'Weekly goal', icon: Target },
  { kind: 'time', label: 'Time request', icon: CalendarPlus },
  { kind: 'payment', label: 'Payment request', icon: Receipt },
] as const;

const SHORTCUTS: Record<string, Command['shortcut']> = { task: 'newTask', bug: 'newBug' };
const NEW_PROJECT_PATH = `${paths.projects}/${CREATE}`;

function useCreateCommands(): void {
  const { me } = useStudio();
  const url = useUrlState();
  const [, navigate] = useLocation();
  const newProject: Command = {
    entry: { label: 'New project', icon: FolderKanban, group: 'Create' },
    run: () => navigate(NEW_PROJECT_PATH),
  };
  useCommands(() => [
    ...CHOICES.map(({ kind, label, icon }) => ({
      entry: { label: `New ${label.toLowerCase()}`, icon, group: 'Create' },
      shortcut: SHORTCUTS[kind],
      run: () => url.set({ new: kind }),
    })),
    ...(canCreateProjects(me) ? [newProject] : []),
  ]);
}

export function QuickCreateButton(): ReactNode {
  const url = useUrlState();
  const [, navigate] = useLocation();
  return (
    <Menu
      align="start"
      trigger={<IconButton className="quick-create" icon={SquarePen} label="Quick create" />}
    >
      {CHOICES.map(({ kind, label, icon }) => (
        <MenuItem key={kind} icon={icon} onSelect={() => url.set({ new: kind })}>
          {label}
        </MenuItem>
      ))}
      {canCreateProjects(useStudio().me) && (
        <MenuItem icon={FolderKanban} onSelect={() => navigate(NEW_PROJECT_PATH)}>
          Project
        </MenuItem>
      )}
    </Menu>
  );
}

/** Opens over any page. */
export function QuickCreate(): ReactNode {
  const url = useUrlState();
  useCreateCommands();
  const kind = url.choice(
    'new',
    CHOICES.map((choice) => choice.kind),
  );
  const close = (): void => url.set({ new: null, date: null }, { replace: true });

  const drawerFor = (chosen: (typeof CHOICES)[number]['kind']): ReactNode => {
    if (chosen === 'time')
      return <NewRequestDrawer day={url.valid('date', isDay)} onClose={close} />;
    if (chosen === 'payment') return <NewPaymentDrawer onClose={close} />;
    return <QuickCreateDrawer key={chosen} kind={chosen} onClose={close} />;
  };

  return kind && <Suspense>{drawerFor(kind)}</Suspense>;
}
