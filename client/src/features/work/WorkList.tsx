import { Bug, Layers, SquareCheck, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { PRIORITY_LABELS } from '@contract/priority';
import { TASK_STATUS_LABELS } from '@contract/tasks';
import type { WorkGrouping } from '@contract/work-items';
import { useDrawers } from '@/lib/drawers';
import { Avatar } from '@/ui/Avatar';
import { ListSection } from '@/ui/ListSection';
import { PriorityIcon } from '@/ui/Priority';
import { StatusIcon } from '@/ui/Status';
import type { WorkItem, WorkListing, WorkPage } from './queries';
import { WorkRow } from './WorkRow';

interface Group {
  key: string;
  title: string;
  icon: ReactNode;
}

const GROUP_OF: Record<WorkGrouping, (item: WorkItem) => Group> = {
  project: ({ project }) => ({
    key: project.id,
    title: project.name,
    icon: <Avatar of={project} isSquare />,
  }),
  status: ({ status }) => ({
    key: status,
    title: textOf(TASK_STATUS_LABELS[status]),
    icon: <StatusIcon status={status} />,
  }),
  priority: ({ priority }) => ({
    key: priority,
    title: textOf(PRIORITY_LABELS[priority]),
    icon: <PriorityIcon priority={priority} />,
  }),
  assignee: ({ assignees: [first] }) =>
    first
      ? { key: first.id, title: first.name, icon: <Avatar of={first} /> }
      : { key: '', title: t('Unassigned'), icon: <UserRound aria-hidden /> },
  kind: ({ kind }) =>
    kind === 'bug'
      ? { key: kind, title: t('Bugs'), icon: <Bug aria-hidden /> }
      : { key: kind, title: t('Tasks'), icon: <SquareCheck aria-hidden /> },
};

const WHOLE_LIST: Group = { key: '', title: t('Tasks and bugs'), icon: <Layers aria-hidden /> };

function groupsOf(
  items: WorkItem[],
  grouping: WorkGrouping | undefined,
): (Group & { items: WorkItem[] })[] {
  const groups = new Map<string, Group & { items: WorkItem[] }>();
  for (const item of items) {
    const group = grouping ? GROUP_OF[grouping](item) : WHOLE_LIST;
    if (!groups.has(group.key)) groups.set(group.key, { ...group, items: [] });
    groups.get(group.key)?.items.push(item);
  }
  return [...groups.values()];
}

export const totalInWords = ({ total, is_total_exact }: WorkPage): string =>
  is_total_exact ? String(total) : `${total}+`;

export function WorkList({ page, listing }: { page: WorkPage; listing: WorkListing }): ReactNode {
  const drawers = useDrawers();
  const groups = groupsOf(page.data, listing.group_by);
  // The last group may go on past what has been read.
  const countOf = ({ items }: { items: WorkItem[] }, index: number): string => {
    if (!listing.group_by) return totalInWords(page);
    return index === groups.length - 1 && page.data.length < page.total
      ? `${items.length}+`
      : String(items.length);
  };
  return groups.map(({ key, title, icon, items }, index) => (
    <ListSection key={key} title={title} icon={icon} total={countOf({ items }, index)}>
      {items.map((item) => (
        <WorkRow
          key={item.id}
          item={item}
          href={drawers.hrefOf(item.kind, item.id)}
          saysWhyLate={!!listing.is_late}
        />
      ))}
    </ListSection>
  ));
}
