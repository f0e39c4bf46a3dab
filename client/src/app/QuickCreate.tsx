import { canCreateProjects } from '@contract/projects';
import { BugIcon, FolderKanban, OctagonAlert, SquareCheck, SquarePen, Target } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { useLocation } from 'wouter';
import { lazyAndPreloaded } from '@/lib/lazy';
import { CREATE, paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { IconButton } from '@/ui/Button';
import { Menu, MenuItem } from '@/ui/Menu';

const QuickCreateDrawer = lazyAndPreloaded(() => import('./QuickCreateDrawer'));

const CHOICES = [
  { kind: 'task', label: 'Task', icon: SquareCheck },
  { kind: 'bug', label: 'Bug', icon: BugIcon },
  { kind: 'blocker', label: 'Blocker', icon: OctagonAlert },
  { kind: 'goal', label: 'Weekly goal', icon: Target },
] as const;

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
        <MenuItem icon={FolderKanban} onSelect={() => navigate(`${paths.projects}/${CREATE}`)}>
          Project
        </MenuItem>
      )}
    </Menu>
  );
}

/** Opens over any page. */
export function QuickCreate(): ReactNode {
  const url = useUrlState();
  const kind = url.choice(
    'new',
    CHOICES.map((choice) => choice.kind),
  );
  if (!kind) return null;
  return (
    <Suspense>
      <QuickCreateDrawer
        key={kind}
        kind={kind}
        onClose={() => url.set({ new: null }, { replace: true })}
      />
    </Suspense>
  );
}
