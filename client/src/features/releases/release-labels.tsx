import { Circle, CircleCheck, CircleDot, Hourglass, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, textOf } from '@contract/message-text';
import { isReleaseLate, RELEASE_STATUS_LABELS, type ReleaseStatus } from '@contract/releases';
import type { Release } from '@/lib/api/types';
import { useStudio } from '@/lib/studio';
import { Chip, type Tone } from '@/ui/Chip';
import { DueMark } from '@/ui/DueMark';
import type { Option } from '@/ui/Option';
import { Progress } from '@/ui/Progress';

export const RELEASE_TOASTS = {
  created: t('The release has been created successfully!'),
  updated: t('The release has been updated successfully!'),
  changedAtOnce: t('Updated release successfully!'),
};

const ICONS: Record<ReleaseStatus, [LucideIcon, Tone]> = {
  TO_DO: [Circle, 'neutral'],
  DEVELOPING: [CircleDot, 'warning'],
  CLIENT_CONFIRMING: [Hourglass, 'brand'],
  CLIENT_CONFIRMED: [CircleCheck, 'success'],
};

export function ReleaseStatusChip({ status }: { status: ReleaseStatus }): ReactNode {
  const [icon, tone] = ICONS[status];
  return (
    <Chip icon={icon} tone={tone}>
      {textOf(RELEASE_STATUS_LABELS[status])}
    </Chip>
  );
}

export function ReleaseStatusIcon({ status }: { status: ReleaseStatus }): ReactNode {
  const [Icon, tone] = ICONS[status];
  return <Icon data-tone={tone} aria-hidden />;
}

export const releaseStatusOptions = (statuses: readonly ReleaseStatus[]): Option<ReleaseStatus>[] =>
  statuses.map((value) => ({
    value,
    label: textOf(RELEASE_STATUS_LABELS[value]),
    icon: <ReleaseStatusIcon status={value} />,
  }));

export function TargetDate({ release }: { release: Release }): ReactNode {
  const isLate = isReleaseLate(release, useStudio().today);
  return release.target_date && <DueMark day={release.target_date} isLate={isLate} />;
}

export function ReleaseProgress({ release }: { release: Release }): ReactNode {
  const { name, completed_items, total_items } = release;
  return (
    <span className="release-progress row">
      <Progress
        label={t('Progress of {name}', { name })}
        done={completed_items}
        total={total_items}
      />
      <span className="muted small time">
        {completed_items}/{total_items}
      </span>
    </span>
  );
}
