import { PRIORITIES, type Priority, PRIORITY_LABELS } from '@contract/priority';
import { ChevronDown, ChevronsUp, ChevronUp, Equal, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Tone } from './Chip';
import type { Option } from './Option';

const ICONS: Record<Priority, [LucideIcon, Tone]> = {
  '40URGENT': [ChevronsUp, 'danger'],
  '30HIGH': [ChevronUp, 'warning'],
  '20MEDIUM': [Equal, 'info'],
  '10LOW': [ChevronDown, 'neutral'],
};

/** With `isAlone` the icon gets an accessible name, since it has no label beside it. */
export function PriorityIcon({
  priority,
  isAlone,
}: {
  priority: Priority;
  isAlone?: boolean;
}): ReactNode {
  const [Icon, tone] = ICONS[priority];
  if (!isAlone) return <Icon data-tone={tone} aria-hidden />;
  return (
    <Icon
      data-tone={tone}
      role="img"
      aria-label={t('{priority} priority', { priority: PRIORITY_LABELS[priority] })}
    />
  );
}

export function PriorityName({ priority }: { priority: Priority }): ReactNode {
  return (
    <span className="row">
      <PriorityIcon priority={priority} />
      {textOf(PRIORITY_LABELS[priority])}
    </span>
  );
}

export const PRIORITY_OPTIONS: Option<Priority>[] = PRIORITIES.map((priority) => ({
  value: priority,
  label: textOf(PRIORITY_LABELS[priority]),
  icon: <PriorityIcon priority={priority} />,
}));
